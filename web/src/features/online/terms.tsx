import { listOf, t } from "../../base/messages";
import { gameFor } from "../../game-api/registry";
import type { WholeGame } from "../../protocol";
import { OwnNumbers, useOwnNumbers } from "../../shell/new-game/own-numbers";
import { clockInWords } from "../../shell/team/time-words";

/** What the host has switched on or chosen, which a guest should know before he sits down. */
export function Terms({ game: { scenario, own_dice, table } }: { game: WholeGame }) {
  const chosen = (gameFor(scenario.rules)?.options(scenario) ?? []).flatMap(({ key, choices }) => {
    const [name, value] = [`${scenario.rules}.option.${key}`, scenario.options[key]];
    if (!choices) return value ? t(name) : [];
    return value === choices[0] ? [] : `${t(name)} (${t(`${name}.${value}`)})`;
  });
  const terms = own_dice ? [...chosen, t("lobby.own-dice")] : chosen;
  const numbers = useOwnNumbers(scenario);
  return (
    <>
      <p class="muted terms">
        {terms.length > 0 && `${t("online.join.terms", { terms: listOf(terms) })} `}
        {t("online.join.advice", { allowed: table.advice })}
        {table.clock && ` ${clockInWords(table.clock)}`}
      </p>
      {!!numbers && <OwnNumbers scenario={scenario} count={numbers} />}
    </>
  );
}
