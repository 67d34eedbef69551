// What a game gives to be printed.
import type { ComponentChildren } from "preact";
import type { Cutout } from "../features/print/layout";
import type { Box, Ground } from "../map";
import type { BaseScenario, SideId } from "../protocol";

/** Each face is SVG in millimetres, round the piece's centre. */
export interface PrintPiece extends Cutout {
  id: string;
  front: ComponentChildren;
  back: ComponentChildren;
  /** Written on each face of each part: at the foot, or else in the middle. */
  label?: { name: string; short: string; centred: boolean };
}

export interface PrintTable {
  title: string;
  /** The least, in millimetres. */
  rowHeight: number;
  /** Each column's heading, and its width in millimetres; those of width 0 share the rest. */
  columns: [string, number][];
  rows: { id: string; cells: ComponentChildren[] }[];
}

export interface PrintObjective {
  name: string;
  place: string;
  points: number;
  holder: SideId | null;
}

export interface PrintModel {
  scenario: BaseScenario;
  /** Millimetres to a world unit. */
  scale: number;
  /** The scale, in words. */
  measure: string;
  /** SVG in world units, for this part of the map. */
  marks(part: Box, withSetUp: boolean): ComponentChildren;
  /** What place names must keep off. */
  covered: Box[];
  pieces: PrintPiece[];
  /** How to use the pieces. */
  advice: string;
  roster(side: SideId): PrintTable[];
  objectives: PrintObjective[];
  arrivals: { turn: number; side: SideId; name: string }[];
  /** The last turn that may be played. */
  lastTurn: number;
  summary: ComponentChildren;
  /** The battle's own rules, if they are too long for the summary. */
  ownRules?: string;
}

export interface Printable {
  ground: Ground;
  /** The sizes on offer, which "print.RULES.size" names, and the usual one. */
  sizes: number[];
  usual: number;
  /** In the reader's present language. */
  model(size: number): PrintModel;
}
