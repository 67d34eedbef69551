// What the lab reports; docs/lab.md explains the fields. Counts are totals over all games.
import type { SideId, Text } from ".";

export type BySide<T> = Record<SideId, T>;

/** The ends of a 95% interval. */
interface Bounds {
  low: number;
  high: number;
}
export type Share = Bounds & { share: number };
export type Estimate = Bounds & { mean: number };

export interface Spread extends Record<"mean" | "min" | "p5" | "p25" | "median" | "p75" | "p95" | "max", number> {
  histogram: [value: number, games: number][];
}

/** Which of the other fields it has depends on its kind. */
export interface Finding extends Partial<Share & Estimate> {
  kind: string;
  /** In English. */
  text: string;
  warning: boolean;
  side?: SideId;
  games?: number;
  objective?: string;
  unit?: string;
  group?: string;
  item?: string;
}

export interface Notable {
  kind: "typical" | "best" | "bloodiest";
  side?: SideId;
  game: number;
  score: BySide<number>;
  result: string;
  turns: number;
}

export type Fighting = Record<"attacks" | "losses", number>;

export interface Results {
  games: number;
  wins: [number, number];
  draws: number;
  side_wins: BySide<number>;
  shares: { players: [Share, Share]; sides: BySide<Share>; draws: Share };
  /** A margin is the first side's score less the second's. */
  score: { margin: Spread; sides: BySide<Spread> };
  length: Spread;
  turns: number;
  objectives: {
    id: string;
    name: Text;
    points: number;
    held: BySide<number[]>;
    contested: number;
    changed_hands: number;
  }[];
  /** `attacks`, `inflicted` and `suffered` are means. */
  units: ({ id: string; side: SideId; name: Text; fates: Record<string, number> } & Record<
    "fought" | "attacks" | "inflicted" | "suffered",
    number
  >)[];
  usage: { group: string; items: { id: string; count: BySide<number> }[] }[];
  heat:
    | { kind: "hexes"; cells: (Fighting & { hex: string })[] }
    | { kind: "squares"; size: number; cells: (Fighting & { x: number; y: number })[] };
  notable: Notable[];
  findings: Finding[];
}

export interface Variant extends Results {
  label: string;
  settings: Record<string, string>;
  /** From the first variant, game by game. */
  difference: { side_wins: BySide<Estimate>; margin: Estimate; changed: number } | null;
}

export interface Report extends Results {
  rules: string;
  players: [string, string];
  paired: boolean;
  seed: number;
  asked: number;
  level: "none" | "unequal" | "scripted" | "searching";
  fates: string[];
  variants: Variant[];
}

export interface RunRequest {
  scenario: string;
  games: number;
  players: [string, string];
  paired: boolean;
  seed: number;
  vary: string[];
}

export interface Run {
  id: string;
  state: "running" | "done" | "cancelled" | "failed";
  error?: string;
  done: number;
  total: number;
  seconds: number;
  seconds_left: number | null;
  report?: Report;
}
