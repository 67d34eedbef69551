// The title plate and the legends give way to whatever a game draws beneath them.
import { effect } from "@preact/signals";
import { overlaps } from "../base/geometry";
import type { Camera } from "./camera";

/** In pixels: the least board with room for ornament. */
const ROOMY = { width: 640, height: 420 };
const LOOK_EVERY_MS = 150;

/** Every piece, objective, tag and name has one of these. A game marks what is larger, and drawn as a path. */
const DRAWN = ".map-world :is(text, rect, circle, [data-keep-clear])";

function clearOverlays(board: HTMLElement, camera: Camera): void {
  let drawn: DOMRect[] | undefined;
  const isInTheWay = (element: Element): boolean => {
    const box = element.getBoundingClientRect();
    if (box.width === 0) return false;
    drawn ??= [...board.querySelectorAll(DRAWN)].map((one) => one.getBoundingClientRect());
    return drawn.some((one) => one.width > 0 && overlaps(one, box));
  };
  const { width, height } = camera.size.peek();
  // The plate stays folded, or it would blink as the view moves.
  const plate = board.querySelector(".map-ornaments:not([data-folded])");
  plate?.toggleAttribute("data-folded", width < ROOMY.width || height < ROOMY.height || isInTheWay(plate));
  for (const legend of board.querySelectorAll(".map-legend")) legend.toggleAttribute("data-aside", isInTheWay(legend));
}

/** Looks again as the view or the pieces change. Returns the way to stop. */
export function keepOverlaysClear(board: HTMLElement, camera: Camera): () => void {
  let frame = 0;
  let last = -LOOK_EVERY_MS;
  const look = (now: number): void => {
    const due = now - last >= LOOK_EVERY_MS;
    frame = due ? 0 : requestAnimationFrame(look);
    if (!due) return;
    last = now;
    clearOverlays(board, camera);
  };
  const lookSoon = (): void => {
    frame ||= requestAnimationFrame(look);
  };
  const observer = new MutationObserver(lookSoon);
  observer.observe(board, { subtree: true, childList: true, attributeFilter: ["transform"] });
  const unwatch = effect(() => {
    if (camera.size.value.width > 0) lookSoon();
  });
  return () => {
    unwatch();
    observer.disconnect();
    cancelAnimationFrame(frame);
  };
}
