// Tells which of our files the user has chosen: a game, a scenario, or everything.

import { GAME_MEGABYTES, type GameFile } from "../../client/game-file";
import { request } from "../../client/routes";
import { check } from "../../client/scenarios/api";
import { rulesOf } from "../../client/scenarios/document";
import { gameFor } from "../../game-api/registry";
import { ArchiveReader, isZip, LIMITS } from "./archive";
import { gameIn } from "./games";
import { FileProblem, jsonIn } from "./problems";
import type { ScenarioFile } from "./scenarios";

export type Opened = { archive: ArchiveReader } | { game: GameFile } | { scenario: ScenarioFile };

async function bytesOf(file: Blob): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new FileProblem("unreadable");
  }
}

function textOf(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Text in another encoding still has a scenario's or a game's words in it, though UTF-16 puts a NUL after each letter.
    const letters = new TextDecoder("latin1").decode(bytes).replaceAll("\0", "");
    throw new FileProblem(/"format"|\brules\s*=/.test(letters) ? "encoding" : "foreign");
  }
}

async function scenarioFrom(text: string): Promise<ScenarioFile> {
  const { document } = /\brules\s*=/.test(text)
    ? await request("workshop/read", undefined, { text })
    : { document: null };
  if (!document || !gameFor(rulesOf(document))?.editor) throw new FileProblem("foreign");
  // As the editor would keep it, so that it is known again.
  return { text: (await check(document)).text ?? text, tracing: null };
}

/** Throws a FileProblem for any other. It goes by what is in the file, since a phone or a mailer may change its name. */
export async function openFile(file: Blob): Promise<Opened> {
  const zipped = isZip(await bytesOf(file.slice(0, 4)));
  const megabytes = zipped ? LIMITS.megabytes : GAME_MEGABYTES;
  if (file.size > megabytes * 2 ** 20) throw new FileProblem("large", { megabytes });
  const bytes = await bytesOf(file);
  if (zipped) return { archive: new ArchiveReader(bytes) };
  const text = textOf(bytes);
  if (!text.trimStart().startsWith("{")) return { scenario: await scenarioFrom(text) };
  const contents = jsonIn(text);
  if (contents === undefined) throw new FileProblem("damaged");
  return { game: gameIn(contents) };
}
