import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import "./board.css";
import { type Box, clamp, middle } from "../base/geometry";
import { fieldOf, type Ground } from "./ground";
import { showPreview } from "./paint/preview";
import { inBackground, sketchOf } from "./paint/scene";
import { newCanvas } from "./paint/sketch";

export interface ThumbnailProps {
  /** Keep it the same object (useMemo): a new one is painted afresh. */
  ground: Ground;
  /** The part to show; by default the whole map. */
  focus?: Box;
}

/** Pixels to a CSS pixel, whatever the screen: the card may yet grow. */
const RATIO = 2;

/** Shows a draft at once, and returns the work of painting over it. */
function begin(canvas: HTMLCanvasElement, ground: Ground, focus: Box): Generator<void> {
  const [width, height] = [RATIO * (canvas.clientWidth || 320), RATIO * (canvas.clientHeight || 180)];
  const density = Math.max(width / Math.min(focus.width, ground.width), height / Math.min(focus.height, ground.height));
  const from = (centre: number, view: number, whole: number): number => clamp(centre - view / 2, 0, whole - view);
  const { x, y } = middle(focus);
  const origin = { x: from(x, width / density, ground.width), y: from(y, height / density, ground.height) };
  [canvas.width, canvas.height] = [width, height];
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (context) showPreview(context, ground, -origin.x * density, -origin.y * density, density);
  function* paint(): Generator<void> {
    const sketch = yield* sketchOf(ground);
    const picture = newCanvas(width, height);
    yield* sketch.paint(picture, origin, density);
    context?.drawImage(picture.canvas, 0, 0);
    canvas.dataset.state = "ready";
  }
  return paint();
}

/** Does the work only while the element is in sight. Returns the way to abandon it. */
function whileInSight(element: Element, work: Generator<void>): () => void {
  let pause = (): void => {};
  const observer = new IntersectionObserver((entries) => {
    pause();
    if (entries.at(-1)?.isIntersecting) pause = inBackground(work);
  });
  observer.observe(element);
  return () => {
    observer.disconnect();
    pause();
  };
}

/** A still picture of the ground, without names. It covers its parent, which must have a height. */
export function Thumbnail({ ground, focus = fieldOf(ground) }: ThumbnailProps): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(
    () => (ref.current ? whileInSight(ref.current, begin(ref.current, ground, focus)) : undefined),
    [ground, focus.x, focus.y, focus.width, focus.height],
  );
  return <canvas ref={ref} class="map-thumbnail" />;
}
