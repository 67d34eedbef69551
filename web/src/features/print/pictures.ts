// The ground as pictures, by the painter that play uses.
import { type Signal, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Box, Ground } from "../../map";
import { PAPER } from "../../map/paint/frame";
import { inBackground, sketchOf } from "../../map/paint/scene";
import { newCanvas, type Sketch } from "../../map/paint/sketch";

export interface Picture {
  ground: Ground;
  /** In world units. */
  part: Box;
  /** Pixels to a world unit. */
  density: number;
  /** Empty until it is painted. */
  url: Signal<string>;
}

export function pictureOf(ground: Ground, part: Box, millimetres: number, dotsPerInch: number): Picture {
  return { ground, part, density: (millimetres * dotsPerInch) / 25.4, url: signal("") };
}

const sketches = new WeakMap<Ground, Sketch>();

function* paint(pictures: Picture[], onPicture: (picture: Picture, blob: Blob | null) => void): Generator<void> {
  for (const picture of pictures) {
    const { ground, part, density } = picture;
    const sketch = sketches.get(ground) ?? (yield* sketchOf(ground));
    sketches.set(ground, sketch);
    const context = newCanvas(Math.ceil(part.width * density), Math.ceil(part.height * density));
    const { canvas } = context;
    context.fillStyle = PAPER;
    context.fillRect(0, 0, canvas.width, canvas.height);
    yield* sketch.paint(context, part, density);
    // A PDF takes a JPEG as it is, at a tenth of the size of a canvas. toBlob() would wait for an idle moment.
    const bytes = Uint8Array.from(atob(canvas.toDataURL("image/jpeg", 0.9).split(",")[1] ?? ""), (c) =>
      c.charCodeAt(0),
    );
    onPicture(picture, bytes.length > 0 ? new Blob([bytes], { type: "image/jpeg" }) : null);
    canvas.width = 0;
    yield;
  }
}

/** Paints them one after another, and says how far it has got. Keep `pictures` the same array. */
export function usePainting(pictures: Picture[]): { painted: number; failed: boolean } {
  const progress = useMemo(() => signal({ painted: 0, failed: false }), [pictures]);
  useEffect(() => {
    function* work(): Generator<void> {
      try {
        yield* paint(pictures, ({ url }, blob) => {
          if (!blob) throw new Error("no memory for a picture");
          url.value = URL.createObjectURL(blob);
          progress.value = { painted: progress.peek().painted + 1, failed: false };
        });
      } catch {
        progress.value = { ...progress.peek(), failed: true };
      }
    }
    const stop = inBackground(work());
    return () => {
      stop();
      for (const { url } of pictures) URL.revokeObjectURL(url.peek());
    };
  }, [pictures]);
  return progress.value;
}
