// A picture from a file, made small enough to keep.

import type { Tracing } from "../../client/scenarios/draft";
import type { Ground } from "../../map";
import { newCanvas } from "../../map/paint/sketch";

const LONGEST_SIDE = 2600;
/** Of its data URL, which must fit in a request and in the browser's storage. */
const MOST_LETTERS = 1.8e6;

/** Centred on the map, as large as fits. */
export const fitted = (ratio: number, { width, height }: Ground): Omit<Tracing, "image" | "opacity"> => ({
  x: Math.round(width / 2),
  y: Math.round(height / 2),
  width: Math.round(Math.min(width, height / ratio)),
  ratio,
  angle: 0,
});

/** Null if the browser cannot read it. */
export async function tracingFrom(file: File, ground: Ground): Promise<Tracing | null> {
  const picture = new Image();
  picture.src = URL.createObjectURL(file);
  try {
    await picture.decode();
    const { naturalWidth: width, naturalHeight: height } = picture;
    for (let scale = Math.min(1, LONGEST_SIDE / Math.max(width, height)); ; scale *= 0.8) {
      const context = newCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
      const { canvas } = context;
      // JPEG would turn what is transparent black.
      context.fillStyle = "#fff";
      context.fillRect(0, 0, canvas.width, canvas.height);
      context.drawImage(picture, 0, 0, canvas.width, canvas.height);
      const image = canvas.toDataURL("image/jpeg", 0.8);
      if (image.length <= MOST_LETTERS) return { ...fitted(height / width, ground), image, opacity: 0.5 };
    }
  } catch {
    return null;
  } finally {
    URL.revokeObjectURL(picture.src);
  }
}
