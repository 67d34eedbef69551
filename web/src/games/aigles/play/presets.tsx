// A5.2: each unit's reaction to a charge, settled beforehand so that play does not stop between the halves.

import { t } from "../../../base/messages";
import { ErrorNote } from "../../../shell/attempt";
import { StandingInstructions } from "../../../shell/frame/standing-instructions";
import { RuleLink } from "../../../shell/rule-book/rule-book";
import type { Preset } from "../protocol";
import type { Controller } from "./controller";

export const presetName = (preset: Preset): string =>
  t(preset === "ask" ? "aigles.preset.ask" : preset === "square" ? "aigles.form.square" : `aigles.marker.${preset}`);

export const presetAction = (units: string[], preset: string): string[] => units.map((id) => `preset ${id} ${preset}`);

export function Presets({ controller }: { controller: Controller }) {
  const { army, view, session } = controller;
  const units = army.scenario.units.flatMap(({ id }) => {
    const own = view.own[id];
    if (!own || !session.commands(id) || own.presets.length < 2 || view.units[id]?.presence !== "present") return [];
    return { id, name: army.name(id), answer: own.preset, choices: own.presets };
  });
  const placing = controller.active.value && view.phase === "markers";
  return (
    <div class="stack">
      <p>
        {t("aigles.instructions.help")} <RuleLink rule="A5.2" />
      </p>
      {!placing && <p class="note">{t("aigles.instructions.later")}</p>}
      {session.failure.value !== null && <ErrorNote error={session.failure.value} />}
      <StandingInstructions
        units={units}
        disabled={!placing}
        label={presetName}
        onChange={(ids, preset) => controller.act(presetAction(ids, preset))}
      />
    </div>
  );
}
