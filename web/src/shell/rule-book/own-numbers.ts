// The rule book as it stands for one scenario.
import "./own-numbers.css";
import { language, loadDesignerMessages, local, t } from "../../base/messages";
import { getIn } from "../../client/scenarios/document";
import { gameFor } from "../../game-api/registry";
import type { BaseScenario, Text } from "../../protocol";
import { numberName } from "../number-names";
import { isCorrection, numbersOf } from "./changed-numbers";
import { type Change, changesIn, withNumbers } from "./marked-numbers";

function element(tag: string, kind: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.className = kind;
  made.append(...children);
  return made;
}

type Namer = (path: string[]) => string;

function valueInWords(name: Namer, value: unknown): string {
  if (typeof value === "number") return value.toLocaleString(language.value);
  if (typeof value === "boolean") return t("rule-book.switch", { on: value });
  if (!Array.isArray(value)) return name([String(value)]);
  const items = value.map((item) =>
    Array.isArray(item) ? t("rule-book.band", { range: item[0], factor: item[1] }) : valueInWords(name, item),
  );
  return items.join("; ");
}

function lineFor(name: Namer, inForce: unknown, { path, value, usual }: Change, tag: string): HTMLElement {
  const steps = path.map((_, depth) => path.slice(0, depth + 1));
  const names = steps.map((step) => local((getIn(inForce, [...step, "name"]) ?? {}) as Text) || name(step));
  return element(
    tag,
    "",
    `${t("rule-book.name", { name: names.join(" › ") })} `,
    element("mark", "own-number", valueInWords(name, value)),
    usual === undefined ? "" : ` ${t("rule-book.usually", { value: valueInWords(name, usual) })}`,
  );
}

export async function withOwnNumbers(html: string, rules: string, scenario: BaseScenario): Promise<string> {
  const table = gameFor(rules)?.numbers ?? "";
  const name: Namer = (path) => numberName(rules, [table, ...path]);
  const numbers = await numbersOf(scenario, rules);
  const changes = changesIn(numbers).filter((change) => !isCorrection(change));
  const older = changesIn(numbers).some(isCorrection)
    ? element("p", "own-numbers", t("rule-book.older")).outerHTML
    : "";
  if (changes.length === 0) return older + html;
  await loadDesignerMessages();
  const lines = (some: Change[], tag: string) => some.map((change) => lineFor(name, numbers.inForce, change, tag));
  const summary = element("summary", "", t("rule-book.changed", { count: changes.length }));
  const all = element("details", "own-numbers", summary, element("ul", "", ...lines(changes, "li")));
  const noteOn = (some: Change[]) =>
    element("span", "own-numbers", element("b", "", t("rule-book.here")), ...lines(some, "span")).outerHTML;
  return older + all.outerHTML + withNumbers(html, numbers, noteOn);
}
