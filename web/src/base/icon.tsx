/** Strokes on a grid of 24. */
export const icons = {
  advance: "M4 12h15M13 6l6 6-6 6",
  attack: "M5 6l6 6-6 6M13 6l6 6-6 6",
  back: "M15 5l-7 7 7 7",
  bell: "M6 17v-6a6 6 0 0112 0v6M4 17h16M10 21h4",
  book: "M12 6.5C10 4.5 6 4.5 3 5v13.5c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5V5c-3-.5-7-.5-9 1.5V20",
  branch: "M7 21V4M4 7l3-3 3 3M7 17c0-5 11-2 11-9M15 10l3-3 3 3",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  computer: "M4 5h16v11H4zM9 20h6M12 16v4",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  delegate: "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2.5 20c0-8 10-7.5 11-4M15 17h7M19 14l3 3-3 3",
  dice: "M6 4h12a2 2 0 012 2v12a2 2 0 01-2 2H6a2 2 0 01-2-2V6a2 2 0 012-2zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
  fire: "M12 5a7 7 0 100 14 7 7 0 000-14zM12 2v6M12 16v6M2 12h6M16 12h6",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  hand: "M8 13V6M11.5 11V4M15 11V5M18.5 8v7c0 8-9 7-11 3l-3-5",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  info: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v5.5M12 7.5v.1",
  leave: "M10 4H4v16h6M9 12h12M16 7l5 5-5 5",
  link: "M9 15l6-6M11 6l1-1a4.9 4.9 0 017 7l-1 1M13 18l-1 1a4.9 4.9 0 01-7-7l1-1",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3",
  menu: "M4 6h16M4 12h16M4 18h16",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  play: "M8 5l11 7-11 7z",
  people: "M9 5a3 3 0 100 6 3 3 0 000-6zM3 20c0-8 12-8 12 0M16 5c4 0 4 6 0 6M18 15q3 1 3 5",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5H20V20M14 20h2M20 14v.1",
  reserve: "M9 6v12M15 6v12",
  skip: "M5 6l8 6-8 6zM18 6v12",
  stand: "M12 3l7 3v6c0 4-3 7-7 9-4-2-7-5-7-9V6z",
  swords: "M4 4l14 14M20 4L6 18M14 19l5-5M5 14l5 5M18 18l2 2M6 18l-2 2",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-2",
  unknown: "M8 9a4 4 0 116 3.5c-1.3.8-2 1.3-2 3M12 19.5v.1",
  up: "M6 15l6-6 6 6",
  upload: "M12 15V4M7 8l5-5 5 5M5 20h14",
  warning: "M12 4l9 16H3zM12 10v4.5M12 17.3v.1",
};
export type IconName = keyof typeof icons;

/** The sign of an objective: a filled shape round its own origin. */
export const STAR = "M0-6.5l1.9 4.2 4.5.5-3.4 3.1 1 4.5L0 3.5l-4 2.3 1-4.5-3.4-3.1 4.5-.5z";

/** `x` and `y` place it inside another drawing. */
export function Icon({ name, size = 18, x, y }: { name: IconName; size?: number; x?: number; y?: number }) {
  return (
    <svg class="icon" x={x} y={y} width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">
      <path d={icons[name]} />
    </svg>
  );
}
