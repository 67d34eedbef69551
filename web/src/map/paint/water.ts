import { boxAround } from "../../base/geometry";
import type { Site } from "./site";
import { inkPath, ringsToPath, type Sketch } from "./sketch";

const SHORE = "#3f7189";
const SHALLOWS = "#a3c6cf";
const DEEP = "#c3dbdb";

/** Bank lines, from the shore outwards: how far out each is, its colour, and the water's beyond it. */
const RIPPLES = [
  { out: 2.2, line: "#6f9fb1", water: "#aacbd2" },
  { out: 5.2, line: "#8ab3c0", water: "#b4d0d3" },
  { out: 9.2, line: "#a0c2ca", water: "#bcd6d8" },
  { out: 14.5, line: "#b2cfd3", water: DEEP },
];
const RIPPLE_WIDTH = 0.55;

/** Each colour goes down on all the water before the next, so that waters which meet run together. */
export function paintWater(sketch: Sketch, site: Site): void {
  const lakes = site.areas("water");
  const flows = site.lines("stream", "river");
  for (const [spread, stroke] of [
    [14, "#8fb5a81c"],
    [7, "#8fb5b430"],
    [1.9, SHORE],
  ] as const) {
    for (const { rings } of lakes) sketch.area(rings, { stroke, width: spread });
    for (const { points, width } of flows) sketch.line(points, { stroke, width: width + spread });
  }
  for (const { points, width } of flows) sketch.line(points, { stroke: SHALLOWS, width });
  for (const { out, line, water } of RIPPLES) {
    const wide = flows.filter(({ width }) => width > 2 * out + 3);
    for (const { points, width } of wide) sketch.line(points, { stroke: line, width: width - 2 * out });
    for (const { points, width } of wide)
      sketch.line(points, { stroke: water, width: width - 2 * (out + RIPPLE_WIDTH) });
  }
  for (const { rings } of lakes) {
    const shore = ringsToPath(rings);
    sketch.layer()(boxAround(rings.flat()), (context) => {
      context.save();
      context.clip(shore, "evenodd");
      inkPath(context, shore, { fill: DEEP }, "evenodd");
      for (const [i, { out, line }] of [...RIPPLES.entries()].reverse()) {
        inkPath(context, shore, { stroke: line, width: 2 * (out + RIPPLE_WIDTH) });
        inkPath(context, shore, { stroke: RIPPLES[i - 1]?.water ?? SHALLOWS, width: 2 * out });
      }
      context.restore();
    });
  }
}
