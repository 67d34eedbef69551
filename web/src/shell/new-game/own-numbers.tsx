import { t } from "../../base/messages";
import type { BaseScenario } from "../../protocol";
import { useLoaded } from "../loading";
import { changedNumbers } from "../rule-book/changed-numbers";
import { openRuleBook, useRulesOf } from "../rule-book/rule-book";

/** How many of the rules' numbers a scenario changes; undefined until that is known. */
export const useOwnNumbers = (scenario: BaseScenario): number | undefined =>
  useLoaded(() => changedNumbers(scenario), [scenario]).value?.length;

export function OwnNumbers({ scenario, count }: { scenario: BaseScenario; count: number }) {
  useRulesOf(scenario);
  return (
    <p class="note">
      {t("lobby.numbers", { count })}{" "}
      <button type="button" class="link" onClick={() => openRuleBook(scenario.rules)}>
        {t("lobby.numbers.show")}
      </button>
    </p>
  );
}
