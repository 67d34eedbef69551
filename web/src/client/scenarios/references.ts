// Where a document names its own parts, and how those names are kept true as it changes.
import {
  alike,
  asList,
  asString,
  asTable,
  asTables,
  freshId,
  getIn,
  type Path,
  setIn,
  type TomlTable,
} from "./document";
import { asWords, isCommand, type Troop } from "./troops";

/** A place is written as its steps, with `*` for each item of a list. A last `$` stands for the keys of a table. */
type Places = readonly string[];

/** What differs between games. */
export interface Naming {
  /** The lists of troops, with commands before their members. */
  troopLists: readonly string[];
  troops(document: TomlTable): Troop[];
  /** By list, the game's own places that name one of its items. */
  places: Readonly<Record<string, Places>>;
  /** The id of an objective that gives none. */
  objectiveId(objective: TomlTable, index: number): string;
  /** By list, the ids that mean something else. */
  reserved?: Readonly<Record<string, readonly string[]>>;
}

const OF_TROOPS = ["event.*.arrive", "event.*.recall", "event.*.when.spent", "zone.*.troops", "plan.*.command"];
const OF_OBJECTIVES = ["event.*.when.taken", "plan.*.objective"];

function placesNaming({ troopLists, places }: Naming, list: string): Places {
  const shared: Record<string, Places> = {
    side: [
      ...[...troopLists, "contingent", "objective", "zone"].map((one) => `${one}.*.side`),
      ...["objective.*.holder", "event.*.when.by", "event.*.known_to"],
      ...["outcome.winner", "outcome.losses.$", "outcome.men.$"],
    ],
    contingent: troopLists.map((one) => `${one}.*.contingent`),
    terrain: ["event.*.numbers.terrain.$"],
    objective: OF_OBJECTIVES,
    event: ["event.*.when.after"],
  };
  return [...(troopLists.includes(list) ? OF_TROOPS : (shared[list] ?? [])), ...(places[list] ?? [])];
}

interface Mention {
  place: string;
  path: Path;
  id: string;
}

function mentionsAt(document: TomlTable, place: string): Mention[] {
  const walk = (value: unknown, path: Path, [step, ...rest]: string[]): Mention[] => {
    if (step === "$") return Object.keys(asTable(value)).map((id) => ({ place, path: [...path, id], id }));
    if (step === "*" || (step === undefined && Array.isArray(value)))
      return asList(value).flatMap((item, index) => walk(item, [...path, index], rest));
    if (step !== undefined) return walk(asTable(value)[step], [...path, step], rest);
    return typeof value === "string" ? [{ place, path, id: value }] : [];
  };
  return walk(document, [], place.split("."));
}

const idsOf = (document: TomlTable, list: string): string[] => asTables(document[list]).map(({ id }) => asString(id));

export const objectiveIds = (naming: Naming, document: TomlTable): string[] =>
  asTables(document.objective).map((objective, index) => asString(objective.id, naming.objectiveId(objective, index)));

/** As the reader finds an id: just as it is written, or else in any letter case. */
function found(ids: readonly string[], id: string): number {
  return ids.includes(id) ? ids.indexOf(id) : ids.findIndex((one) => one.toLowerCase() === id.toLowerCase());
}

function rewritten(document: TomlTable, { place, path, id }: Mention, to: string): TomlTable {
  if (!place.endsWith("$")) return setIn(document, path, to);
  const entries = Object.entries(asTable(getIn(document, path.slice(0, -1))));
  return setIn(
    document,
    path.slice(0, -1),
    Object.fromEntries(entries.map(([key, one]) => [key === id ? to : key, one])),
  );
}

/** Changes the id of the table at `path`, and all that names it. Where two had one id, the other keeps its mentions. */
export function renamed(naming: Naming, document: TomlTable, path: Path, to: string): TomlTable {
  const [list, index] = [String(path[0]), path[1]];
  const ids = list === "objective" ? objectiveIds(naming, document) : idsOf(document, list);
  const from = ids[Number(index)];
  const changed = setIn(document, [...path, "id"], to);
  const rivals = (naming.troopLists.includes(list) ? naming.troopLists : [list]).flatMap((one) => idsOf(changed, one));
  if (!from || rivals.includes(from)) return changed;
  return placesNaming(naming, list)
    .flatMap((place) => mentionsAt(document, place))
    .filter(({ id }) => !rivals.includes(id) && found(ids, id) === index)
    .reduce((result, mention) => rewritten(result, mention, to), changed);
}

/** The mentions, among the shared keys, of what is not there or may not be named there. */
function unsound(naming: Naming, document: TomlTable): Mention[] {
  const troops = naming.troops(document);
  const troopIds = troops.map(({ id }) => id);
  const owner = ({ path }: Mention): TomlTable => asTable(getIn(document, path.slice(0, 2)));
  const fits = (mention: Mention, side: unknown, commandsOnly: boolean): boolean => {
    const troop = troops[found(troopIds, mention.id)];
    return troop !== undefined && (side === undefined || side === troop.side) && (!commandsOnly || isCommand(troop));
  };
  const sideOfTask = ({ command }: TomlTable): string | undefined =>
    asWords(command).flatMap((id) => troops[found(troopIds, id)]?.side ?? [])[0];
  const failing = (places: Places, isSound: (mention: Mention) => boolean): Mention[] =>
    places.flatMap((place) => mentionsAt(document, place)).filter((mention) => !isSound(mention));
  const [contingents, objectives] = [idsOf(document, "contingent"), objectiveIds(naming, document)];
  const terrains = [...idsOf(document, "terrain"), ...(naming.reserved?.terrain ?? [])];
  return [
    ...failing(["event.*.arrive"], (one) => fits(one, owner(one).known_to, false)),
    ...failing(["event.*.recall"], (one) => fits(one, owner(one).known_to, true)),
    ...failing(["event.*.when.spent"], (one) => fits(one, undefined, true)),
    ...failing(["zone.*.troops"], (one) => fits(one, owner(one).side, false)),
    ...failing(["plan.*.command"], (one) => fits(one, sideOfTask(owner(one)), true)),
    ...failing(OF_OBJECTIVES, ({ id }) => found(objectives, id) >= 0),
    ...failing(
      ["event.*.when.after"],
      ({ id, path }) => found(idsOf(document, "event").slice(0, Number(path[1])), id) >= 0,
    ),
    ...failing(
      placesNaming(naming, "contingent"),
      (one) => asTables(document.contingent)[found(contingents, one.id)]?.side === owner(one).side,
    ),
    ...failing(
      placesNaming(naming, "terrain").filter((place) => place.endsWith("$")),
      ({ id }) => found(terrains, id) >= 0,
    ),
  ];
}

/** An objective with no id goes by its place, which may change. One that an event or a task names then gets an id. */
function withObjectivesKept(naming: Naming, before: TomlTable, after: TomlTable): TomlTable {
  if (before.objective === after.objective) return after;
  const [old, now] = [asTables(before.objective), asTables(after.objective)];
  const [oldIds, nowIds] = [objectiveIds(naming, before), objectiveIds(naming, after)];
  const mentionsIn = (document: TomlTable): Mention[] => OF_OBJECTIVES.flatMap((place) => mentionsAt(document, place));
  const named = new Set(mentionsIn(before).map(({ id }) => id));
  let result = after;
  for (const mention of mentionsIn(after)) {
    const was = oldIds.indexOf(mention.id);
    if (!named.has(mention.id) || was < 0 || old[was]?.id !== undefined) continue;
    const index = old.length === now.length ? was : now.findIndex((one) => alike(one, old[was]));
    if (nowIds[index] === mention.id) continue;
    if (index < 0) result = without(result, mention, []);
    else {
      const id = getIn(result, ["objective", index, "id"]) ?? freshId(result, "objective");
      result = setIn(setIn(result, ["objective", index, "id"], id), mention.path, id);
    }
  }
  return result;
}

/** A list keeps its key though it is left empty, since a zone with no `troops` would be for everybody. */
function without(document: TomlTable, { place, path }: Mention, heirs: string[]): TomlTable {
  if (!["event.*.arrive", "event.*.recall", "zone.*.troops", "plan.*.command"].includes(place)) {
    const by = place.endsWith("taken") ? setIn(document, [...path.slice(0, -1), "by"], undefined) : document;
    return setIn(by, path, undefined);
  }
  const rest = asList(getIn(document, path.slice(0, 3))).filter((_, index) => index !== path[3]);
  return setIn(document, path.slice(0, 3), [...new Set([...rest, ...heirs])]);
}

/** A task goes when it loses its last command, or the objective that it was for. */
function withoutLostTasks(before: TomlTable, after: TomlTable): TomlTable {
  const old = asTables(before.plan);
  const isLost = ({ command, objective }: TomlTable, index: number): boolean =>
    (asWords(command).length === 0 && asWords(old[index]?.command).length > 0) ||
    (objective === undefined && old[index]?.objective !== undefined);
  const left = asTables(after.plan).filter((task, index) => !isLost(task, index));
  return left.length === asList(after.plan).length ? after : setIn(after, ["plan"], left.length > 0 ? left : undefined);
}

export interface Mended {
  document: TomlTable;
  /** The ids of the events that lost a condition, and so may happen sooner. */
  loosened: string[];
}

/**
 * Takes out each mention that a change has made untrue. One that was untrue in any of `earlier` stays, for its problem
 * to show. The units of a command that has gone take its place, if they are now commands themselves.
 */
export function mended(naming: Naming, earlier: [TomlTable, ...TomlTable[]], after: TomlTable): Mended {
  const key = ({ place, id }: Mention): string => `${place} ${id}`;
  const known = new Set(earlier.flatMap((one) => unsound(naming, one).map(key)));
  const [old, troops] = [naming.troops(earlier[0]), naming.troops(after)];
  const heirsOf = (head: string): string[] =>
    troops.flatMap((troop) =>
      isCommand(troop) && troop.id !== head && old.some(({ id, command }) => id === troop.id && command === head)
        ? troop.id
        : [],
    );
  let document = earlier.length === 1 ? withObjectivesKept(naming, earlier[0], after) : after;
  // From the last, so that the paths of the others stay true.
  for (const mention of unsound(naming, document).reverse())
    if (!known.has(key(mention))) document = without(document, mention, heirsOf(mention.id));
  document = withoutLostTasks(after, document);
  const wereCommands = new Set(old.filter(isCommand).map(({ id }) => id));
  for (const troop of troops)
    if (!isCommand(troop) && wereCommands.has(troop.id))
      document = setIn(document, [...troop.path, "spent_at"], undefined);
  const conditions = (one: TomlTable, index: number): number =>
    Object.keys(asTable(getIn(one, ["event", index, "when"]))).length;
  const loosened = asTables(after.event).filter((_, index) => conditions(document, index) < conditions(after, index));
  return { document, loosened: loosened.map(({ id }) => asString(id)) };
}

/** Ids that `changed` has replaced, in items that are otherwise as they were but for their names. */
function renamesIn(list: string, base: TomlTable, changed: TomlTable): [string, string][] {
  const [old, now] = [asTables(base[list]), asTables(changed[list])];
  const lacking = (items: TomlTable[], others: TomlTable[]): TomlTable[] =>
    items.filter(({ id }) => typeof id === "string" && !others.some((other) => other.id === id));
  const bare = ({ id: _id, name: _name, short: _short, ...rest }: TomlTable): TomlTable => rest;
  const added = lacking(now, old);
  return lacking(old, now).flatMap((gone): [string, string][] => {
    const index = added.findIndex((one) => alike(bare(one), bare(gone)));
    return index < 0 ? [] : [[String(gone.id), String(added.splice(index, 1)[0]?.id)]];
  });
}

/** Three versions to merge, each with the ids that the other two have changed. Where both changed one, the first's stands. */
export function withSameIds(
  naming: Naming,
  versions: [TomlTable, TomlTable, TomlTable],
): { versions: [TomlTable, TomlTable, TomlTable]; clashed: boolean } {
  let [base, first, second] = versions;
  let clashed = false;
  for (const list of ["side", "contingent", "terrain", ...naming.troopLists, "objective", "event"]) {
    const rename = (document: TomlTable, from: string, to: string): TomlTable => {
      const ids = idsOf(document, list);
      return ids.includes(from) ? renamed(naming, document, [list, ids.indexOf(from)], to) : document;
    };
    const [ours, others] = [first, second].map((one) => new Map(renamesIn(list, base, one)));
    for (const [from, to] of new Map([...(others ?? []), ...(ours ?? [])])) {
      const [own, other] = [ours?.get(from) ?? from, others?.get(from) ?? from];
      // The new id may have been given to something else meanwhile.
      if ((own !== to && idsOf(first, list).includes(to)) || (other !== to && idsOf(second, list).includes(to)))
        continue;
      clashed ||= other !== from && other !== to;
      [base, first, second] = [rename(base, from, to), rename(first, own, to), rename(second, other, to)];
    }
  }
  return { versions: [base, first, second], clashed };
}
