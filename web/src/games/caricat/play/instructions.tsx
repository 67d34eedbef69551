// C10.3: what cavalry does when it is attacked, settled beforehand so that the enemy need not wait.

import { useSignal } from "@preact/signals";
import { t } from "../../../base/messages";
import type { Instructions } from "../../../protocol";
import { ErrorNote } from "../../../shell/attempt";
import { StandingInstructions } from "../../../shell/frame/standing-instructions";
import { RuleLink } from "../../../shell/rule-book/rule-book";
import { ELIMINATED } from "../board/roster";
import type { Controller } from "./controller";

const ANSWERS = ["ask", "withdraw", "hold"] as const;

/** With their own dice the players roll for a withdrawal, and at one screen nobody waits. */
export function cavalryToInstruct({ session }: Controller): string[] {
  if (session.ownDice || session.hotSeat) return [];
  const { units } = session.view.value;
  return session.scenario.units
    .filter(
      ({ id, kind, side }) =>
        kind === "cavalry" &&
        side === session.side.value &&
        session.commands(id) &&
        units[id]?.hits !== ELIMINATED &&
        !units[id]?.left,
    )
    .map(({ id }) => id);
}

export function CavalryInstructions({ controller }: { controller: Controller }) {
  const { session, roster } = controller;
  const given = session.instructions.value ?? { cavalry: "ask", units: {} };
  const failure = useSignal<unknown>(null);
  const give = async (ids: string[], answer: Instructions["cavalry"]) => {
    const change = Object.fromEntries(ids.map((id) => [id, answer]));
    failure.value = await session.instruct(change).then(
      () => null,
      (error) => error,
    );
  };
  const units = cavalryToInstruct(controller).map((id) => ({
    id,
    name: roster.name(id),
    answer: given.units[id] ?? given.cavalry,
    choices: ANSWERS,
  }));
  return (
    <div class="stack">
      <p>
        {t("caricat.instructions.help")} <RuleLink rule="C10.3" />
      </p>
      <StandingInstructions units={units} label={(answer) => t(`caricat.instructions.${answer}`)} onChange={give} />
      {failure.value !== null && <ErrorNote error={failure.value} />}
    </div>
  );
}
