import { type Point, step } from "../../base/geometry";
import { type Station, stations } from "../curves";
import type { Line } from "../ground";
import type { Site } from "./site";
import type { Sketch } from "./sketch";

const INK = "#2a2520";
const SPACING = 2;

/** The stretches of a road that are over water. */
function spansOf(road: Line, site: Site): Station[][] {
  const spans: { stretch: Station[]; overRiver: boolean; banks: Set<number> }[] = [];
  let wasWet = false;
  for (const station of stations(road.points, SPACING)) {
    const water = site.nearest(station, ["river", "stream"]);
    const isWet = water !== null && water.gap < 4.5;
    if (isWet && !wasWet) spans.push({ stretch: [], overRiver: false, banks: new Set() });
    wasWet = isWet;
    const span = spans.at(-1);
    if (!isWet || !span) continue;
    span.stretch.push(station);
    span.overRiver ||= water.line.kind === "river" && water.gap < 0;
    span.banks.add(water.bank);
  }
  // A road that only runs beside a stream needs no bridge.
  return spans.filter(({ overRiver, banks }) => overRiver || banks.size > 1).map(({ stretch }) => stretch);
}

/** A wall beside the road, splayed at both ends. */
function parapet(span: Station[], out: number): Point[] {
  const beside = (station: Station, by: number): Point => step(station, station.angle + Math.PI / 2, by);
  const wing =
    (along: number) =>
    (end: Station): Point =>
      step(beside(end, out + Math.sign(out) * 3.6), end.angle, along);
  return [
    ...span.slice(0, 1).map(wing(-3.6)),
    ...span.map((station) => beside(station, out)),
    ...span.slice(-1).map(wing(3.6)),
  ];
}

/** All casings go down before any surface, so that junctions are open. */
export function paintRoads(sketch: Sketch, site: Site): void {
  const roads = site.lines("road");
  const railways = site.lines("railway");
  for (const { points, width } of roads) sketch.line(points, { stroke: "#f8f1dc70", width: width + 5.5 });
  for (const { points, width } of roads) sketch.line(points, { stroke: "#6a4f30", width: width + 1.7 });
  for (const { points, width } of roads) sketch.line(points, { stroke: "#f3d9a0", width });
  for (const { points, width } of railways) sketch.line(points, { stroke: "#3b342c", width: width + 0.6, cap: "butt" });
  for (const { points, width } of railways)
    sketch.line(points, { stroke: "#fbf6e6", width: width - 1.4, dash: [10, 10], cap: "butt" });
  for (const road of [...roads, ...railways])
    for (const span of spansOf(road, site))
      for (const side of [-1, 1])
        sketch.line(parapet(span, side * (road.width / 2 + 1.3)), { stroke: INK, width: 1.5 });
}
