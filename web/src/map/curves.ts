import { bearing, between, distance, type Point, pairs } from "../base/geometry";

/** Chaikin's corner cutting. An open line keeps its ends. */
export function smooth(points: Point[], passes: number, ring = false): Point[] {
  if (passes === 0 || points.length < 3) return points;
  const cut = pairs(points, ring).flatMap(([a, b]) => [between(a, b, 0.25), between(a, b, 0.75)]);
  return smooth(ring ? cut : [...points.slice(0, 1), ...cut.slice(1, -1), ...points.slice(-1)], passes - 1, ring);
}

/** Adds points until no stretch is longer than `longest`. */
export function divide(points: Point[], longest: number, ring = false): Point[] {
  const divided = pairs(points, ring).flatMap(([a, b]) => {
    const parts = Math.ceil(distance(a, b) / longest);
    return Array.from({ length: parts }, (_, part) => between(a, b, part / parts));
  });
  return ring ? divided : [...divided, ...points.slice(-1)];
}

export interface Station extends Point {
  /** The way that the line runs here. */
  angle: number;
}

/** Evenly spaced points along a line, from its start. */
export function stations(points: Point[], spacing: number, ring = false): Station[] {
  const found: Station[] = [];
  let ahead = 0;
  for (const [a, b] of pairs(points, ring)) {
    const length = distance(a, b);
    for (; ahead < length; ahead += spacing) found.push({ ...between(a, b, ahead / length), angle: bearing(a, b) });
    ahead -= length;
  }
  return found;
}
