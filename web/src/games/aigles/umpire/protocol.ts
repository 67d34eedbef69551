// What the server sends for the table-side umpire. Distances are in paces, and times in periods.
import type { Session } from "../../../client/session";
import type { BaseEvent, BaseScenario, BaseView, SideId, Text } from "../../../protocol";

export interface Scenario extends BaseScenario {
  men_per_figure: number;
  figure_width: number;
  rout_seen_within: number;
  traits: Record<string, Text>;
  /** By arm, those that its light troops can take. */
  formations: Record<string, string[]>;
  officers: { name: Text; side: SideId; charisma: number; command: number }[];
}

/** A unit as the log knows it. */
export interface Troops {
  id: string;
  name: Text;
  side: SideId;
  arm: string;
  status: string;
  drill: string;
  light: boolean;
  traits: string[];
  full_men: number;
  men: number;
  figures: number;
  formation: string;
  cohesion: string;
  fatigue: number;
  nerve: string;
  presence: string;
  order: string;
  changing: { to: string; left: number } | null;
  /** The order on its way. */
  dispatch: string | null;
}

export interface Unit extends Troops {
  brigade: Text | null;
  full_figures: number;
  arrives: number;
  caught: boolean;
  fired: boolean;
  fought: boolean;
  /** The target of this period's charge. */
  charging: string | null;
  can_fire: boolean;
  bands: { weapon: string; range: number }[];
  move: number;
  charge: number;
  formations: string[];
  /** It has seen no action, so a change to its strength is a change to its full strength. */
  untried: boolean;
  /** It is changing formation, or was in this period. */
  may_be_caught: boolean;
  /** When it was last fired at or struck in this period. */
  in_cover: boolean;
  /** By enemy, how it charged in this period. */
  charges: Record<string, string>;
  /** With the facts of its last blow at each enemy. */
  melee: { enemy: string; rounds: number; attacking: boolean; flank: boolean; higher: boolean; cover: string }[];
}

export interface Army {
  side: SideId;
  name: Text;
  men: number;
  men_gone: number;
  broken: boolean;
}

export interface Due {
  /** `sight` is a morale test, if the unit saw a friend rout. */
  test: "morale" | "sight" | "transmit";
  unit: string;
  causes?: string[];
  /** Otherwise it waits for phase 6. */
  now: boolean;
}

export interface View extends BaseView {
  armies: Army[];
  units: Unit[];
  due: Due[];
  /** The number of the entry that `strike` would take back. */
  last_entry: number | null;
}

/** One die and its sum. Those of a fire or a blow have a `target`, and the fields from `figures` on. */
export interface Working {
  unit: string;
  target: string | null;
  die: number;
  first_die: number;
  source: "rolled" | "given" | "overruled";
  modifiers: { cause: string; value: number; trait?: string }[];
  total: number;
  /** Men lost, a morale result, or "yes" if an order arrives. */
  result: number | string;
  table_result: number | string;
  causes?: string[];
  round?: number;
  figures?: number;
  table_figures?: number;
  factor?: number;
  divisor?: number;
  percent?: number;
}

export interface Remark {
  code: string;
  rule: string;
  unit: string | null;
  paces: number;
  /** The entry goes against this rule. */
  breach: boolean;
}

/** What only the table can tell about a blow of a melee, counted from 1. It is listed even once it is answered. */
export interface Question {
  code: "caught" | "enter-melee";
  blow: number;
  /** Those who would touch an enemy if all met squarely. */
  riders: number;
  /** The infantry and the cavalry attack the same infantry. */
  shares_target: boolean;
}

/** Its `type` is the entry's first word. */
export interface Entry extends BaseEvent {
  number: number;
  /** The entry that it strikes or overrules. */
  withdraws: number | null;
  entry: string;
  turn: number;
  phase: string;
  unit: string | null;
  target: string | null;
  overruled: boolean;
  /** Those that it names or changes, as it left them. */
  units: Record<string, Troops>;
  changes: { unit: string; was: Partial<Troops> }[];
  workings: Working[];
  remarks: Remark[];
  questions?: Question[];
  periods?: number;
  outcome?: string;
  table_outcome?: string;
  side?: SideId;
  name?: Text;
}

export interface Ruling {
  rule: string;
  periods?: number;
  cohesion?: string;
  allowed?: boolean;
  mover?: string;
  crossed?: string;
}

export type Umpire = Session<Scenario, View, Entry>;
