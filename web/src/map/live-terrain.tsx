import { effect, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { boxAround } from "../base/geometry";
import type { Camera } from "./camera";
import type { Ground } from "./ground";
import { Painter } from "./paint/painter";
import { inBackground } from "./paint/scene";
import { pixelRatio, showView } from "./paint/view";

/** Painting waits for the hand to rest this long. */
const REST_MS = 160;

/** Terrain for an editor: a new ground shows at once. `data-state` is "painting" until it is all painted, then "ready". */
export function LiveTerrain({ ground, camera }: { ground: Ground; camera: Camera }): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter>(null);
  painter.current ??= new Painter(ground);
  const shown = useSignal(ground);
  useLayoutEffect(() => {
    if (painter.current?.change(ground)) shown.value = ground;
  }, [ground]);
  useLayoutEffect(() => {
    const [canvas, painting] = [ref.current, painter.current];
    if (!canvas || !painting) return;
    const show = (): void => showView(canvas, camera, shown.value, (...view) => painting.show(...view));
    function* paint({ dataset }: HTMLElement): Generator<void> {
      const { width, height } = camera.size.peek();
      const view = boxAround([camera.toWorld({ x: 0, y: 0 }), camera.toWorld({ x: width, y: height })]);
      yield* (painting as Painter).paint(view, camera.scale.peek() * pixelRatio(), show);
      dataset.state = "ready";
    }
    const stop = effect(() => {
      show();
      canvas.dataset.state = "painting";
      let abandon = (): void => {};
      const timer = setTimeout(() => {
        abandon = inBackground(paint(canvas));
      }, REST_MS);
      return () => {
        clearTimeout(timer);
        abandon();
      };
    });
    canvas.addEventListener("contextrestored", show);
    return () => {
      canvas.removeEventListener("contextrestored", show);
      stop();
      painting.release();
    };
  }, [camera]);
  return <canvas ref={ref} class="map-terrain" />;
}
