// Where a scenario's house numbers differ from the built-in ones.

import { request } from "../../client/routes";
import { getIn } from "../../client/scenarios/document";
import { gameFor } from "../../game-api/registry";
import type { BaseScenario } from "../../protocol";
import { type Change, changesIn, type Numbers } from "./marked-numbers";

let defaults: unknown;

/** `rules` names the book that the scenario goes by. */
export async function numbersOf(scenario: BaseScenario, rules = scenario.rules): Promise<Numbers> {
  const table = gameFor(rules)?.numbers ?? "";
  const inForce = getIn(scenario, [table]);
  if (!inForce) return { inForce: {}, usual: {} };
  defaults ??= await request("workshop/defaults");
  return { inForce, usual: getIn(defaults, [rules, table]) };
}

/** These switch off a rule's correction, in a game that began before it. */
export const isCorrection = ({ path }: Change): boolean => path[0] === "corrections";

export const changedNumbers = async (scenario: BaseScenario): Promise<Change[]> =>
  changesIn(await numbersOf(scenario)).filter((change) => !isCorrection(change));
