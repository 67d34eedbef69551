// The games that the client can show, by a scenario's `rules`.
import type { ComponentType } from "preact";
import type { Pace } from "../base/motion";
import type { Session } from "../client/session";
import type { Projector } from "../game-api/replay-adapter";
import { aigles } from "../games/aigles/module";
import { caricat } from "../games/caricat/module";
import type { BaseScenario } from "../protocol";

/** Named by the messages "RULES.option.KEY", "RULES.option.KEY.help" and, for each choice, "RULES.option.KEY.CHOICE". */
export interface StartOption {
  key: string;
  rule: string;
  /** Without them it is a switch. */
  choices?: string[];
  /** The scenario's own words, in place of the help message. */
  help?: string;
}

/** A method, so that a game may ask for its own kind of scenario. */
type Projection<S> = { make(scenario: S, pace: Pace): Projector }["make"];

/** Loaded with the start page, so whatever is large comes through `import()`. */
export interface Game<S extends BaseScenario = BaseScenario> {
  /** What its rule numbers start with. */
  ruleLetter: string;
  /** The key under which a scenario, and the server's defaults, hold its house numbers. */
  numbers: string;
  screen(): Promise<ComponentType<{ session: Session }>>;
  thumbnail(): Promise<ComponentType<{ scenario: BaseScenario }>>;
  projector(): Promise<Projection<S>>;
  /** Its guided battle: a built-in scenario, the computer player to face there, and the battle to go on to. */
  lesson?: { scenario: string; opponent: string; sequel: string };
  options(scenario: S): StartOption[];
  /** Whether two players at one screen need a curtain between their goes. */
  keepsSecrets(scenario: S): boolean;
  /** In the reader's language, for refusals. */
  pieceName(scenario: S, id: string): string | undefined;
}

export const games: Record<string, Game> = {
  caricat,
  aigles,
};
