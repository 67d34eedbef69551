// What the server sends for a game of Aigles. docs/aigles-format.md has the actions, refusals and warnings.
// Distances are whole paces, x east and y south. Facings are whole degrees clockwise from north. Times are in periods.
import type { BaseEvent, BaseScenario, BaseView, Refusal, SideId, Text } from "../../protocol";

export type Point = [number, number];
export type Arm = "infantry" | "light-cavalry" | "heavy-cavalry" | "foot-artillery" | "horse-artillery";
export type Status = "guard" | "elite" | "veteran" | "regular" | "semi-regular" | "militia" | "irregular";
export type Formation = "line" | "column" | "march-column" | "square" | "open-order" | "limbered" | "unlimbered";
export type Cohesion = "formed" | "disorganised" | "unformed" | "disordered";
export type Face = "front" | "right" | "rear" | "left";
export type Weapon = "musket" | "canister" | "shot";
/** `plain` is a charge that is not effective, or a counter-charge. */
export type Impetus = "none" | "plain" | "effective";
export type Nerve = "steady" | "halt" | "retreat" | "rout" | "flight";
export type OrderKind = "attack" | "support" | "defend" | "march" | "retire";
export type ReactionKind = "counter-charge" | "evade" | "continue";
/** A player's markers. Each is also the first word of its action. */
export type MarkerKind =
  "hold" | "advance" | "charge" | "rest" | "forced-march" | "form" | "fall-back" | "turn" | ReactionKind;
/** The moves that the rules compel. `recoil` is an attacker retiring from a melee. */
export type Compulsion = "retreat" | "rout" | "pursue" | "recoil";
export type Preset = "ask" | "hold" | "square" | ReactionKind;

/** A footprint: `x` and `y` are its centre. */
export interface Pose {
  x: number;
  y: number;
  facing: number;
  width: number;
  depth: number;
}

export interface Table {
  width: number;
  depth: number;
  areas: { kind: "woods" | "village" | "marsh" | "vineyard" | "water" | "hill"; points: Point[]; height: number }[];
  lines: { kind: "road" | "stream" | "river"; points: Point[]; width: number }[];
  labels: { text: Text; at: Point; kind: "town" | "village" | "hill" | "water" | "note"; angle: number }[];
  bridges: Point[];
}

export interface PieceSpec {
  id: string;
  side: SideId;
  name: Text;
  /** Fits a tag. */
  short: Text;
}

export interface UnitSpec extends PieceSpec {
  brigade: string | null;
  arm: Arm;
  status: Status;
  /** It may use open order. */
  light: boolean;
  drill: "a" | "b";
  /** At full strength. */
  men: number;
  figures: number;
  traits: string[];
  points: number;
  arrives: number;
  /** As it starts or arrives. */
  pose: Pose;
  formation: Formation;
}

export interface OfficerSpec extends PieceSpec {
  at: Point;
  charisma: number;
  command: number;
  range: number;
  /** The units that he may give orders to. */
  units: string[];
  arrives: number;
}

export interface Scenario extends BaseScenario {
  rules: "aigles";
  options: { reaction: "charged" | "all"; rider_ratio: "as-written" | "inverted" };
  table: Table;
  /** The tables in force, with the keys of the rules file. */
  tables: Record<string, Record<string, unknown>>;
  traits: Record<string, Text>;
  brigades: (PieceSpec & { units: string[] })[];
  units: UnitSpec[];
  officers: OfficerSpec[];
  objectives: { id: string; name: Text; at: Point; radius: number; points: number }[];
}

export interface Marker {
  kind: MarkerKind | Compulsion;
  target?: string;
  formation?: Formation;
  /** The rest is for the unit's own side alone. */
  to?: Point;
  facing?: number;
  through?: boolean;
  defy?: boolean;
}

export interface Order {
  kind: OrderKind;
  place: Point | null;
  friend: string | null;
}

export interface UnitState extends Pose {
  /** Only a unit that is `present` is drawn. */
  presence: "awaited" | "present" | "fled" | "destroyed";
  men: number;
  figures: number;
  /** Figures in the front rank, or in one face of a square; gun models abreast for a battery. */
  files: number;
  formation: Formation;
  cohesion: Cohesion;
  fatigue: number;
  changing: { to: Formation; left: number } | null;
  caught: boolean;
  halted: boolean;
  force_marching: boolean;
  compelled: Compulsion | null;
  /** The enemies that it is in melee with, and on which of its own faces. */
  melee: { enemy: string; face: Face; rounds: number }[];
  /** Null when it has none, and for the enemy's until they are turned over. */
  marker: Marker | null;
}

export interface FireArc {
  /** On each side of straight ahead, from the ends of the front. */
  arc: number;
  /** A square fires from any one face. */
  all_round: boolean;
  bands: { weapon: Weapon; range: number; factor: number }[];
}

/** What only a unit's own side knows, and what it may do now. */
export interface OwnUnit {
  /** It takes a marker now or, between the halves, a reaction. */
  free: boolean;
  order: Order;
  /** An order on its way; `fresh` if it was sent this period. */
  message: { officer: string; order: Order; fresh: boolean } | null;
  preset: Preset;
  presets: Preset[];
  /** Between the halves: who charges it, its chosen reaction, and what it does if given none. */
  charged_by: string | null;
  reaction: Marker | null;
  default_reaction: Marker | null;
  kinds: MarkerKind[];
  /** For a free unit, why each other kind is refused. With the code `against-order` it may still try, by `defy`. */
  refused: Partial<Record<MarkerKind, Refusal>>;
  /** Whom it may charge or counter-charge. */
  targets: string[];
  /** The formations that it may take, and how long each needs. */
  forms: Partial<Record<Formation, number>>;
  /** A period's move on open ground. */
  reach: Record<"advance" | "charge" | "forced-march" | "fall-back", number>;
  fire: FireArc | null;
}

export interface OfficerState {
  /** Null until he arrives. */
  at: Point | null;
  /** These three are for his own side alone. */
  to?: Point | null;
  with?: string | null;
  orders_left?: number;
}

export interface View extends BaseView {
  phase: "markers" | "reaction" | "over";
  units: Record<string, UnitState>;
  /** Empty for a spectator. */
  own: Record<string, OwnUnit>;
  officers: Record<string, OfficerState>;
  objectives: Record<string, { holder: SideId | null }>;
  /** An army breaks when `men_gone` reaches `breaks_at`. */
  points: Record<SideId, { objectives: number; units: number; men: number; men_gone: number; breaks_at: number }>;
}

export interface Modifier {
  cause:
    | "moved"
    | "disorganised"
    | "unformed"
    | "disordered"
    | "dense-target"
    | "open-order-target"
    | "flank"
    | "light-cover"
    | "hard-cover"
    | "charge"
    | "effective-charge"
    | "higher-ground"
    | "status"
    | "fatigue"
    | "lost-melee"
    | "beaten-by-cavalry"
    | "losses"
    | "threat-behind"
    | "sheltered"
    | "attack-order"
    | "charisma"
    | "closing-fire"
    | "command"
    | "distance"
    | "trait";
  value: number;
  trait?: string;
}

/** Men lost = figures × (factor + modifiers + one die) ÷ divisor × percent ÷ 100. */
export interface Strike {
  unit: string;
  target: string;
  figures: number;
  factor: number;
  modifiers: Modifier[];
  divisor: number;
  percent: number;
}

export type Trial =
  | "charging"
  | "charged"
  | "closing-fire"
  | "lost-melee"
  | "tied-melee"
  | "weakened"
  | "friend-routed"
  | "first-fire"
  | "heavy-fire"
  | "rally"
  | "against-order";

export type Obstacle = "friend" | "refusal" | "enemy" | "water" | "woods" | "edge";

export interface PeriodEvent extends BaseEvent {
  turn: number;
  /** The six phases of A3. */
  stage: "markers" | "reveal" | "movement" | "fire" | "melee" | "morale";
  /** How far through the period's movement, 0 to 1. */
  at: number;
  /** The side of `unit` or `officer`, or the side that acts. */
  side: SideId | null;
}

/** Events come in the order of play. A `cohesion` is the unit's state afterwards. `luck` is in men. */
export type GameEvent = PeriodEvent &
  (
    | { type: "period" }
    | { type: "arrive"; piece: string; pose: Pose }
    | { type: "sealed" }
    // The table as the period starts, with the markers turned over: all that an animation needs to begin from.
    | { type: "reveal"; units: Record<string, UnitState>; officers: Record<string, OfficerState> }
    | { type: "pivot"; unit: string; from: number; to: number }
    // Five evenly timed frames for each piece that moved or changed shape. What befell them follows, timed by `at`.
    | { type: "half"; half: 1 | 2; units: Record<string, Pose[]>; officers: Record<string, Point[]> }
    | { type: "reaction"; unit: string; marker: Marker }
    | { type: "change"; unit: string; to: Formation; periods: number }
    // It is formed again. With `no_room` it has had to keep its old formation.
    | { type: "formed"; unit: string; formation: Formation; no_room: boolean }
    | {
        type: "cohesion";
        unit: string;
        cause: "forced-march" | "fell-short" | "ground" | "slope" | "evaded" | "melee" | "pursuit";
        cohesion: Cohesion;
      }
    | { type: "blocked"; unit: string; obstacle: Obstacle; other: string | null }
    | { type: "pass-through"; unit: string; crossed: string; cohesion: Cohesion; crossed_cohesion: Cohesion }
    // A7.5: it was left among `other`, a friend. The second half's last frame has where it went.
    | { type: "make-room"; unit: string; other: string; paces: number }
    // `face` is the target's; `straight` is how long a charge had run straight.
    | { type: "contact"; unit: string; target: string; face: Face; impetus: Impetus; straight: number }
    | { type: "caught"; unit: string; enemy: string; formation: Formation; cohesion: Cohesion }
    // `rule` is A9.1 or A9.2, or the exception that spares it.
    | {
        type: "enter-melee";
        unit: string;
        cavalry: string;
        riders: number;
        figures: number;
        gap: number;
        cohesion: Cohesion;
      }
    | ({
        type: "fire";
        weapon: Weapon;
        range: number;
        /** At a charger, just before contact. */
        closing: boolean;
        from: Point;
        to: Point;
        dice: number[];
        lost: number;
      } & Strike)
    | ({ type: "blow"; round: number; dice: number[]; lost: number } & Strike)
    // After the fire or the blows that caused it. `men` and `figures` are what is left.
    | { type: "loss"; unit: string; lost: number; men: number; figures: number }
    // Each of `units` gains one fatigue.
    | { type: "melee"; units: string[]; lost: Record<SideId, number>; loser: SideId | null }
    // A charger's roll would betray its order, so others get no dice, no modifiers and a null total.
    | {
        type: "morale";
        unit: string;
        causes: Trial[];
        dice: number[];
        modifiers: Modifier[];
        total: number | null;
        result: Nerve;
        cohesion: Cohesion;
      }
    | { type: "compelled"; unit: string; kind: Compulsion }
    | { type: "removed"; unit: string; fate: "flight" | "left-table" | "wiped-out" | "guns-abandoned" | "ridden-down" }
    | { type: "rest"; unit: string; fatigue: number }
    // For its own side alone.
    | {
        type: "transmission";
        officer: string;
        units: string[];
        order: Order;
        dice: number[];
        modifiers: Modifier[];
        needed: number;
        success: boolean;
      }
    | { type: "objective"; objective: string; points: number }
    | { type: "end"; reason: "last-turn" | "broken"; broken: SideId[] }
  );

/** Shaped like a refusal; docs/aigles-format.md lists the codes. */
export type Warning = Refusal;

export interface UnitPreview {
  marker: Marker | null;
  /** From where it stands, a frame for each eighth of a period. */
  path: Pose[];
  end: Pose;
  formation: Formation;
  cohesion: Cohesion;
  /** This marker's move for a period, on open ground. */
  reach: number;
  /** It gets to its destination or facing in this period. */
  arrives: boolean;
  /** What is left to run of a change of formation as the period's movement starts, and where it will then stand. */
  change: { periods: number; pose: Pose } | null;
  contact: { target: string; face: Face; impetus: Impetus; at: number } | null;
  /** `effective_from` is where the middle of its front will be once it has run straight for a half-period. */
  charge: { distance: number; effective_from: Point | null } | null;
  /** From `end`. Null if it could not fire this period. */
  fire: FireArc | null;
  /** What it could fire at from `end`, nearest first, with the men that each would lose on average. */
  shots: (Strike & { weapon: Weapon; range: number; from: Point; to: Point; expected: number })[];
  warnings: Warning[];
}

/**
 * The reply to {cmd: "preview", action?}: the side's markers so far, and those of `action`, played against an enemy who
 * stands still. It has each of the side's units on the table.
 */
export interface Preview {
  units: Record<string, UnitPreview>;
}

/** The reply to {cmd: "group", brigade | units, x, y, facing?} and to {cmd: "repeat"}. */
export interface Proposal {
  /** All of `actions` as one; empty if there are none. */
  action: string;
  actions: string[];
  skipped: { unit: string; refusal: Refusal }[];
}
