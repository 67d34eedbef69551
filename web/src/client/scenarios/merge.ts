// Puts together two versions of a document that began from the same one.
import { diff3Merge } from "node-diff3";
import { alike, asTable, isTable, type TomlTable } from "./document";

export interface Merged<T> {
  /** Where both changed one thing, it has the first's. */
  value: T;
  clashed: boolean;
}

type List = readonly unknown[];

/** The same for values that are alike. */
const fingerprint = (value: unknown): string =>
  JSON.stringify(value, (_, part) =>
    isTable(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );

/** Not a point, a road or a pair of strengths, whose members make sense only together. */
const isCollection = (value: unknown): value is List =>
  Array.isArray(value) && value.every((item) => typeof item === "object");

/** Letters set apart, as in a map's layers. */
const isGrid = (value: unknown): value is string =>
  typeof value === "string" && /\n/.test(value) && !/\S\S/.test(value);

/** Null unless each item has an id of its own. */
function byId(list: List): Map<unknown, unknown> | null {
  const items = new Map(list.map((item) => [asTable(item).id, item]));
  return items.size === list.length && !items.has(undefined) ? items : null;
}

class Merger {
  clashed = false;

  any(base: unknown, first: unknown, second: unknown): unknown {
    if (alike(base, first)) return second;
    if (alike(base, second) || alike(first, second)) return first;
    const all = [base, first, second];
    if (isCollection(first) && isCollection(second) && (base === undefined || isCollection(base)))
      return this.lists(base ?? [], first, second);
    if (all.some(isTable) && [first, second].every((one) => isTable(one) || typeof one === "string")) {
      // A plain text that one of them has translated.
      const table = (value: unknown): TomlTable => (typeof value === "string" ? { en: value } : asTable(value));
      return this.tables(table(base), table(first), table(second));
    }
    if (
      isGrid(base) &&
      isGrid(first) &&
      isGrid(second) &&
      first.length === base.length &&
      second.length === base.length
    )
      return this.inStep([...base], [...first], [...second]).join("");
    return this.clash(first);
  }

  private clash<T>(first: T): T {
    this.clashed = true;
    return first;
  }

  private tables(base: TomlTable, first: TomlTable, second: TomlTable): TomlTable {
    const entries = Object.keys({ ...first, ...second }).map((key) => [
      key,
      this.any(base[key], first[key], second[key]),
    ]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }

  private inStep(base: List, first: List, second: List): List {
    return base.map((item, index) => this.any(item, first[index], second[index]));
  }

  private lists(base: List, first: List, second: List): List {
    const [old, ours, others] = [base, first, second].map(byId);
    if (old && ours && others) {
      const ids = new Set([
        ...this.order([...old.keys()], [...ours.keys()], [...others.keys()]),
        ...ours.keys(),
        ...others.keys(),
      ]);
      return [...ids].map((id) => this.item(old.get(id), ours.get(id), others.get(id))).filter(Boolean);
    }
    const prints = (list: List): string[] => list.map(fingerprint);
    const read = (list: string[]): List => list.map((print) => JSON.parse(print));
    return diff3Merge(prints(first), prints(base), prints(second)).flatMap(({ ok = [], conflict }) =>
      conflict ? this.stretch(read(conflict.o), read(conflict.a), read(conflict.b)) : read(ok),
    );
  }

  /** A list's order matters to the rules, so one that was rearranged stays so. */
  private order(base: List, first: List, second: List): List {
    const rearranged = !alike(
      first.filter((id) => base.includes(id)),
      base.filter((id) => first.includes(id)),
    );
    return rearranged ? first : second;
  }

  /** Two new pieces that were given one id are not one piece. */
  private item(base: unknown, first: unknown, second: unknown): unknown {
    return !base && first && second && !alike(first, second) ? this.clash(first) : this.any(base, first, second);
  }

  /** Neighbouring items with no ids, which both have changed. */
  private stretch(base: List, first: List, second: List): List {
    const onlyAdds = (list: List): boolean => alike(list.slice(0, base.length), base);
    if (onlyAdds(second)) return [...first, ...second.slice(base.length)];
    if (onlyAdds(first)) return [...second, ...first.slice(base.length)];
    const changed = (list: List, index: number): boolean => !alike(list[index], base[index]);
    // With no id, nothing shows that an item changed by both is still the same item.
    const apart = base.every((_, index) => !changed(first, index) || !changed(second, index));
    const inPlace = first.length === base.length && second.length === base.length;
    return inPlace && apart ? this.inStep(base, first, second) : this.clash(first);
  }
}

export function merge<T>(base: T, first: T, second: T): Merged<T> {
  const merger = new Merger();
  const value = merger.any(base, first, second) as T;
  return { value, clashed: merger.clashed };
}

/** Whether each path into a list of `before` still leads to the same item. */
export function keepsPlaces(before: unknown, after: unknown): boolean {
  if (isTable(before)) return Object.entries(before).every(([key, value]) => keepsPlaces(value, asTable(after)[key]));
  if (!Array.isArray(before) || !before.some(isTable)) return true;
  return (
    Array.isArray(after) && before.every((item, index) => after[index] && asTable(after[index]).id === asTable(item).id)
  );
}
