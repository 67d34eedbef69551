// Where two grounds of one size differ.
import { type Point, pairs } from "../base/geometry";
import type { Ground } from "./ground";

export interface Changes {
  /** For each kind of ground, rings whose even-odd fill is what it has gained or lost. */
  patches: Point[][][];
  /** The stretches of borders and lines that are in only one of the two. */
  edges: { from: Point; to: Point; width: number }[];
}

interface Shape {
  points: Point[];
  /** 0 for a ring. */
  width: number;
}

function shapesByKind({ areas, contours, lines }: Ground): Map<string, Shape[]> {
  const kinds = new Map<string, Shape[]>();
  const add = (kind: string, width: number, shapes: Point[][]): void => {
    kinds.set(kind, [...(kinds.get(kind) ?? []), ...shapes.map((points) => ({ points, width }))]);
  };
  for (const { kind, rings } of areas) add(kind, 0, rings);
  for (const { height, rings } of contours) add(`height ${height}`, 0, rings);
  for (const { kind, width, points } of lines) add(`${kind} ${width}`, width, [points]);
  return kinds;
}

const pointKey = ({ x, y }: Point): number => Math.round(x * 4) * 65_537 + Math.round(y * 4);
const shapeKey = ({ points }: Shape): number =>
  points.reduce((sum, point) => (sum * 31 + pointKey(point)) % 2 ** 47, 0);

/** What each list has that the other lacks. */
function unshared<T>(a: T[], b: T[], key: (item: T) => number): [T[], T[]] {
  const [inA, inB] = [new Set(a.map(key)), new Set(b.map(key))];
  return [a.filter((item) => !inB.has(key(item))), b.filter((item) => !inA.has(key(item)))];
}

const edgesOf = (shapes: Shape[]): Changes["edges"] =>
  shapes.flatMap(({ points, width }) => pairs(points, width === 0).map(([from, to]) => ({ from, to, width })));

export function changesBetween(before: Ground, after: Ground): Changes {
  const [old, now] = [shapesByKind(before), shapesByKind(after)];
  const kinds = [...new Set([...old.keys(), ...now.keys()])].map((kind) =>
    unshared(old.get(kind) ?? [], now.get(kind) ?? [], shapeKey),
  );
  return {
    patches: kinds
      .map((shapes) => shapes.flat().flatMap(({ points, width }) => (width === 0 ? [points] : [])))
      .filter((rings) => rings.length > 0),
    edges: kinds.flatMap(([lost, gained]) =>
      unshared(edgesOf(lost), edgesOf(gained), ({ from, to }) => pointKey(from) + pointKey(to)).flat(),
    ),
  };
}
