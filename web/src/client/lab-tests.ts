// The latest test of each scenario in the lab, which a reload finds again.
import { backedUpList } from "./backed-up-list";

/** `offer` is the key picked from the form's list, or its word for one that is typed. */
export interface Variation {
  offer: string;
  key: string;
  values: string;
}

export interface Plan {
  players: [string, string];
  paired: boolean;
  games: number;
  seed: number;
  vary: Variation[];
}

export interface Test {
  scenario: string;
  revision: number;
  run: string;
  plan: Plan;
  /** Without it, a test comes last. */
  started?: number;
}

export const MOST_TESTS = 20;

const list = backedUpList<Test>("lab.tests", "started", ({ run }) => run);

/** The most recent first. */
export const tests = list.all;

/** Gives the tests that made way for it: its scenario's last, and any beyond the most that are kept. */
export function keepTest(test: Test): Test[] {
  list.put(test);
  const others = tests.peek().filter(({ run }) => run !== test.run);
  const staying = others.filter(({ scenario }) => scenario !== test.scenario).slice(0, MOST_TESTS - 1);
  const dropped = others.filter((other) => !staying.includes(other));
  for (const { run } of dropped) list.forget(run);
  return dropped;
}
