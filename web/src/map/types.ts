// The ground as the server describes it: a map of hexes, or a table.
import type { Text } from "../protocol";

/** Column then row, such as "0304". */
export type Hex = string;
export type LabelKind = "town" | "village" | "hill" | "water" | "note";

export interface HexLabel {
  text: Text;
  hex: Hex;
  kind: LabelKind;
  /** From the hex's centre, in hex radii east and south. */
  offset: [number, number];
  /** Degrees clockwise. */
  angle: number;
}

export interface HexMap {
  columns: number;
  rows: number;
  /** A string to a row and a character to a hex. */
  terrain: string[];
  height: string[];
  roads: Hex[][];
  streams: Hex[][];
  rivers: Hex[][];
  /** A railway is drawn as one, and is a road for every rule. */
  railways: Hex[][];
  /** 0 when the scenario gives no scale. */
  metres_per_hex: number;
  labels: HexLabel[];
}

/** Paces east and south of the table's north-west corner. */
export type Paces = [number, number];

export interface Table {
  width: number;
  depth: number;
  /** Hills are contours, and may nest. */
  areas: { kind: "woods" | "village" | "marsh" | "vineyard" | "water" | "hill"; points: Paces[]; height?: number }[];
  lines: { kind: "road" | "stream" | "river"; points: Paces[]; width: number }[];
  labels: { text: Text; at: Paces; kind: LabelKind; angle: number }[];
}
