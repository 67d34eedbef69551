// Hills: a tint that deepens with each height, shading from a north-west light, and hachures down every slope.
import { clamp, distance, grow, type Point } from "../../base/geometry";
import { fieldOf, type Ground } from "../ground";
import { chance, noise } from "../noise";
import { Raster } from "./raster";
import type { Site } from "./site";
import { newCanvas, type Sketch } from "./sketch";

export interface Relief {
  /** The heights, blended into hills. */
  surface: Raster;
  /** The heights with barely softened steps, which keep to the game's own borders. */
  terraces: Raster;
  /** A slope's rise for each unit, times this, is about 1 on the side of a single step. */
  steepness: number;
  lowest: number;
  highest: number;
}

export function* reliefOf(ground: Ground): Generator<void, Relief> {
  const cell = Math.max(6, Math.sqrt(ground.width * ground.height) / 900);
  const steps = new Raster(grow(fieldOf(ground), 3 * cell), cell);
  for (const { rings, height } of [...ground.contours].sort((a, b) => a.height - b.height)) steps.fill(rings, height);
  const terraces = yield* steps.blurred(8);
  const near = yield* steps.blurred(ground.slope);
  const far = yield* steps.blurred(2.2 * ground.slope);
  const surface = new Raster(steps.box, cell);
  const bend = ground.slope;
  let [lowest, highest] = [Infinity, 0];
  yield* surface.scan((x, y, i) => {
    lowest = Math.min(lowest, steps.values[i] as number);
    highest = Math.max(highest, steps.values[i] as number);
    if ((far.values[i] as number) < 0.002) return;
    // Bending the plan gives spurs and gullies.
    const u = x + bend * (0.42 * noise(x, y, 3 * bend, 21) + 0.13 * noise(x, y, 1.3 * bend, 23));
    const v = y + bend * (0.42 * noise(x, y, 3 * bend, 22) + 0.13 * noise(x, y, 1.3 * bend, 24));
    surface.values[i] = 0.72 * near.at(u, v) + 0.28 * far.at(u, v);
  });
  return { surface, terraces, steepness: 3 * ground.slope, lowest, highest };
}

/** From 1 on a slope that faces south-east to -1 on one that faces the light. */
const shadiness = (rise: Point, slope: number): number => (slope > 0 ? -(rise.x * 0.6 + rise.y * 0.8) / slope : 0);

const PAPER = [244, 235, 211] as const;
const UPLAND = [219, 180, 122] as const;
const SHADE = [112, 84, 54] as const;

/** Mottled paper, tinted and shaded. */
export function* paintWash(sketch: Sketch, relief: Relief): Generator<void> {
  const { surface, terraces, steepness, lowest, highest } = relief;
  const wash = newCanvas(surface.columns, surface.rows);
  const image = wash.createImageData(surface.columns, surface.rows);
  const span = Math.max(highest - lowest, 3.5);
  yield* surface.scan((x, y, i) => {
    const rise = surface.gradient(x, y);
    const slope = Math.sqrt(rise.x ** 2 + rise.y ** 2);
    const steep = 1 - 1 / (1 + 0.6 * slope * steepness);
    const shade = steep * (0.13 + 0.27 * shadiness(rise, slope));
    const tint = (Math.max((terraces.values[i] as number) - lowest, 0) / span) ** 0.85;
    const stain = 0.07 * noise(x, y, 170, 31) + 0.04 * noise(x, y, 45, 32) + 0.03 * chance(x, y, 33);
    for (let channel = 0; channel < 3; channel++) {
      const paper = PAPER[channel] as number;
      const tinted = paper + ((UPLAND[channel] as number) - paper) * (tint + stain);
      image.data[4 * i + channel] = tinted + ((SHADE[channel] as number) - tinted) * shade;
    }
    image.data[4 * i + 3] = 255;
  });
  wash.putImageData(image, 0, 0);
  const { box, cell, columns, rows } = surface;
  sketch.layer()(box, (context) =>
    context.drawImage(wash.canvas, box.x - cell / 2, box.y - cell / 2, columns * cell, rows * cell),
  );
}

/** Hachures start on contours this many to a height, and a little below each whole one, so that flat tops stay bare. */
const BANDS = 3;
const BROW = 0.17;
const SPACING = 3.3;
const STRIDE = 2;
const SHORTEST = 9;
/** In the measure of `Relief.steepness`. */
const FLAT = 0.2;

/** Evenly spaced points along a contour, until it comes to cells where it has already been walked. */
function walkContour(surface: Raster, start: Point, level: number, walked: Float32Array, sense: number): Point[] {
  const points: Point[] = [];
  const cells = [surface.indexAt(start.x, start.y)];
  let { x, y } = start;
  for (let stay = 0; stay < 6; stay++) {
    const rise = surface.gradient(x, y);
    const slope = Math.sqrt(rise.x ** 2 + rise.y ** 2);
    if (slope < 1e-4) break;
    const climb = clamp((level - surface.at(x, y)) / slope, -SPACING, SPACING);
    x += (rise.x * climb - rise.y * sense * SPACING) / slope;
    y += (rise.y * climb + rise.x * sense * SPACING) / slope;
    const cell = surface.indexAt(x, y);
    if (!cells.slice(-3).includes(cell)) {
      if (walked[cell] === Math.fround(level)) break;
      cells.push(cell);
      stay = 0;
    }
    walked[cell] = level;
    points.push({ x, y });
  }
  return points;
}

/** The cells alongside a contour count as walked too, or it would be found again from them. */
function markAround(surface: Raster, { x, y }: Point, level: number, walked: Float32Array): void {
  const cell = surface.indexAt(x, y);
  for (const row of [cell - surface.columns, cell, cell + surface.columns])
    walked.fill(level, Math.max(row - 1, 0), Math.max(row + 2, 0));
}

/** The path of steepest descent, for one band of height. */
function descend({ surface, steepness }: Relief, top: Point, floor: number, longest: number): Point[] {
  const path = [top];
  let { x, y } = top;
  for (let length = 0; length < longest && (length < SHORTEST || surface.at(x, y) > floor); length += STRIDE) {
    const rise = surface.gradient(x, y);
    const slope = Math.sqrt(rise.x ** 2 + rise.y ** 2);
    if (slope * steepness < FLAT) break;
    x -= (rise.x / slope) * STRIDE;
    y -= (rise.y / slope) * STRIDE;
    path.push({ x, y });
  }
  return path;
}

/** A pen stroke: heavy at the top, and lifting towards the foot. */
function wedge(path: Path2D, top: Point, waist: Point, foot: Point, width: number): void {
  const half = width / 2 / distance(top, foot);
  const x = (foot.y - top.y) * half;
  const y = (top.x - foot.x) * half;
  path.moveTo(top.x + x, top.y + y);
  path.lineTo(waist.x + x * 0.9, waist.y + y * 0.9);
  path.lineTo(foot.x + x * 0.4, foot.y + y * 0.4);
  path.lineTo(foot.x - x * 0.4, foot.y - y * 0.4);
  path.lineTo(waist.x - x * 0.9, waist.y - y * 0.9);
  path.lineTo(top.x - x, top.y - y);
}

export function* paintHachures(sketch: Sketch, site: Site, relief: Relief): Generator<void> {
  const { surface, steepness } = relief;
  const pen = sketch.batch({ fill: "#5c4227c0" });
  const walked = new Float32Array(surface.values.length);
  // The band that last inked each spot. On a steep slope, one band's strokes run over the next one's contour.
  const inked = new Raster(surface.box, Math.max(surface.cell / 2, 3));

  const hachure = (top: Point, level: number): void => {
    const above = inked.nearest(top.x, top.y);
    if (above > level + 0.01) return;
    const luck = chance(top.x * 8, top.y * 8, 41);
    const path = descend(relief, top, level - 0.9 / BANDS, site.ground.slope * (1 + 0.5 * luck));
    const [waist, foot] = [path[path.length >> 1], path.at(-1)];
    if (!waist || !foot || path.length < 3 || distance(top, foot) < STRIDE) return;
    for (const { x, y } of path.slice(0, -2)) inked.values[inked.indexAt(x, y)] = level;
    const rise = surface.gradient(waist.x, waist.y);
    const slope = Math.sqrt(rise.x ** 2 + rise.y ** 2);
    const weight = (slope * steepness) ** 0.7 * (0.8 + 0.25 * shadiness(rise, slope)) * (0.85 + 0.3 * luck);
    const faint = site.kindAt(waist) === "open" ? 1 : 0.6;
    wedge(pen(top), top, waist, foot, clamp(weight, 0.3, 1.5) * faint);
  };

  for (let band = relief.highest * BANDS; band > relief.lowest * BANDS; band--) {
    const level = band / BANDS - BROW;
    yield* surface.scan((x, y, i) => {
      const here = (surface.values[i] as number) - level;
      const east = (surface.values[i + 1] as number) - level;
      const south = (surface.values[i + surface.columns] as number) - level;
      const eastward = here * east < 0 && (i + 1) % surface.columns > 0;
      if (!(eastward || here * south < 0) || walked[i] === Math.fround(level)) return;
      const offset = (surface.cell * here) / (here - (eastward ? east : south));
      const start = eastward ? { x: x + offset, y } : { x, y: y + offset };
      const ahead = walkContour(surface, start, level, walked, 1);
      const behind = walkContour(surface, start, level, walked, -1);
      for (const top of [start, ...ahead, ...behind]) {
        markAround(surface, top, level, walked);
        hachure(top, level);
      }
    });
  }
}
