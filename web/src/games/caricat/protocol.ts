// What the server sends for a game of Caricat.

import type { Hex, HexMap } from "../../map/types";
import type { BaseEvent, BaseScenario, BaseView, SideId, Text } from "../../protocol";

export type { Hex, HexLabel, HexMap } from "../../map/types";
export type Order = "attack" | "advance" | "stand" | "reserve";
export type AttackKind = "fire" | "melee" | "charge";
/** Fresh, then reduced. */
export type Values = [number, number];

interface PieceSpec {
  id: string;
  side: SideId;
  name: Text;
  /** Fits a counter. */
  short: Text;
  /** Where it starts or arrives. */
  hex: Hex;
  arrives: number;
}

export interface LeaderSpec extends PieceSpec {
  initiative: number;
  radius: number;
  bonus: number;
  arrival_roll: number | null;
}

export interface UnitSpec extends PieceSpec {
  kind: "infantry" | "cavalry";
  symbol: "line" | "light" | "guard";
  leader: string | null;
  strength: Values;
  morale: Values;
  fire: Values;
  points: number;
  /** Cavalry: the number that it needs under C5.2 with the options in force. */
  activation: number | null;
}

export interface Scenario extends BaseScenario {
  rules: "caricat";
  options: {
    fire: "total" | "each-die";
    cavalry_roll: "d10" | "2d6";
    lines_of_communication: boolean;
    variable_end: boolean;
    hidden_orders: boolean;
    arrival_rolls: boolean;
    battle_rules: boolean;
  };
  /** Whether the scenario has anything for these two options to switch. */
  has: { arrival_rolls: boolean; battle_rules: boolean };
  /** What `battle_rules` switches on, in the author's words. */
  battle_rules: Text;
  map: HexMap;
  terrain: Record<string, { name: string; cost: number | null; fire: number; melee: number }>;
  /** The house numbers in force, of which the board reads these. */
  house: {
    tie_hits: number;
    loser_hits: number;
    heavy_hits: number;
    retreat_margin: number;
    heavy_margin: number;
    retreat_steps: number;
  };
  sides: { id: SideId; base: Hex; cavalry_activation: number }[];
  leaders: LeaderSpec[];
  units: UnitSpec[];
  objectives: { hex: Hex; points: number; name: Text }[];
}

export interface UnitState {
  hex: Hex | null;
  hits: number;
  /** These four concern the active leader's units, or the active cavalry; for others they are false or null. */
  moved: boolean;
  attacked: boolean;
  in_command: boolean | null;
  owes: "move" | "melee" | null;
  /** Cavalry that has had its try this turn. */
  tried: boolean;
  /** For cavalry on the map, from 0 to 1. */
  activation_chance: number | null;
}

export interface LeaderState {
  hex: Hex | null;
  /** Null while it is hidden from this viewer. */
  order: Order | null;
  initiative: number;
  bonus: number;
  in_play: boolean;
  waiting: boolean;
  moved: boolean;
  tried_order: boolean;
  /** That a try for another order succeeds. */
  order_chance: number;
  /** How many times a successor has taken over. */
  successors: number;
}

export interface View extends BaseView {
  phase: "orders" | "activation" | "over";
  /** The decision now due. `move` allows attacks too; `attack` comes after the first one. */
  step: "orders" | "choose" | "move" | "attack" | "withdraw" | "follow" | "over";
  /** The scenario's last turn, or one more once `variable_end` has added it. */
  last_turn: number;
  active: string | null;
  /** The attack that waits for `withdraw` or `hold`, or for `follow` or `stay`; `hex` is the defender's. */
  pending: { kind: AttackKind; attacker: string; defender: string; hex: Hex } | null;
  /** That the defender gets away if it tries, in the step `withdraw`. */
  withdrawal_chance: number | null;
  /** This turn's leaders in their likely order of activation. */
  queue: { leader: string; state: "done" | "now" | "waiting" }[];
  units: Record<string, UnitState>;
  leaders: Record<string, LeaderState>;
  objectives: Record<Hex, { holder: SideId | null }>;
  points: Record<SideId, { objectives: number; eliminated: number }>;
}

/** `unit` is the supporting unit or the leader; `terrain` is a name from the scenario's table. */
export interface Modifier {
  cause:
    | "fire"
    | "strength"
    | "reduced-strength"
    | "attack-order"
    | "stand-order"
    | "reserve-order"
    | "leader"
    | "terrain"
    | "shaken"
    | "hits"
    | "charge"
    | "support"
    | "stream"
    | "height";
  value: number;
  unit?: string;
  terrain?: string;
}

export interface Shot {
  role: "attack" | "answer" | "reaction";
  firer: string;
  target: string;
  count: number;
  /** What makes up `count`. */
  count_modifiers: Modifier[];
  modifiers: Modifier[];
  morale: number;
  /** Of at least one hit. */
  chance: number;
}

export interface MeleeSide {
  unit: string;
  /** Strength comes first. */
  modifiers: Modifier[];
}

interface Test {
  /** Empty when no roll was needed. */
  dice: number[];
  needed: number;
  success: boolean;
}

export type Manner = "move" | "charge" | "retreat" | "rout" | "withdraw" | "follow" | "escape";

export type GameEvent = BaseEvent & { side: SideId | null } & (
    | { type: "turn"; turn: number }
    | { type: "arrive"; piece: string; hex: Hex }
    | ({ type: "arrival-roll"; leader: string } & Test)
    | ({ type: "order"; leader: string; from: Order; to: Order } & Test)
    | { type: "activate"; leader: string; in_command: number; units: number }
    | ({ type: "cavalry"; unit: string; sides: number } & Test)
    // `path` starts where the piece stood. Fire on the way splits a move, and the later parts are `continued`.
    | { type: "move"; piece: string; manner: Manner; path: Hex[]; with: string[]; continued: boolean }
    | { type: "attack"; kind: AttackKind; attacker: string; defender: string }
    | ({ type: "shot"; dice: number[]; total: number; hits: number; each_die: boolean } & Shot)
    | {
        type: "melee";
        dice: [number, number];
        attacker: MeleeSide & { total: number };
        defender: MeleeSide & { total: number };
      }
    | { type: "no-melee"; unit: string }
    // `hits` is what the unit has afterwards.
    | { type: "hit"; unit: string; added: number; hits: number; cause: "fire" | "melee" | "charge" | "cut-off" }
    | ({ type: "withdrawal"; unit: string } & Test)
    | { type: "hold"; unit: string }
    | { type: "stay"; unit: string }
    | { type: "reserve-stands"; leader: string }
    | { type: "order-revealed"; leader: string; order: Order }
    | { type: "leader-risk"; leader: string; dice: number[]; needed: number; fell: boolean }
    | ({ type: "recovery"; unit: string; hits: number } & Test)
    | { type: "isolated"; unit: string }
    | { type: "objective"; hex: Hex; points: number }
    | ({ type: "extra-turn" } & Test)
    | { type: "end"; reason: "last-turn" | "annihilation" }
  );

/** The reply to {cmd: "moves", piece}: where it may go now. */
export interface Moves {
  allowance: number;
  moves: {
    hex: Hex;
    cost: number;
    /** Without the starting hex; `cost` runs on from step to step. */
    path: { hex: Hex; cost: number; exposed: boolean }[];
    firers: string[];
    hit_chance: number;
    /** The attacks that it could make from there once no move is owed, as actions. */
    attacks: string[];
  }[];
}

export interface Outcome {
  p: number;
  attacker_hits: number;
  defender_hits: number;
  /** `stopped`: fire prevented the melee. `fire`: it was a fire attack. */
  verdict: "win" | "tie" | "loss" | "stopped" | "fire";
  attacker_retreats: boolean;
  /** It has left its hex, by retreat or elimination. */
  defender_retreats: boolean;
}

export interface Forecast {
  outcomes: Outcome[];
  shots: Shot[];
  /** As things stand before any shot. */
  melee: { attacker: MeleeSide; defender: MeleeSide } | null;
}

/**
 * The reply to {cmd: "odds", action, after?}. With `after`, a move, they are the odds if the unit arrives unhit.
 * While the defender's order is hidden `by_order` has a forecast for each, and `outcomes` weighs them equally.
 */
export interface Odds extends Forecast {
  may_withdraw: boolean;
  by_order?: Partial<Record<Order, Forecast>>;
}
