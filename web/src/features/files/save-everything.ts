// Gathers all that this browser holds into one file.

import { local, moment, t } from "../../base/messages";
import { ApiError, hasStatus } from "../../client/connection";
import { fileOf } from "../../client/game-file";
import { tests } from "../../client/lab-tests";
import { summarise } from "../../client/routes";
import { type SavedGame, savedGames } from "../../client/saved-games";
import { fetchScenario } from "../../client/scenarios/api";
import { type MyScenario, myScenarios } from "../../client/scenarios/my-scenarios";
import { unsavedWork } from "../../client/scenarios/unsaved";
import { ownPageFor } from "../../game-api/registry";
import type { MissingSummary, Summary } from "../../protocol";
import { ArchiveWriter } from "./archive";
import { seatIn } from "./games";
import { fileOfTest } from "./lab-tests";
import { chosenPreferences } from "./preferences";
import { FileProblem } from "./problems";
import type { Report, Result } from "./report";
import { digestOf, draftOf, keptScenario, type ScenarioFile, titleOf } from "./scenarios";

const SAVED: Result = { outcome: "saved" };

function nameOf(summary: Summary | MissingSummary, { opened }: SavedGame): string {
  if ("error" in summary) return t("files.unnamed.game", { time: moment(opened) });
  const kind = ownPageFor(summary.rules) ? [t(`${summary.rules}.title`)] : [];
  return [local(summary.about.name), ...kind, moment(summary.changed * 1000)].join(" · ");
}

class Gathering {
  readonly archive = new ArchiveWriter();
  /** By id, those that are in the file. */
  private readonly scenarios = new Map<string, { path: string; name: string; revision: number }>();

  constructor(private readonly report: Report) {}

  async addScenario(mine: MyScenario): Promise<void> {
    const line = { kind: "scenario" as const, name: t("files.unnamed.scenario", { time: moment(mine.edited) }) };
    let kept: ScenarioFile | undefined;
    await this.report.attempt(line, async () => {
      const { file, name, revision } = await keptScenario(mine).catch((error) => {
        throw hasStatus(error, 404) ? new FileProblem("lost") : error;
      });
      kept = file;
      this.scenarios.set(mine.id, { path: this.archive.add({ kind: "scenario", name }, file), name, revision });
      return { ...SAVED, name };
    });
    for (const work of unsavedWork(mine.id)) {
      const item = { kind: "draft" as const, name: titleOf(work.document) };
      this.report.total.value++;
      await this.report.attempt(item, async () => {
        const draft = await draftOf(work, kept);
        if (kept && digestOf(draft) === digestOf(kept)) return undefined;
        this.archive.add(item, draft);
        return SAVED;
      });
    }
  }

  addGame(game: SavedGame, summary: Summary | MissingSummary): Promise<void> {
    const item = { kind: "game" as const, name: nameOf(summary, game) };
    return this.report.attempt(item, async () => {
      if ("error" in summary)
        throw summary.status === 404 ? new FileProblem("lost") : new ApiError(summary.status, summary);
      try {
        this.archive.add({ ...item, scenario: this.scenarios.get(game.scenario ?? "")?.path }, await fileOf(game.id));
        return SAVED;
      } catch (error) {
        // Somebody else has a seat in it, or it is still waiting to start.
        if (!hasStatus(error, 409)) throw error;
        this.archive.add({ ...item, kind: "seat" }, seatIn(game, summary));
        return { outcome: "linked", kind: "seat" };
      }
    });
  }

  async addTests(): Promise<void> {
    for (const test of tests.peek()) {
      const own = this.scenarios.get(test.scenario);
      await this.report.attempt({ kind: "test", name: own?.name ?? test.scenario }, async () => {
        const other = own
          ? undefined
          : await fetchScenario(test.scenario).catch((error) => {
              if (!hasStatus(error, 404)) throw error;
            });
        // The lab has no page for the test of a scenario that has been deleted.
        const file = (own ?? other) && (await fileOfTest(test, (own ?? other)?.revision, !!own));
        if (!file) return undefined;
        const name = own?.name ?? titleOf(other?.document ?? {});
        this.archive.add({ kind: "test", name, scenario: own?.path }, file);
        return { ...SAVED, name };
      });
    }
  }

  addPreferences(): Promise<void> {
    const item = { kind: "preferences" as const, name: "" };
    return this.report.attempt(item, async () => {
      const chosen = chosenPreferences();
      if (Object.keys(chosen).length === 0) return undefined;
      this.archive.add(item, chosen);
      return SAVED;
    });
  }
}

/** Gives no file if it is stopped, or if there is nothing to put in one: a part could be mistaken for the whole. */
export async function saveEverything(report: Report): Promise<Blob | undefined> {
  // The oldest go first, so that a restore leaves the lists in their order.
  const [scenarios, games] = [[...myScenarios.peek()].reverse(), [...savedGames.peek()].reverse()];
  report.total.value = scenarios.length + games.length + tests.peek().length + 1;
  const summaries = await summarise(games.map(({ id, tokens }) => ({ id, token: Object.values(tokens)[0] })));
  const gathering = new Gathering(report);
  for (const mine of scenarios) await gathering.addScenario(mine);
  for (const [place, game] of games.entries())
    await gathering.addGame(game, summaries[place] as Summary | MissingSummary);
  await gathering.addTests();
  await gathering.addPreferences();
  return report.stopped || gathering.archive.items.length === 0 ? undefined : gathering.archive.finish();
}
