// Paces, or what a tape measure shows for them.

import { Choice } from "../../../base/choice";
import { t } from "../../../base/messages";
import { stored } from "../../../base/stored";
import { Count } from "./fields";

const MILLIMETRES = { paces: 0, cm: 10, inches: 25.4 };
type Measure = keyof typeof MILLIMETRES;

export const measure = stored<Measure>("umpire.measure", "paces");
const paceLength = stored("umpire.pace", 2);

const perPace = () => (MILLIMETRES[measure.value] ? paceLength.value / MILLIMETRES[measure.value] : 1);
const measured = (paces: number) => Math.round(paces * perPace() * 10) / 10;

export function distance(paces: number): string {
  return t("umpire.distance", { amount: measured(paces), measure: measure.value });
}

const FURTHEST = 20_000;

export function Distance({ label, paces, onChange }: { label: string; paces: number; onChange(paces: number): void }) {
  return (
    <Count
      key={measure.value}
      label={`${label} (${t(`umpire.measure.${measure.value}`)})`}
      value={measured(paces)}
      step={{ paces: 50, cm: 5, inches: 2 }[measure.value]}
      most={measured(FURTHEST)}
      fractions
      onChange={(amount) => onChange(Math.min(FURTHEST, Math.round(amount / perPace())))}
    />
  );
}

export function ScaleSettings({ figureWidth }: { figureWidth: number }) {
  return (
    <>
      <Choice
        legend={t("umpire.measure")}
        value={measure.value}
        choices={Object.keys(MILLIMETRES) as Measure[]}
        label={(choice) => t(`umpire.measure.${choice}`)}
        onChange={(choice) => {
          measure.value = choice;
        }}
      />
      <div>
        <Count
          label={t("umpire.scale")}
          value={paceLength.value}
          least={0.1}
          most={50}
          step={0.5}
          fractions
          onChange={(length) => {
            paceLength.value = length;
          }}
        />
        <p class="muted">{t("umpire.scale.help", { width: figureWidth * paceLength.value })}</p>
      </div>
    </>
  );
}
