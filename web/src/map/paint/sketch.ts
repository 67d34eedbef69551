import { type Box, boxAround, grow, overlaps, type Point } from "../../base/geometry";

export type Context = CanvasRenderingContext2D;
/** `density` is the canvas's pixels to a world unit. */
export type Draw = (context: Context, density: number) => void;

export interface Ink {
  fill?: string;
  stroke?: string;
  width?: number;
  dash?: number[];
  cap?: CanvasLineCap;
}

/** Kept in ordinary memory: a phone may drop a GPU canvas's picture while the tab is hidden. */
export function newCanvas(width: number, height: number): Context {
  const canvas = document.createElement("canvas");
  canvas.width = width;
  canvas.height = height;
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error(`No memory for a canvas of ${width} by ${height}`);
  return context;
}

export function trace(path: Path2D, points: Point[], ring = false): Path2D {
  for (const [i, { x, y }] of points.entries()) {
    if (i === 0) path.moveTo(x, y);
    else path.lineTo(x, y);
  }
  if (ring) path.closePath();
  return path;
}

export function circle(path: Path2D, { x, y }: Point, radius: number): Path2D {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

export function inkPath(context: Context, path: Path2D, ink: Ink, rule: CanvasFillRule = "nonzero"): void {
  if (ink.fill) {
    context.fillStyle = ink.fill;
    context.fill(path, rule);
  }
  if (ink.stroke) {
    context.strokeStyle = ink.stroke;
    context.lineWidth = ink.width ?? 1;
    context.lineCap = ink.cap ?? "round";
    context.lineJoin = "round";
    context.setLineDash(ink.dash ?? []);
    context.stroke(path);
  }
}

/** A batch is cut into squares this wide, and no figure in it reaches further than `FIGURE` from its point. */
const PATCH = 96;
const FIGURE = 44;

/** Many small figures in one ink. Gives the path to which a figure near this point should be added. */
export type Batch = (near: Point) => Path2D;

/** A drawing as a list of marks, bottom first, any part of which can be painted at any size. */
export class Sketch {
  private readonly layers: { box: Box; draw: Draw }[][] = [];

  /** Marks added through the result lie above all earlier layers, and beneath all later ones. */
  layer(): (box: Box, draw: Draw) => void {
    const marks: { box: Box; draw: Draw }[] = [];
    this.layers.push(marks);
    return (box, draw) => marks.push({ box, draw });
  }

  line(points: Point[], ink: Ink): void {
    const path = trace(new Path2D(), points);
    this.layer()(boxAround(points, ink.width ?? 1), (context) => inkPath(context, path, ink));
  }

  area(rings: Point[][], ink: Ink): void {
    const path = ringsToPath(rings);
    this.layer()(boxAround(rings.flat(), ink.width ?? 1), (context) => inkPath(context, path, ink, "evenodd"));
  }

  batch(ink: Ink): Batch {
    const add = this.layer();
    const patches = new Map<number, Path2D>();
    return (near) => {
      const column = Math.floor(near.x / PATCH);
      const row = Math.floor(near.y / PATCH);
      const key = column * 4096 + row;
      const known = patches.get(key);
      if (known) return known;
      const path = new Path2D();
      patches.set(key, path);
      const box = { x: column * PATCH, y: row * PATCH, width: PATCH, height: PATCH };
      add(grow(box, FIGURE), (context) => inkPath(context, path, ink));
      return path;
    };
  }

  /** Paints the part whose north-west corner is `origin` over the whole canvas, pausing now and then. */
  *paint(context: Context, origin: Point, density: number): Generator<void> {
    const part = { ...origin, width: context.canvas.width / density, height: context.canvas.height / density };
    context.setTransform(density, 0, 0, density, -origin.x * density, -origin.y * density);
    let unsettled = 0;
    for (const { box, draw } of this.layers.flat()) {
      if (!overlaps(box, part)) continue;
      draw(context, density);
      if (++unsettled % 100 === 0) yield settle(context);
    }
    yield settle(context);
  }
}

/** A canvas puts its work off until it is read. Reading it often keeps each pause short. */
function settle(context: Context): void {
  context.getImageData(0, 0, 1, 1);
}

export const ringsToPath = (rings: Point[][]): Path2D =>
  rings.reduce((path, ring) => trace(path, ring, true), new Path2D());
