import { hasMessage, t } from "../../../base/messages";
import type { Forecast, Outcome, Scenario } from "../protocol";

export function chanceOf({ outcomes }: Forecast, happens: (outcome: Outcome) => boolean): number {
  return outcomes.filter(happens).reduce((sum, { p }) => sum + p, 0);
}

/** The hits that the two units have before the attack. */
export interface Before {
  attacker: number;
  defender: number;
}

/** Of winning a melee, or of hitting with fire. */
export function chanceOfSuccess(forecast: Forecast, before: Before): number {
  return chanceOf(
    forecast,
    (one) => one.verdict === "win" || (one.verdict === "fire" && one.defender_hits > before.defender),
  );
}

/** From the attacker's best to his worst. */
const RESULTS = ["heavy", "driven", "hit", "clean", "tie", "exchange", "nothing", "stopped", "loss", "stung"] as const;
export type Result = (typeof RESULTS)[number];

/** C9.3: the usual names count the hits, which they cannot do under a scenario's own results. */
export function resultName(result: Result, { house }: Scenario): string {
  const counted = house.tie_hits === 1 && house.loser_hits === 1 && house.heavy_hits === 2;
  const heavyRetreats = house.retreat_steps > 0 && house.retreat_margin <= house.heavy_margin;
  const plain = `caricat.result.${result}.uncounted`;
  return t(!(counted && heavyRetreats) && hasMessage(plain) ? plain : `caricat.result.${result}`);
}

function resultOf(outcome: Outcome, before: Before): Result {
  const dealt = outcome.defender_hits - before.defender;
  const taken = outcome.attacker_hits - before.attacker;
  if (outcome.verdict === "fire") return dealt ? (taken ? "exchange" : "clean") : taken ? "stung" : "nothing";
  if (outcome.verdict === "win") return !outcome.defender_retreats ? "hit" : dealt > 1 ? "heavy" : "driven";
  return outcome.verdict;
}

/** The outcomes, gathered into the few kinds that a player cares about. */
export function resultsOf(forecast: Forecast, before: Before): { result: Result; chance: number }[] {
  return RESULTS.map((result) => ({
    result,
    chance: chanceOf(forecast, (outcome) => resultOf(outcome, before) === result),
  })).filter(({ chance }) => chance > 0);
}
