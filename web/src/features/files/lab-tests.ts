// The lab's tests in files: the choices on the form, and the run with its results.

import { hasStatus } from "../../client/connection";
import { keepTest, MOST_TESTS, type Plan, type Test, tests } from "../../client/lab-tests";
import { request } from "../../client/routes";
import { fetchScenario } from "../../client/scenarios/api";
import { alike, asList, asNumber, asString, asTable, asTables } from "../../client/scenarios/document";
import { FileProblem } from "./problems";
import type { Result } from "./report";
import type { Held } from "./scenarios";

/** `revision` is its scenario's now. Undefined if the host no longer has the run. */
export async function fileOfTest(
  test: Test,
  revision: number | undefined,
  inFile: boolean,
): Promise<object | undefined> {
  try {
    const run = await request(`lab/runs/${test.run}/saved`);
    return { scenario: inFile ? undefined : test.scenario, stale: test.revision !== revision, plan: test.plan, run };
  } catch (error) {
    if (!hasStatus(error, 404)) throw error;
  }
}

function planIn(contents: unknown): Plan {
  const { players, paired, games, seed, vary } = asTable(contents);
  const [first, second] = asList(players);
  return {
    players: [asString(first), asString(second)],
    paired: paired === true,
    games: asNumber(games),
    seed: asNumber(seed),
    vary: asTables(vary).map((one) => ({
      offer: asString(one.offer),
      key: asString(one.key),
      values: asString(one.values),
    })),
  };
}

/** A built-in battle, or somebody else's on this host. */
async function scenarioNamed(id: unknown): Promise<Held> {
  if (typeof id !== "string" || !/^[\w-]+$/.test(id)) throw new FileProblem("no-scenario");
  return fetchScenario(id).catch((error) => {
    throw hasStatus(error, 404) ? new FileProblem("no-scenario") : error;
  });
}

/** The lab shows one test of each scenario, and the one that is here stays. */
export async function restoreTest(contents: unknown, inFile?: Held): Promise<Result> {
  const file = asTable(contents);
  const plan = planIn(file.plan);
  const { id: scenario, revision } = inFile ?? (await scenarioNamed(file.scenario));
  const here = tests.peek().find((test) => test.scenario === scenario);
  const kept = here && asTable(await fileOfTest(here, revision, false));
  if (kept?.run) {
    const [ours, theirs] = [asTable(kept.run), asTable(file.run)];
    const holdsIt = alike(ours.plan, theirs.plan) && (ours.done || alike(ours.results, theirs.results));
    return { outcome: holdsIt ? "same" : "other-test" };
  }
  if (!here && tests.peek().length >= MOST_TESTS) throw new FileProblem("lab-full", { most: MOST_TESTS });
  const run = await request("lab/saved-runs", undefined, asTable(file.run));
  keepTest({ scenario, revision: file.stale ? -1 : revision, run: run.id, plan });
  return { outcome: "added" };
}
