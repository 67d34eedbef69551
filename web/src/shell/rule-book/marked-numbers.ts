// A scenario's own numbers, set into a rule book. The book marks a number with the keys that it stands for, as in
// `80<!--melee.recoil-->`. Those that it gives in words are noted at `<!--see melee-->`, by the start of their keys.

import { language } from "../../base/messages";
import { getIn, isTable } from "../../client/scenarios/document";

export interface Numbers {
  inForce: unknown;
  usual: unknown;
}

export interface Change {
  path: string[];
  value: unknown;
  usual: unknown;
}

/** A list counts as one value. A trait's name is no rule. */
export function changesIn({ inForce, usual }: Numbers, path: string[] = []): Change[] {
  if (!isTable(inForce))
    return JSON.stringify(inForce) === JSON.stringify(usual) ? [] : [{ path, value: inForce, usual }];
  return Object.entries(inForce)
    .filter(([key]) => key !== "name")
    .flatMap(([key, value]) =>
      changesIn({ inForce: value, usual: isTable(usual) ? usual[key] : undefined }, [...path, key]),
    );
}

/** The one new value that all these keys share, if there is one. */
function newValueOf({ inForce, usual }: Numbers, keys: string[]): number | undefined {
  const [value, other] = new Set(keys.map((key) => getIn(inForce, key.split("."))));
  const changed = keys.some((key) => getIn(usual, key.split(".")) !== value);
  return changed && typeof value === "number" && other === undefined ? value : undefined;
}

const MARKED_NUMBER = /([+-]?(?:\d+(?:[,.\s]\d{3})?½?|[½¼]))<!--([\w. -]+?)-->/g;
const NOTE = /<!--see ([\w. -]+?)-->/g;

/** `noteOn` gives the HTML that tells of changes which have no number of their own in the text. */
export function withNumbers(html: string, numbers: Numbers, noteOn: (changes: Change[]) => string): string {
  const shown = new Set<string>();
  const renumbered = html.replace(MARKED_NUMBER, (_, printed: string, marker: string) => {
    const keys = marker.split(" ");
    const value = newValueOf(numbers, keys);
    if (value === undefined) return printed;
    for (const key of keys) shown.add(key);
    const sign = value > 0 && /^[+-]|^0$/.test(printed) ? "+" : "";
    return `<mark class="own-number">${sign}${value.toLocaleString(language.value)}</mark>`;
  });
  const untold = changesIn(numbers).filter(({ path }) => !shown.has(path.join(".")));
  return renumbered.replace(NOTE, (_, marker: string) => {
    const here = untold.filter(({ path }) =>
      marker.split(" ").some((key) => `${path.join(".")}.`.startsWith(`${key}.`)),
    );
    return here.length > 0 ? noteOn(here) : "";
  });
}
