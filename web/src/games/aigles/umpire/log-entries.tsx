// An entry, in words.
import type { ComponentChildren } from "preact";
import { dice } from "../../../base/dice";
import { Icon } from "../../../base/icon";
import { hasMessage, listOf, local, rich, signed, t } from "../../../base/messages";
import { RuleLink } from "../../../shell/rule-book/rule-book";
import type { Entry, Remark, Scenario, Troops, Working } from "./protocol";
import { distance } from "./scale";
import { PHASES, word } from "./words";

interface EntryTextProps {
  scenario: Scenario;
  entry: Entry;
}

export const nameIn = (entry: Entry, id: string | null): string => local(entry.units[id ?? ""]?.name ?? {});

export function resultText(entry: Entry, result: Working["result"]): string {
  if (typeof result === "number") return t("umpire.men.count", { count: result });
  return word(entry.type === "morale" ? "nerve" : "arrives", result);
}

export function headline(entry: Entry): ComponentChildren {
  const unit = entry.units[entry.unit ?? ""];
  const order = unit && word("order", unit.dispatch ?? unit.order);
  return rich(`umpire.log.${entry.type}`, {
    unit: nameIn(entry, entry.unit),
    target: nameIn(entry, entry.target),
    turn: entry.turn,
    step: PHASES.indexOf(entry.phase) + 1,
    phase: word("phase", entry.phase),
    number: entry.withdraws,
    name: local(entry.name ?? {}),
    formation: unit && word("formation", unit.changing?.to ?? unit.formation),
    periods: entry.periods,
    order,
    round: entry.workings[0]?.round,
  });
}

/** The terms that the die is added to. */
export function Terms({ scenario, working }: { scenario: Scenario; working: Working }) {
  const { figures, factor, percent = 100, modifiers } = working;
  return (
    <ul class="plain terms">
      {figures !== undefined && <li>{t("umpire.figures.count", { count: figures })}</li>}
      {factor !== undefined && (
        <li>
          {t("umpire.factor")} <b>{factor}</b>
        </li>
      )}
      {modifiers.map(({ cause, value, trait }) => (
        <li key={trait ?? cause}>
          {trait ? local(scenario.traits[trait] ?? {}) : word("modifier", cause)}{" "}
          <b class={value < 0 ? "bad" : ""}>{signed(value)}</b>
        </li>
      ))}
      {percent !== 100 && <li>{t("umpire.effect", { percent })}</li>}
    </ul>
  );
}

function Sum({ scenario, entry, working }: EntryTextProps & { working: Working }) {
  const { result, table_result, figures, table_figures, total, percent = 100 } = working;
  const sum = `${figures} × ${Math.max(total, 0)} ÷ ${working.divisor}${percent === 100 ? "" : ` × ${percent}%`}`;
  const departures = [
    working.source === "overruled" && t("umpire.was.die", { die: working.first_die }),
    figures !== table_figures && t("umpire.was.figures", { count: table_figures }),
    result !== table_result && t("umpire.was.result", { result: resultText(entry, table_result) }),
  ].filter(Boolean);
  return (
    <div class="sum">
      <p>
        {dice([working.die], working.source === "rolled" ? "first" : "")}{" "}
        <strong>
          {working.target
            ? t("umpire.loses", { unit: nameIn(entry, working.target), count: Number(result) })
            : resultText(entry, result)}
        </strong>{" "}
        <small class="muted">
          {working.target ? sum : t("umpire.total", { total })}
          {working.source === "given" && ` · ${t("umpire.own-die")}`}
        </small>
      </p>
      {working.causes?.length ? <p class="muted">{listOf(working.causes.map((one) => word("cause", one)))}</p> : null}
      <Terms scenario={scenario} working={working} />
      {departures.length > 0 && <p class="bad">{departures.join(" ")}</p>}
    </div>
  );
}

function valueText(scenario: Scenario, field: string, value: Troops[keyof Troops] | undefined): string {
  if (Array.isArray(value)) return listOf(value.map((trait) => local(scenario.traits[trait] ?? {}))) || "–";
  if (typeof value === "string") return word(field, value);
  if (typeof value === "boolean") return t("umpire.yes-no", { value });
  return typeof value === "number" ? String(value) : local(value as Troops["name"]);
}

function Changes({ scenario, entry }: EntryTextProps) {
  return (
    <>
      {entry.changes.map(({ unit, was }) => {
        const now = entry.units[unit] as Troops;
        const parts = Object.entries(was)
          .filter(([field]) => field !== "figures" || entry.workings.length === 0)
          .map(([field, old]) => {
            const change = [old, now[field as keyof Troops]]
              .map((one) => valueText(scenario, field, one))
              .join("\u00a0→\u00a0");
            const labelled = typeof old !== "string" || field === "order";
            return labelled ? `${t(`umpire.${field.replace("_", "-")}`)}\u00a0${change}` : change;
          });
        const fallen = entry.workings.length > 0 ? (was.figures ?? now.figures) - now.figures : 0;
        return (
          <p key={unit} class="change">
            <b>{local(now.name)}</b> {parts.join(" · ")}{" "}
            {fallen > 0 && <mark>{t("umpire.remove-figures", { count: fallen, left: now.figures })}</mark>}
          </p>
        );
      })}
    </>
  );
}

const reasonFor = (rule: string): string => (hasMessage(`umpire.reason.${rule}`) ? word("reason", rule) : "");

export function Remarks({ entry, remarks }: { entry: Entry; remarks: Remark[] }) {
  return (
    <>
      {remarks.map(({ code, rule, unit, paces, breach }) => (
        <p key={`${code} ${unit}`} class={breach ? "note danger" : "note"}>
          {breach && <Icon name="warning" size={14} />}{" "}
          {t(`umpire.remark.${code}`, {
            unit: nameIn(entry, unit),
            distance: distance(paces),
            reason: reasonFor(rule),
          })}{" "}
          <RuleLink rule={rule} />
        </p>
      ))}
    </>
  );
}

function outcomeText(entry: Entry, outcome: string): string {
  return t(`umpire.melee.${outcome}`, { unit: nameIn(entry, entry.unit), target: nameIn(entry, entry.target) });
}

export function EntryText({ scenario, entry }: EntryTextProps) {
  const reason = reasonFor(entry.rule);
  return (
    <div class="story">
      <p>
        {headline(entry)} {entry.type !== "next" && <RuleLink rule={entry.rule} />}{" "}
        {entry.overruled && <span class="state bad">{t("umpire.overruled")}</span>}
      </p>
      {reason && <p class="muted">{reason}</p>}
      {entry.workings.map((working, index) => (
        <Sum key={index} scenario={scenario} entry={entry} working={working} />
      ))}
      {entry.outcome && (
        <p>
          <strong>{outcomeText(entry, entry.outcome)}</strong>{" "}
          {entry.table_outcome && entry.table_outcome !== entry.outcome && (
            <span class="bad">{t("umpire.was.result", { result: outcomeText(entry, entry.table_outcome) })}</span>
          )}
        </p>
      )}
      <Changes scenario={scenario} entry={entry} />
      <Remarks entry={entry} remarks={entry.remarks} />
    </div>
  );
}

/** For a screen reader: what was done, and what came of it. */
export function spoken(entry: Entry): ComponentChildren {
  const results = entry.workings.map(({ die, target, result }) => {
    const outcome = target
      ? t("umpire.loses", { unit: nameIn(entry, target), count: Number(result) })
      : resultText(entry, result);
    return `. (${die}) ${outcome}`;
  });
  return [headline(entry), ...results, entry.outcome ? `. ${outcomeText(entry, entry.outcome)}` : ""];
}
