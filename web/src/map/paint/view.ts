import type { Camera } from "../camera";
import { type Ground, sheetOf } from "../ground";
import { PAPER } from "./frame";
import { showPreview } from "./preview";
import type { Context } from "./sketch";

/** A denser screen gains nothing that can be seen, and pays for it in every frame. */
export const pixelRatio = (): number => Math.min(devicePixelRatio, 2);

/** Copies a painting with the world's origin at pixel (x, y), and says whether there was one. */
type Copy = (context: Context, x: number, y: number, density: number) => boolean;

/** Fills the board's canvas with the camera's view of the painting, or else of a draft. */
export function showView(canvas: HTMLCanvasElement, camera: Camera, ground: Ground, copy: Copy): void {
  const { x, y, k } = camera.transform.value;
  const { width, height } = camera.size.value;
  const ratio = pixelRatio();
  const [columns, rows] = [Math.round(width * ratio), Math.round(height * ratio)];
  if (canvas.width !== columns || canvas.height !== rows) [canvas.width, canvas.height] = [columns, rows];
  const context = canvas.getContext("2d");
  if (!context) return;
  context.clearRect(0, 0, columns, rows);
  const sheet = sheetOf(ground);
  const paper = (fill: string, drop: number, spread: number): void => {
    context.fillStyle = fill;
    context.fillRect(
      (x + sheet.x * k - spread + drop) * ratio,
      (y + sheet.y * k - spread + drop) * ratio,
      (sheet.width * k + 2 * spread) * ratio,
      (sheet.height * k + 2 * spread) * ratio,
    );
  };
  paper("#4a36202c", 1, 2);
  paper(PAPER, 0, 0);
  const view = [x * ratio, y * ratio, k * ratio] as const;
  if (!copy(context, ...view)) showPreview(context, ground, ...view);
}
