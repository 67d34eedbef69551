// The ring that the coach draws round a piece, a hex or a button.
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Box, boxAround, grow, middle } from "../../base/geometry";
import type { Circle, Target } from "./lesson";

/** In pixels, above the ring: the arrow, and the legend at the head of the board. */
const ARROW = 76;

interface Found {
  box: Box;
  /** The control, unless it is a place on the map. */
  control?: Element;
}

function isOnTop(element: Element, box: Box): boolean {
  const { x, y } = middle(box);
  return element.contains(document.elementFromPoint(x, y));
}

function locateCircle({ x, y, radius }: Circle): Found | undefined {
  const world = document.querySelector<SVGGElement>(".map-world");
  const [matrix, view] = [world?.getScreenCTM(), world?.closest(".map-view")];
  if (!matrix || !view) return undefined;
  const box = boxAround([new DOMPoint(x, y).matrixTransform(matrix)], radius * matrix.a);
  return isOnTop(view, box) ? { box } : undefined;
}

/** `scrolled` holds the measures of each control's card when it was last scrolled to, so that the pupil may scroll away. */
function locateControl(selector: string, scrolled: Map<Element, string>): Found | undefined {
  const control = document.querySelector(selector);
  if (!control) return undefined;
  const scroller = control.closest(".cards, .queue ol");
  const measures = scroller && [scroller.clientWidth, scroller.clientHeight, scroller.scrollHeight].join();
  if (measures && scrolled.get(control) !== measures) {
    scrolled.set(control, measures);
    control.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  const box = control.getBoundingClientRect();
  return isOnTop(control, box) ? { box: grow(box, 3), control } : undefined;
}

/** It follows the first of its targets that can be pressed, through any pan or change of layout. */
export function Pointer({ targets }: { targets: Target[] }) {
  const ring = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const scrolled = new Map<Element, string>();
    let frame = 0;
    let drawn = "";
    const follow = () => {
      frame = requestAnimationFrame(follow);
      const { box, control } =
        targets
          .map((target) => (typeof target === "string" ? locateControl(target, scrolled) : locateCircle(target)))
          .find(Boolean) ?? {};
      const place = JSON.stringify(box ?? null);
      if (!ring.current || place === drawn) return;
      drawn = place;
      ring.current.hidden = !box;
      if (!box) return;
      const boardTop = document.querySelector(".map-board")?.getBoundingClientRect().top ?? 0;
      ring.current.classList.toggle("round", !control);
      ring.current.classList.toggle("bare", !!control?.closest(".bubble"));
      ring.current.classList.toggle("from-below", box.y < boardTop + ARROW);
      const [left, top, width, height] = [box.x, box.y, box.width, box.height].map((length) => `${length}px`);
      Object.assign(ring.current.style, { left, top, width, height });
    };
    follow();
    return () => cancelAnimationFrame(frame);
  }, [JSON.stringify(targets)]);
  return (
    <div ref={ring} class="coach-ring" hidden>
      <svg viewBox="0 0 24 26" aria-hidden="true">
        <path d="M8 1h8v11h7L12 25 1 12h7z" />
      </svg>
    </div>
  );
}
