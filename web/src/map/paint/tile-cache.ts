import type { Box } from "../../base/geometry";
import { type Context, newCanvas, type Sketch } from "./sketch";

/** In pixels: far inside every browser's limit for one canvas. */
const TILE = 1024;
/** Each level has this share of the density of the last. Shrinking a bitmap by more than half makes hachures shimmer. */
const THINNING = 0.5;
/** The coarsest level is about this many pixels long, to suit a whole map on a small screen. */
const OVERVIEW = 900;

/** The densities at which to keep a sheet, finest first, with no more than `budget` pixels in the finest. */
export function densitiesFor(sheet: Box, finest: number, budget: number): number[] {
  const densities = [Math.min(finest, Math.sqrt(budget / (sheet.width * sheet.height)))];
  for (let last = densities[0] as number; last * Math.max(sheet.width, sheet.height) > OVERVIEW / THINNING; ) {
    last *= THINNING;
    densities.push(last);
  }
  return densities;
}

interface Level {
  density: number;
  /** Each with its place in this level's pixels. */
  tiles: { left: number; top: number; canvas: HTMLCanvasElement }[];
  complete: boolean;
}

/** A sheet painted once at a few densities, from which any view is a copy. */
export class TileCache {
  private readonly levels: Level[];

  constructor(
    private readonly sheet: Box,
    densities: number[],
  ) {
    this.levels = densities.map((density) => ({ density, tiles: [], complete: false }));
  }

  /** Paints every level, next always the one best suited to the view. */
  *paint(sketch: Sketch, wanted: () => number, onLevel: () => void): Generator<void> {
    const { sheet } = this;
    for (;;) {
      const level = this.best(wanted(), false);
      if (!level) return;
      const { density, tiles } = level;
      const [width, height] = [Math.ceil(sheet.width * density), Math.ceil(sheet.height * density)];
      for (let top = 0; top < height; top += TILE) {
        for (let left = 0; left < width; left += TILE) {
          const context = newCanvas(Math.min(TILE, width - left), Math.min(TILE, height - top));
          tiles.push({ left, top, canvas: context.canvas });
          yield* sketch.paint(context, { x: sheet.x + left / density, y: sheet.y + top / density }, density);
        }
      }
      level.complete = true;
      onLevel();
    }
  }

  /** Copies the sheet with the world's origin at pixel (x, y), and `density` pixels to a world unit, if any level is complete. */
  show(context: Context, x: number, y: number, density: number): boolean {
    const level = this.best(density, true);
    if (!level) return false;
    // Tiles meet on whole pixels, or the joins would show.
    const across = (pixel: number): number => Math.round(x + (this.sheet.x + pixel / level.density) * density);
    const down = (pixel: number): number => Math.round(y + (this.sheet.y + pixel / level.density) * density);
    for (const { left, top, canvas } of level.tiles) {
      const [west, north, east, south] = [
        across(left),
        down(top),
        across(left + canvas.width),
        down(top + canvas.height),
      ];
      if (east > 0 && south > 0 && west < context.canvas.width && north < context.canvas.height)
        context.drawImage(canvas, west, north, east - west, south - north);
    }
    return true;
  }

  /** Safari counts a canvas against its limit until it is emptied. */
  release(): void {
    for (const level of this.levels) for (const { canvas } of level.tiles.splice(0)) canvas.width = 0;
  }

  /** The coarsest level that is fine enough, or else the finest. */
  private best(density: number, complete: boolean): Level | undefined {
    const levels = this.levels.filter((level) => level.complete === complete);
    return levels.filter((level) => level.density >= density).at(-1) ?? levels[0];
  }
}
