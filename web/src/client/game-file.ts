// A game to and from a file. docs/records.md has the format.

import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import type { GameRecord, GameFile as HostsFile, RecordEntry } from "../protocol";
import { hasStatus } from "./connection";
import { bringRead, readIn } from "./lesson-progress";
import { request, Seat } from "./routes";
import { type SavedGame, savedGame, savedGames, saveGame } from "./saved-games";
import { asList, asString } from "./scenarios/document";

/** What a browser adds to the host's file. */
interface BrowsersPart {
  /** The same in every file of one game, wherever it has moved to. */
  origin: string;
  /** The steps of its lesson that have been read. */
  lesson: string[];
}

export type GameFile = (HostsFile | GameRecord) & { browser?: Partial<BrowsersPart> };

/** The most that a host takes. */
export const GAME_MEGABYTES = 8;

const digestOf = (text: string): string => bytesToHex(sha256(text)).slice(0, 32);

/** Not the id itself, with which whoever got the file could watch the game that stays. */
const originOf = (id: string, held = savedGame(id)): string => held?.origin ?? digestOf(id);

const originIn = ({ browser, key, hash }: GameFile): string =>
  asString(browser?.origin).slice(0, 64) || digestOf(`${key} ${hash}`);

/** Through the seats that this browser holds. The host refuses while somebody else has secrets in the game. */
export async function fileOf(id: string): Promise<GameFile> {
  const [token, other_token] = Object.values(savedGame(id)?.tokens ?? {});
  const file = await new Seat(id, token).request("/save", { other_token });
  return { ...file, browser: { origin: originOf(id), lesson: readIn(id) } };
}

/** How the game in a file stands to another state of it. */
export type Standing = "same" | "earlier" | "later" | "different";

/** A record is only ever added to. Moving it changes where its dice are said to come from, and drops its restores. */
function stepsOf({ opening, entries }: GameFile): string[] {
  const played = (asList(entries) as (RecordEntry | null)[]).filter((entry) => entry?.action !== "restore");
  const steps: (Partial<RecordEntry> | null)[] = [opening, ...played];
  return steps.map((step) => JSON.stringify([step?.side, step?.action, step?.dice]));
}

export function standingOf(file: GameFile, other: GameFile): Standing {
  const [ours, theirs] = [stepsOf(file), stepsOf(other)];
  const parts = ours.some((step, place) => place < theirs.length && step !== theirs[place]);
  if (parts || file.scenario !== other.scenario) return "different";
  if (ours.length === theirs.length) return "same";
  return ours.length < theirs.length ? "earlier" : "later";
}

/** A game that this browser holds, and how a file stands to it. */
export interface Kin {
  id: string;
  standing: Standing;
}

const CLOSEST_FIRST: Standing[] = ["same", "earlier", "later", "different"];

/** Of the games here that began as the file's did, the one that is closest to it. */
export async function kinOf(file: GameFile): Promise<Kin | undefined> {
  const origin = originIn(file);
  const found: Kin[] = [];
  for (const { id } of savedGames.peek().filter((held) => originOf(held.id, held) === origin)) {
    try {
      found.push({ id, standing: standingOf(file, await fileOf(id)) });
    } catch (error) {
      // A game that the host has lost, or no longer opens for this browser, is not here.
      if (!hasStatus(error, 403, 404, 409, 500)) throw error;
    }
  }
  return found.sort((a, b) => CLOSEST_FIRST.indexOf(a.standing) - CLOSEST_FIRST.indexOf(b.standing))[0];
}

/** Whether the game here holds all that the file does. */
export const holdsFile = (kin?: Kin): kin is Kin => kin?.standing === "same" || kin?.standing === "earlier";

interface Arrival extends Pick<SavedGame, "scenario"> {
  /** It is played from the first seat alone. */
  oneSeat?: boolean;
}

/** Has the host replay the file as a new game, and keeps its seats. Returns its id. */
export async function addGame(file: GameFile, { scenario, oneSeat }: Arrival = {}): Promise<string> {
  const { browser, ...record } = file;
  const { id, tokens, sides } = await request("games", undefined, { record });
  const kept = Object.entries(tokens).filter(([side]) => !oneSeat || side === sides[0]);
  saveGame({ id, tokens: Object.fromEntries(kept), scenario, origin: originIn(file) });
  const read = asList(browser?.lesson).filter((step): step is string => typeof step === "string" && step.length < 100);
  if (read.length > 0) bringRead(id, read.slice(0, 200));
  return id;
}
