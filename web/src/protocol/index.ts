// What the server sends for any game. Each game's own types.ts adds the rest.

/** By language code. Empty when the scenario gives none. */
export type Text = Record<string, string>;
export type SideId = string;

export interface SideLabel {
  id: SideId;
  name: Text;
  briefing: Text;
  /** Stripe colours as #rrggbb; may be empty. */
  flag: string[];
  stripes: "vertical" | "horizontal";
}

export interface About {
  name: Text;
  date: Text;
  briefing: Text;
  history: Text;
  estimates: Text;
  sources: { title: string; url: string }[];
  /** Minutes after midnight. */
  starts_at: number | null;
  minutes_per_turn: number;
  sides: [SideLabel, SideLabel];
}

export interface BaseScenario {
  rules: string;
  about: About;
  turns: number;
  /** The values in force. */
  options: Record<string, unknown>;
}

export interface BaseView {
  turn: number;
  phase: string;
  to_act: SideId[];
  actions: string[];
  score: Record<SideId, number>;
  /** A side id or "draw". */
  result: string | null;
  resigned: SideId | null;
  can_undo: boolean;
  /** This viewer may ask for a take-back now. */
  can_take_back?: boolean;
  /** `side` asks for one, which would withdraw this viewer's events after `since`. */
  take_back?: { side: SideId; since: number } | null;
}

export interface BaseEvent {
  type: string;
  /** Such as "C7.5"; empty for `undo` and `resign`. */
  rule: string;
  seq: number;
  dice?: number[];
  /** For each side that could inflict losses with this roll: what the odds promised, and what came of it. */
  luck?: { side: SideId; expected: number; actual: number }[];
}

export type MatchEvent = BaseEvent & { side: SideId } & (
    | { type: "undo"; undone: number }
    | { type: "resign" | "ask-take-back" | "decline-take-back" | "accept-take-back" }
  );

export interface TableSeat {
  /** "human", "open" or a computer player. */
  player: string;
  name: string | null;
  ready: boolean;
  /** A person holds it, even while the computer plays for him. */
  person: boolean;
  /** The computer has played some of that person's moves. */
  minded: boolean;
  /** How often it has asked the computer's advice. */
  advised: number;
  /** How often the computer ran out of time here, and played the lieutenant's move. */
  overruns: number;
}

export interface Rematch {
  id: string;
  /** Who offered it, or who called it off. */
  by: SideId;
  state: "offered" | "accepted" | "declined";
  /** Each player's side there, by his side here. */
  sides: Record<SideId, SideId>;
}

/** What is public about a game, beside its position. */
export interface Table {
  revision: number;
  started: boolean;
  seats: Record<SideId, TableSeat>;
  dice: { commitment: string; contributions: Record<SideId, string | null> } | null;
  rematch: Rematch | null;
  /** Two people may ask the computer for hints. */
  advice: boolean;
  /** It came from a file or from the lab. */
  imported: boolean;
  /** It began as another game did. */
  branched: boolean;
  /** When the server last went back to a backup, in seconds since 1970. */
  restored: number | null;
}

/** The server went back to a backup, in which the game stood at this viewer's `seq`. */
export interface Restore {
  /** In seconds since 1970. */
  time: number;
  seq: number;
}

export interface Message {
  /** From 1. */
  number: number;
  side: SideId;
  text: string;
  /** In seconds since 1970. */
  time: number;
  spectators: boolean;
}

/** How far a player has followed the game, and the chat. */
export interface Seen {
  seq: number;
  chat: number;
  /** The table's. */
  revision?: number;
}

type Answer = "ask" | "hold" | "withdraw";

/** What Caricat's cavalry does when attacked. `units` overrides `cavalry`. */
export interface Instructions {
  cavalry: Answer;
  units: Record<string, Answer>;
}

/** The next roll that an action wants from players who roll their own dice. */
export type Needs = {
  count: number;
  sides: number;
  purpose: string;
  /** Whose roll it is, for which piece, and against which. */
  side?: SideId | null;
  piece?: string | null;
  target?: string | null;
  /** How the dice, with `modifier`, must stand to `score`. */
  goal?: "at-least" | "at-most" | "each-at-least" | null;
  score?: number | null;
  modifier?: number;
};

/** An action that has been answered about its dice. It must be finished, with these first. */
export interface Bound {
  action: string;
  dice: number[];
  needs: Needs | null;
}

/** What the server keeps for one seat, whichever device it plays from. All null for a spectator. */
export interface SeatState {
  seen: Seen | null;
  instructions: Instructions | null;
  bound: Bound | null;
}

export interface Refusal {
  rule: string;
  code: string;
  /** `unit`, `target` and `leader` are English names; the same key with `_id` holds the id. */
  args: Record<string, string>;
}

export interface ErrorReply {
  error: string;
  refusal?: Refusal;
  code?: string;
  needs?: Needs;
  bound?: Bound | null;
}

/** The reply to the query {cmd: "why", action}. */
export type Why = { allowed: true } | ({ allowed: false } & ErrorReply);

export interface TimelineStep {
  seq: number;
  turn: number;
  side: SideId | null;
  score: Record<SideId, number>;
}
