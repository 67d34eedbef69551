import type { BaseScenario } from "../api/types";
import { changedNumbers } from "../chrome/changed-numbers";
import { openRuleBook, useRulesOf } from "../chrome/rule-book";
import { t } from "../i18n";
import { useLoaded } from "../ui/loading";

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
