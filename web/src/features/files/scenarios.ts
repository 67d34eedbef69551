// The workshop's scenarios in files. Each is its text and its tracing, and is known again by them.

import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { local, t } from "../../base/messages";
import { hasStatus } from "../../client/connection";
import { request } from "../../client/routes";
import { check, fetchScenario, type ScenarioKey } from "../../client/scenarios/api";
import { asTable, asText, type TomlTable } from "../../client/scenarios/document";
import type { Tracing } from "../../client/scenarios/draft";
import { myScenarios, rememberScenario } from "../../client/scenarios/my-scenarios";
import { type Unsaved, unsavedWork } from "../../client/scenarios/unsaved";
import { FileProblem } from "./problems";

export interface ScenarioFile {
  text: string;
  tracing: Tracing | null;
}

export const titleOf = ({ name }: TomlTable): string => local(asText(name)) || t("files.untitled");

const PLACEMENT = ["x", "y", "width", "ratio", "angle", "opacity"] as const;

export const digestOf = ({ text, tracing }: ScenarioFile): string =>
  bytesToHex(sha256(JSON.stringify([text, tracing?.image, ...PLACEMENT.map((field) => tracing?.[field])])));

/** As the host has it. */
export async function keptScenario({ id, token }: ScenarioKey) {
  const { text, document, revision } = await fetchScenario(id);
  const { tracing } = await request(`scenarios/${id}/tracing`, token);
  return { file: { text: text ?? "", tracing: tracing as Tracing | null }, name: titleOf(document), revision };
}

/** A draft has a tracing of its own only if that has changed. */
export async function draftOf({ document, tracing }: Unsaved, kept?: ScenarioFile): Promise<ScenarioFile> {
  const { text } = await check(document);
  return { text: text ?? "", tracing: tracing === undefined ? (kept?.tracing ?? null) : tracing };
}

export function scenarioIn(contents: unknown): ScenarioFile {
  const { text, tracing = null } = asTable(contents);
  const picture = asTable(tracing);
  // Any other address would have the editor fetch from a stranger.
  const isPicture =
    String(picture.image).startsWith("data:") && PLACEMENT.every((key) => Number.isFinite(picture[key]));
  if (typeof text !== "string" || (tracing !== null && !isPicture)) throw new FileProblem("damaged");
  return { text, tracing: tracing as Tracing | null };
}

/** A scenario that this browser may edit. */
export interface Held {
  id: string;
  revision: number;
}

/** What the host has lost or cannot read is not here. */
function unlessLost(error: unknown): undefined {
  if (!hasStatus(error, 400, 403, 404, 413, 500)) throw error;
}

async function surveyWorkshop(): Promise<(Held & { digest: string })[]> {
  const found = [];
  for (const mine of myScenarios.peek()) {
    const kept = await keptScenario(mine).catch(unlessLost);
    if (!kept) continue;
    const files: (ScenarioFile | undefined)[] = [kept.file];
    for (const work of unsavedWork(mine.id)) files.push(await draftOf(work, kept.file).catch(unlessLost));
    for (const file of files) if (file) found.push({ id: mine.id, revision: kept.revision, digest: digestOf(file) });
  }
  return found;
}

/** Takes in the scenarios of one file. */
export class Workshop {
  /** Each answers for one scenario of the file, so that twins stay two. */
  private unclaimed?: Awaited<ReturnType<typeof surveyWorkshop>>;

  /** Adds it, unless this browser has the very same. */
  async take(file: ScenarioFile): Promise<Held & { added: boolean }> {
    this.unclaimed ??= await surveyWorkshop();
    const digest = digestOf(file);
    const twin = this.unclaimed.find((one) => one.digest === digest);
    this.unclaimed = this.unclaimed.filter((one) => one !== twin);
    if (twin) return { ...twin, added: false };
    const created = await request("scenarios", undefined, file);
    rememberScenario(created);
    return { id: created.id, revision: created.revision, added: true };
  }
}
