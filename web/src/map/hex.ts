// C1: hexes are flat-topped, 0101 is in the north-west, and even columns sit half a hex lower.
import { type Box, between, boxAround, distance, linePath, type Point, ringsPath, step } from "../base/geometry";
import type { Hex } from "../protocol";

/** From centre to corner, in world units. A counter 56 wide fits. */
export const HEX_RADIUS = 42;
/** Between the centres of neighbours, which is also a hex's height. */
export const HEX_PITCH = HEX_RADIUS * Math.sqrt(3);
const COLUMN_PITCH = HEX_RADIUS * 1.5;

export interface Grid {
  columns: number;
  rows: number;
}

/** Both count from 1. */
export interface Place {
  column: number;
  row: number;
}

export const hexName = (column: number, row: number): Hex => String(column * 100 + row).padStart(4, "0");

export const hexPlace = (hex: Hex): Place => ({ column: Number(hex.slice(0, 2)), row: Number(hex.slice(2)) });

export const isOn = (grid: Grid, { column, row }: Place): boolean =>
  column >= 1 && column <= grid.columns && row >= 1 && row <= grid.rows;

export const centreOf = ({ column, row }: Place): Point => ({
  x: HEX_RADIUS + (column - 1) * COLUMN_PITCH,
  y: (row - (column % 2 === 0 ? 0 : 0.5)) * HEX_PITCH,
});

export const hexCentre = (hex: Hex): Point => centreOf(hexPlace(hex));

/** Lowest name first. */
export function allHexes({ columns, rows }: Grid): Hex[] {
  return Array.from({ length: columns * rows }, (_, i) => hexName(Math.floor(i / rows) + 1, (i % rows) + 1));
}

/** Null off the map. */
export function hexAt(point: Point, grid: Grid): Hex | null {
  const inColumn = (column: number): Place => ({
    column,
    row: Math.round(point.y / HEX_PITCH + (column % 2 === 0 ? 0 : 0.5)),
  });
  const column = Math.floor((point.x - HEX_RADIUS) / COLUMN_PITCH) + 1;
  const [west, east] = [inColumn(column), inColumn(column + 1)];
  const place = distance(point, centreOf(west)) <= distance(point, centreOf(east)) ? west : east;
  return isOn(grid, place) ? hexName(place.column, place.row) : null;
}

/** Clockwise from the east corner. */
export function hexCorners(hex: Hex, radius = HEX_RADIUS): Point[] {
  const centre = hexCentre(hex);
  return [0, 1, 2, 3, 4, 5].map((corner) => step(centre, (corner * Math.PI) / 3, radius));
}

/** SVG path data. */
export const hexPath = (hex: Hex, radius = HEX_RADIUS): string => linePath(hexCorners(hex, radius), true);

/** The box that holds one or more hexes. */
export const hexBox = (hexes: Iterable<Hex>): Box => boxAround([...hexes].flatMap((hex) => hexCorners(hex)));

/** The place across each side, clockwise from the south-east; side N runs from corner N to the next. */
function across({ column, row }: Place): Place[] {
  const lower = column % 2 === 0 ? row + 1 : row;
  return [
    { column: column + 1, row: lower },
    { column, row: row + 1 },
    { column: column - 1, row: lower },
    { column: column - 1, row: lower - 1 },
    { column, row: row - 1 },
    { column: column + 1, row: lower - 1 },
  ];
}

export const hexNeighbours = (hex: Hex, grid: Grid): Hex[] =>
  across(hexPlace(hex))
    .filter((place) => isOn(grid, place))
    .map(({ column, row }) => hexName(column, row));

/** C1: the plain count of hexes. */
export function hexRange(from: Hex, to: Hex): number {
  const [a, b] = [hexPlace(from), hexPlace(to)];
  const slant = ({ column, row }: Place): number => row - Math.ceil(column / 2);
  const [east, south] = [b.column - a.column, slant(b) - slant(a)];
  return Math.max(Math.abs(east), Math.abs(south), Math.abs(east + south));
}

/** The hexes on the straight way, each next to the last, without `from`. */
export function hexesToward(from: Hex, to: Hex, grid: Grid): Hex[] {
  const steps = hexRange(from, to);
  let last = from;
  return Array.from({ length: steps }, (_, index) => {
    const aim = between(hexCentre(from), hexCentre(to), (index + 1) / steps);
    const miss = (hex: Hex): number => distance(hexCentre(hex), aim);
    const nearer = hexNeighbours(last, grid).filter((hex) => hexRange(hex, to) < steps - index);
    last = nearer.sort((a, b) => miss(a) - miss(b))[0] ?? to;
    return last;
  });
}

/** The hex itself too. */
export const hexesWithin = (hex: Hex, range: number, grid: Grid): Hex[] =>
  allHexes(grid).filter((other) => hexRange(hex, other) <= range);

/** The borders of a set of places: clockwise round each patch, and anticlockwise round each hole. */
export function ringsAround(places: Place[]): Point[][] {
  const key = ({ column, row }: Place): number => (column * 1000 + row) * 6;
  const members = new Set(places.map(key));
  const walked = new Set<number>();
  const walk = (place: Place, side: number): Point[] => {
    const ring: Point[] = [];
    while (!walked.has(key(place) + side)) {
      walked.add(key(place) + side);
      ring.push(step(centreOf(place), (side * Math.PI) / 3, HEX_RADIUS));
      const next = across(place)[(side + 1) % 6];
      [place, side] = next && members.has(key(next)) ? [next, (side + 5) % 6] : [place, (side + 1) % 6];
    }
    return ring;
  };
  return places
    .flatMap((place) => across(place).map((next, side) => (members.has(key(next)) ? [] : walk(place, side))))
    .filter((ring) => ring.length > 0);
}

/** SVG path data round a set of hexes, to stroke or fill. */
export const hexOutline = (hexes: Iterable<Hex>): string => ringsPath(ringsAround([...hexes].map(hexPlace)));
