// Games in files: their checks, and the seats of those that must stay on their server.

import { linkTo } from "../../base/links";
import { t } from "../../base/messages";
import { ApiError } from "../../client/connection";
import { flawIn } from "../../client/dice/verify";
import { addGame, type GameFile, holdsFile, kinOf } from "../../client/game-file";
import { summarise } from "../../client/routes";
import { type SavedGame, savedGame, saveGame } from "../../client/saved-games";
import { asString, asTable } from "../../client/scenarios/document";
import { ownPageFor } from "../../game-api/registry";
import type { GameRecord, Summary } from "../../protocol";
import { FileProblem } from "./problems";
import type { Result } from "./report";

/** What this browser finds wrong with the dice, without taking the host's word. */
function flawOf(record: object): string | null {
  try {
    const flaw = flawIn(record as GameRecord);
    return flaw && t(`dice.flaw.${flaw.kind}`, { entry: flaw.entry });
  } catch {
    // It is unfinished, and has no key; or a field is malformed, and the host will say which.
    return null;
  }
}

/** Throws a FileProblem for what is plainly no game. The host checks the rest. */
export function gameIn(contents: unknown): GameFile {
  const file = asTable(contents);
  if (!("format" in file && "scenario" in file)) throw new FileProblem("foreign");
  if (file.unfinished) throw new FileProblem("account");
  const flaw = flawOf(file);
  if (flaw) throw new FileProblem("altered", {}, flaw);
  return contents as GameFile;
}

/** Returns the new game's id. */
export const openAsNew = (file: GameFile, scenario?: string): Promise<string> =>
  addGame(file, { scenario, oneSeat: !!ownPageFor(file.rules) });

export async function restoreGame(contents: unknown, scenario?: string): Promise<Result> {
  const file = gameIn(contents);
  const kin = await kinOf(file);
  const outcome = kin?.standing ?? "added";
  if (!holdsFile(kin)) await openAsNew(file, scenario);
  return { outcome };
}

/** This browser's own way into a game that stays where it is. */
export function seatIn({ id, tokens, invitations = {} }: SavedGame, { table }: Summary): object {
  const unused = Object.entries(invitations).filter(([side]) => table.seats[side]?.player === "open");
  return { server: `${location.origin}${location.pathname}`, id, tokens, invitations: Object.fromEntries(unused) };
}

/** It may go into a link, or a request's path. */
const isPlain = (word: unknown): word is string => typeof word === "string" && /^[\w-]{1,64}$/.test(word);

const secretsIn = (table: unknown) =>
  Object.entries(asTable(table))
    .filter((entry): entry is [string, string] => isPlain(entry[1]))
    .slice(0, 2);

export async function restoreSeat(contents: unknown): Promise<Result> {
  const { id, server, tokens, invitations } = asTable(contents);
  const secrets = secretsIn(tokens).map(([, token]) => token);
  if (!isPlain(id) || secrets.length === 0) throw new FileProblem("damaged");
  const held = Object.values(savedGame(id)?.tokens ?? {});
  if (secrets.every((token) => held.includes(token))) return { outcome: "same" };
  for (const [place, reply] of (await summarise(secrets.map((token) => ({ id, token })))).entries()) {
    if ("error" in reply) {
      if (reply.status !== 404) throw new ApiError(reply.status, reply);
      const address = asString(server);
      const link = /^https?:\/\/[^\s#@]+$/.test(address) ? `${address}${linkTo.seat(id, secrets)}` : undefined;
      return { outcome: "elsewhere", link };
    }
    const unused = savedGame(id)?.invitations ?? Object.fromEntries(secretsIn(invitations));
    saveGame({ id, tokens: { [reply.side as string]: secrets[place] as string }, invitations: unused });
  }
  return { outcome: "added" };
}
