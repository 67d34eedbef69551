// What a game gives the rest of the client. Two things go by its id and need no entry here: its messages, in
// games/ID/messages, and its rule books, in docs/rules/ID.LANGUAGE.md.

import type { ComponentType, VNode } from "preact";
import type { Pace } from "../base/motion";
import type { Session } from "../client/session";
import type { BaseScenario, Listing } from "../protocol";
import type { Armies } from "./armies";
import type { GameEditor } from "./editor";
import type { LabAdapter } from "./lab";
import type { PrintAdapter } from "./print";
import type { ReplayAdapter } from "./replay-adapter";

/** Named by the messages "ID.option.KEY", "ID.option.KEY.help" and, for each choice, "ID.option.KEY.CHOICE". */
export interface StartOption {
  key: string;
  rule: string;
  /** Without them it is a switch. */
  choices?: string[];
  /** The scenario's own words, in place of the help message. */
  help?: string;
}

/** A guided battle: a built-in scenario, the computer player to face there, and the battle to go on to. */
export interface Lesson {
  scenario: string;
  opponent: string;
  sequel: string;
}

/**
 * A way to play that has a page of its own, in place of the play screen and the replay. The list of
 * saved games describes it with the messages "RULES.title" and "RULES.turn".
 */
export interface OwnPage {
  /** What the server gives as the `rules` of such a game. */
  rules: string;
  page(): Promise<(props: { id: string }) => VNode>;
  /** Its card on the start page. */
  Entrance: ComponentType<{ listings: Listing[] }>;
}

/** By the name under which each is stored, whether a value from a file is one that it can have. */
export type Preferences = Record<string, (value: unknown) => boolean>;

/** A method, so that a game may ask for its own kind of scenario. */
type MakeReplayAdapter<S> = { make(scenario: S, pace: Pace): ReplayAdapter }["make"];

type ArmiesOf<S> = { of(scenario: S): Armies }["of"];

/** It is part of the first load, so whatever is large comes through `import()`. */
export interface GameModule<S extends BaseScenario = BaseScenario> {
  /** Its scenarios' `rules`. */
  id: string;
  /** What its rule numbers start with. */
  ruleLetter: string;
  screen(): Promise<ComponentType<{ session: Session }>>;
  /** It may show only the heart of the field, unless it is asked for the whole. */
  thumbnail(): Promise<ComponentType<{ scenario: BaseScenario; whole?: boolean }>>;
  replay(): Promise<MakeReplayAdapter<S>>;
  /** A game that lacks it has no teams. */
  armies?(): Promise<ArmiesOf<S>>;
  lesson?: Lesson;
  ownPages?: OwnPage[];
  /** Those of its own that go into a file of everything. */
  preferences?: Preferences;
  options(scenario: S): StartOption[];
  /** Whether two players at one screen need a curtain between their goes, whatever its zones and events. */
  keepsSecrets(scenario: S): boolean;
  /** In the reader's language, for refusals. */
  pieceName(scenario: S, id: string): string | undefined;
  /** Of a kind of the designer's own. */
  terrainName(scenario: S, id: string): string | undefined;
  /** By the id that the shared rules, or the game's own events, give it. */
  objectiveName(scenario: S, id: string): string | undefined;

  /** The key under which a scenario, and the server's defaults, hold its house numbers. */
  numbers: string;
  /** Prefixes of the messages that name those numbers, where "ID-editor.PATH" does not. The first that has the key wins. */
  numberWords: string[];
  /** A game that lacks one of these does not offer it. Their messages are in the areas ID-editor, ID-print and ID-lab. */
  editor?(): Promise<GameEditor>;
  print?(): Promise<PrintAdapter>;
  lab?(): Promise<LabAdapter>;
}
