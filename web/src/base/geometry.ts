// Points, boxes and lines, with x east and y south.

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** In radians, clockwise from east. */
export const bearing = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

export const step = (from: Point, angle: number, length: number): Point => ({
  x: from.x + Math.cos(angle) * length,
  y: from.y + Math.sin(angle) * length,
});

export const grow = (box: Box, margin: number): Box => ({
  x: box.x - margin,
  y: box.y - margin,
  width: box.width + 2 * margin,
  height: box.height + 2 * margin,
});

export const middle = (box: Box): Point => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

export const overlaps = (a: Box, b: Box): boolean =>
  a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;

export const holds = (outer: Box, inner: Box): boolean =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

/** The north-west and south-east corners. */
export const endsOf = ({ x, y, width, height }: Box): Point[] => [
  { x, y },
  { x: x + width, y: y + height },
];

/** The least box that holds one or more points, and a margin. */
export function boxAround(points: Iterable<Point>, margin = 0): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return grow({ x: left, y: top, width: right - left, height: bottom - top }, margin);
}

/** Each item with the next; in a ring, the last with the first too. */
export function pairs<T>(items: readonly T[], ring = false): [T, T][] {
  return (ring ? items : items.slice(0, -1)).map((item, i) => [item, items[(i + 1) % items.length] as T]);
}

/** An SVG transform. */
export const translate = ({ x, y }: Point): string => `translate(${x} ${y})`;

/** SVG path data. */
export function linePath(points: readonly Point[], ring = false): string {
  const data = points.map(({ x, y }, i) => `${i ? "L" : "M"}${+x.toFixed(2)} ${+y.toFixed(2)}`).join("");
  return ring && data ? `${data}Z` : data;
}

export const ringsPath = (rings: readonly Point[][]): string => rings.map((ring) => linePath(ring, true)).join("");
