// The geometry of what is drawn by hand: areas, which are rings, and lines.
import { between, clamp, distance, type Point, pairs } from "../../../base/geometry";

function nearestOnStretch(from: Point, to: Point, point: Point): Point {
  const along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
  return between(from, to, clamp(along / (distance(from, to) ** 2 || 1), 0, 1));
}

export function distanceToOutline(points: Point[], ring: boolean, point: Point): number {
  return Math.min(...pairs(points, ring).map(([from, to]) => distance(point, nearestOnStretch(from, to, point))));
}

export function encloses(ring: Point[], { x, y }: Point): boolean {
  const crossed = pairs(ring, true).filter(
    ([a, b]) => a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x),
  );
  return crossed.length % 2 === 1;
}

export const areaOf = (ring: Point[]): number =>
  Math.abs(pairs(ring, true).reduce((sum, [a, b]) => sum + a.x * b.y - b.x * a.y, 0)) / 2;

/** The fewest points of a stroke that stay within `tolerance` of it, and never more than `most`. */
export function thinned(stroke: Point[], tolerance: number, most: number): Point[] {
  const keep = (first: number, last: number): Point[] => {
    const [from, to] = [stroke[first] as Point, stroke[last] as Point];
    let worst = { index: -1, away: tolerance };
    for (let index = first + 1; index < last; index++) {
      const point = stroke[index] as Point;
      const away = distance(point, nearestOnStretch(from, to, point));
      if (away > worst.away) worst = { index, away };
    }
    return worst.index < 0 ? [to] : [...keep(first, worst.index), ...keep(worst.index, last)];
  };
  const kept = stroke.length < 3 ? stroke : [stroke[0] as Point, ...keep(0, stroke.length - 1)];
  return kept.length > most ? thinned(stroke, tolerance * 1.5, most) : kept;
}
