// What the surveyor adds: the grid, the spot heights, and the margin with its neat line.
import { type Box, between, boxAround, grow, type Point, pairs } from "../../base/geometry";
import { fieldOf, type Ground, sheetOf } from "../ground";
import { allHexes, hexCorners, hexPlace, ringsAround } from "../hex";
import type { Site } from "./site";
import { type Sketch, trace } from "./sketch";

export const PAPER = "#f4ebd3";

const cornersOf = ({ x, y, width, height }: Box): Point[] => [
  { x, y },
  { x: x + width, y },
  { x: x + width, y: y + height },
  { x, y: y + height },
];

export function* paintGrid(sketch: Sketch, site: Site): Generator<void> {
  const { ground } = site;
  const { grid } = ground;
  if (!grid) return;
  const pen = sketch.batch({ stroke: "#4a362033", width: 1, cap: "butt" });
  // A dark line would be lost among trees.
  const chalk = sketch.batch({ stroke: `${PAPER}90`, width: 1.3, cap: "butt" });
  const hexes = allHexes(grid);
  for (const hex of hexes) {
    // Three sides of each hex draw every inner line once.
    for (const [from, to] of pairs(hexCorners(hex).slice(0, 4))) {
      const half = between(from, to, 0.5);
      trace((site.isClear(half, "woods", 8, -Infinity) ? chalk : pen)(half), [from, to]);
    }
    yield;
  }
  // The part hexes along the edge are out of play, so they are veiled.
  const border = ringsAround(hexes.map(hexPlace));
  sketch.area([cornersOf(grow(fieldOf(ground), 2)), ...border], { fill: `${PAPER}80` });
  sketch.area(border, { stroke: "#4a362033", width: 1 });
}

export function paintSpotHeights(sketch: Sketch, ground: Ground): void {
  const add = sketch.layer();
  for (const { at, height } of ground.spotHeights) {
    add(boxAround([at], 8), (context, density) => {
      // Any smaller, and a figure is only a smudge.
      if (density < 0.6) return;
      context.font = '600 9px "Inter Variable", sans-serif';
      context.textAlign = "center";
      context.setLineDash([]);
      context.lineWidth = 2.6;
      context.strokeStyle = `${PAPER}c0`;
      context.strokeText(String(height), at.x, at.y + 3.2);
      context.fillStyle = "#6d4a26";
      context.fillText(String(height), at.x, at.y + 3.2);
    });
  }
}

export function paintMargin(sketch: Sketch, ground: Ground): void {
  const field = fieldOf(ground);
  sketch.area([cornersOf(grow(sheetOf(ground), 40)), cornersOf(field)], { fill: PAPER });
  for (const [out, width] of [
    [0, 1],
    [7, 2.6],
    [11, 0.7],
  ] as const) {
    const ink = { stroke: "#2a2520", width, cap: "square" } as const;
    for (const side of pairs(cornersOf(grow(field, out)), true)) sketch.line(side, ink);
  }
}
