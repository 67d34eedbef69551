import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Camera } from "./camera";
import { type Ground, sheetOf } from "./ground";
import { inBackground, sketchOf } from "./paint/scene";
import { densitiesFor, TileCache } from "./paint/tile-cache";
import { pixelRatio, showView } from "./paint/view";

/** Pixels to a world unit: sharp at 1.5 times on a screen of double density. */
const FINEST = 3;
/** Pixels for the finest level, at four bytes each. */
const BUDGET = { touch: 20e6, desktop: 40e6 };

/**
 * The ground, painted once and then only copied to the screen. `data-paints` counts the paintings, and
 * `data-state` goes from "painting" (a draft stands in) by "shown" (the present view is there) to "ready" (so is every other).
 */
export function Terrain({ ground, camera }: { ground: Ground; camera: Camera }): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    const sheet = sheetOf(ground);
    const budget = matchMedia("(pointer: coarse)").matches ? BUDGET.touch : BUDGET.desktop;
    const tileCache = new TileCache(sheet, densitiesFor(sheet, FINEST, budget));
    const show = (): void => showView(canvas, camera, ground, (...view) => tileCache.show(...view));
    const wanted = (): number => camera.scale.peek() * pixelRatio();
    function* paint({ dataset }: HTMLElement): Generator<void> {
      dataset.paints = String(Number(dataset.paints ?? 0) + 1);
      dataset.state = "painting";
      yield* tileCache.paint(yield* sketchOf(ground), wanted, () => {
        dataset.state = "shown";
        show();
      });
      dataset.state = "ready";
    }
    const stopPainting = inBackground(paint(canvas));
    const stopShowing = effect(show);
    canvas.addEventListener("contextrestored", show);
    return () => {
      canvas.removeEventListener("contextrestored", show);
      stopShowing();
      stopPainting();
      tileCache.release();
    };
  }, [ground, camera]);
  return <canvas ref={ref} class="map-terrain" />;
}
