// Adds what a file of everything holds to this browser. It changes nothing that is here.

import { hasStatus, persist } from "../../client/connection";
import type { ArchiveReader, Item } from "./archive";
import { restoreGame, restoreSeat } from "./games";
import { restoreTest } from "./lab-tests";
import { restorePreferences } from "./preferences";
import type { Report, Result } from "./report";
import { type Held, scenarioIn, Workshop } from "./scenarios";

/** A host takes only so many files at once, from all its users. */
const isBusy = (error: unknown): boolean => hasStatus(error, 429) && error.reply.code === "busy";

export async function restoreEverything(archive: ArchiveReader, report: Report): Promise<void> {
  const workshop = new Workshop();
  /** By their paths in the file. */
  const scenarios = new Map<string | undefined, Held>();
  const restore = async (item: Item): Promise<Result> => {
    const contents = archive.read(item);
    switch (item.kind) {
      case "scenario":
      case "draft": {
        const held = await workshop.take(scenarioIn(contents));
        scenarios.set(item.path, held);
        return { outcome: held.added ? "added" : "same" };
      }
      case "game":
        return restoreGame(contents, scenarios.get(item.scenario)?.id);
      case "seat":
        return restoreSeat(contents);
      case "test":
        return restoreTest(contents, scenarios.get(item.scenario));
      case "preferences":
        return restorePreferences(contents);
    }
  };
  report.total.value = archive.items.length;
  for (const item of archive.items) {
    await report.attempt(item, () => persist(() => restore(item), { again: isBusy, wanted: () => !report.stopped }));
  }
}
