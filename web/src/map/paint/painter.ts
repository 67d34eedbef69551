// A painting of a ground that keeps changing. A change is dabbed on at once in flat colours, and painted properly later.

import { type Box, boxAround, type Point } from "../../base/geometry";
import { type Changes, changesBetween } from "../changes";
import { type Ground, sheetOf } from "../ground";
import { showPreview } from "./preview";
import { sketchOf } from "./scene";
import { type Context, inkPath, newCanvas, ringsToPath, type Sketch, trace } from "./sketch";

/** Pixels for the whole sheet, which shows wherever the view has just moved to. */
const OVERVIEW = 1.5e6;
/** How far a tree or a house may overhang its ground, both sides together. */
const OVERHANG = 14;

interface Picture {
  context: Context;
  origin: Point;
  density: number;
}

function dab({ context, origin, density }: Picture, ground: Ground, { patches, edges }: Changes): void {
  const reach = edges.reduce((most, { width }) => Math.max(most, width), 0) + OVERHANG;
  const box = boxAround(
    edges.flatMap(({ from, to }) => [from, to]),
    reach,
  );
  const left = Math.max(0, Math.floor((box.x - origin.x) * density));
  const top = Math.max(0, Math.floor((box.y - origin.y) * density));
  const width = Math.min(context.canvas.width - left, Math.ceil(box.width * density));
  const height = Math.min(context.canvas.height - top, Math.ceil(box.height * density));
  if (width <= 0 || height <= 0) return;
  const [x, y] = [-origin.x * density - left, -origin.y * density - top];
  const [mask, draft] = [newCanvas(width, height), newCanvas(width, height)];
  mask.setTransform(density, 0, 0, density, x, y);
  for (const rings of patches) inkPath(mask, ringsToPath(rings), { fill: "#000" }, "evenodd");
  for (const band of new Set(edges.map((edge) => edge.width))) {
    const path = new Path2D();
    for (const edge of edges) if (edge.width === band) trace(path, [edge.from, edge.to]);
    inkPath(mask, path, { stroke: "#000", width: band + OVERHANG });
  }
  showPreview(draft, ground, x, y, density);
  draft.globalCompositeOperation = "destination-in";
  draft.drawImage(mask.canvas, 0, 0);
  context.resetTransform();
  context.drawImage(draft.canvas, left, top);
  mask.canvas.width = 0;
  draft.canvas.width = 0;
}

export class Painter {
  private sketch: Sketch | null = null;
  private overview: Picture | null = null;
  /** The part in view, at the screen's own density. */
  private detail: Picture | null = null;
  /** The sketch from which the overview was painted. */
  private surveyed: Sketch | null = null;

  constructor(private ground: Ground) {}

  /** Whether it looks any different, as it does not when only a name has changed. */
  change(ground: Ground): boolean {
    const before = this.ground;
    this.ground = ground;
    if (before === ground) return false;
    if (before.width !== ground.width || before.height !== ground.height) {
      this.release();
    } else {
      const changes = changesBetween(before, ground);
      if (changes.edges.length === 0) return false;
      for (const picture of [this.overview, this.detail]) if (picture) dab(picture, ground, changes);
    }
    this.sketch = null;
    return true;
  }

  /** Paints the part in view, and then the rest coarsely. It must be abandoned if the ground changes. */
  *paint(view: Box, density: number, onPicture: () => void): Generator<void> {
    const sketch = this.sketch ?? (yield* sketchOf(this.ground));
    this.sketch = sketch;
    const sheet = sheetOf(this.ground);
    function* picture(box: Box, density: number): Generator<void, Picture | null> {
      const origin = { x: Math.max(box.x, sheet.x), y: Math.max(box.y, sheet.y) };
      const width = Math.floor((Math.min(box.x + box.width, sheet.x + sheet.width) - origin.x) * density);
      const height = Math.floor((Math.min(box.y + box.height, sheet.y + sheet.height) - origin.y) * density);
      if (width <= 0 || height <= 0) return null;
      const context = newCanvas(width, height);
      yield* sketch.paint(context, origin, density);
      return { context, origin, density };
    }
    this.detail = replaced(this.detail, yield* picture(view, density));
    if (this.overview) onPicture();
    if (this.surveyed === sketch) return;
    const coarse = Math.min(1, Math.sqrt(OVERVIEW / (sheet.width * sheet.height)));
    this.overview = replaced(this.overview, yield* picture(sheet, coarse));
    this.surveyed = sketch;
    onPicture();
  }

  /** As Atlas.show. */
  show(target: Context, x: number, y: number, scale: number): boolean {
    if (!this.overview) return false;
    for (const picture of [this.overview, this.detail]) {
      if (!picture) continue;
      const { canvas } = picture.context;
      const [left, top] = [Math.round(x + picture.origin.x * scale), Math.round(y + picture.origin.y * scale)];
      const stretch = scale / picture.density;
      target.drawImage(canvas, left, top, canvas.width * stretch, canvas.height * stretch);
    }
    return true;
  }

  release(): void {
    this.overview = replaced(this.overview, null);
    this.detail = replaced(this.detail, null);
    this.surveyed = null;
  }
}

/** Safari counts a canvas against its limit until it is emptied. */
function replaced(old: Picture | null, next: Picture | null): Picture | null {
  if (old) old.context.canvas.width = 0;
  return next;
}
