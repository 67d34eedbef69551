// Changes to the order of battle that keep it sound: infantry has a leader of its own side, and cavalry has none.

import {
  asString,
  asTable,
  asTables,
  asWord,
  freshId,
  getIn,
  type Path,
  setIn,
  type TomlTable,
} from "../../../client/scenarios/document";
import { hexRange } from "../../../map/hex";
import type { Hex } from "../../../protocol";

export const KINDS = ["infantry", "cavalry"] as const;
export type Kind = (typeof KINDS)[number];

/** Ordinary troops, as in the built-in battles. */
const USUAL: Record<Kind, TomlTable> = {
  infantry: { strength: [4, 3], morale: [5, 4], fire: [2, 1] },
  cavalry: { strength: [5, 4], morale: [6, 5] },
};

const isInfantry = (unit: TomlTable): boolean => asWord(unit.kind, KINDS) === "infantry";

const appended = (document: TomlTable, list: string, item: TomlTable): TomlTable =>
  setIn(document, [list, asTables(document[list]).length], item);

/** The id of the leader of that side who is nearest. */
function nearestLeader(document: TomlTable, side: unknown, hex: unknown): unknown {
  const range = (leader: TomlTable): number => hexRange(String(hex), String(leader.hex)) || 0;
  const leaders = asTables(document.leader).filter((leader) => leader.side === side);
  return leaders.sort((a, b) => range(a) - range(b))[0]?.id;
}

/** Gives the nearest leader to any infantry of this side that has none of its own. */
function withInfantryLed(document: TomlTable, side: unknown): TomlTable {
  const own = asTables(document.leader).flatMap((leader) => (leader.side === side ? [leader.id] : []));
  return asTables(document.unit).reduce(
    (result, unit, index) =>
      unit.side === side && isInfantry(unit) && !own.includes(unit.leader)
        ? setIn(result, ["unit", index, "leader"], nearestLeader(document, side, unit.hex))
        : result,
    document,
  );
}

export function withLeader(document: TomlTable, side: string, hex: Hex): TomlTable {
  const leader = { id: freshId(document, "leader"), side, hex, initiative: 7, radius: 3, order: "advance" };
  return withInfantryLed(appended(document, "leader", leader), side);
}

/**
 * The new unit has the values and the leader of `like`, a unit or a leader, if that is of its side and arm.
 * A side's first infantry brings a leader with it.
 */
export function withUnit(document: TomlTable, side: string, kind: Kind, hex: Hex, like: TomlTable): TomlTable {
  const model = like.side === side && like.strength && asWord(like.kind, KINDS) === kind ? like : USUAL[kind];
  const values = Object.fromEntries(Object.keys(USUAL[kind]).map((key) => [key, model[key] ?? USUAL[kind][key]]));
  const unit = { id: freshId(document, kind), side, kind, hex, ...values };
  if (kind === "cavalry") return appended(document, "unit", unit);
  const chosen = asTables(document.leader).find(({ id }) => like.side === side && id === (like.leader ?? like.id));
  const leader = chosen?.id ?? nearestLeader(document, side, hex);
  return leader
    ? appended(document, "unit", { ...unit, leader })
    : withLeader(appended(document, "unit", unit), side, hex);
}

export function withKind(document: TomlTable, path: Path, kind: Kind): TomlTable {
  const {
    leader: _leader,
    fire: _fire,
    activation: _activation,
    symbol: _symbol,
    ...unit
  } = asTable(getIn(document, path));
  const changed = { ...unit, kind, ...(kind === "infantry" && { fire: USUAL.infantry.fire }) };
  return withInfantryLed(setIn(document, path, changed), unit.side);
}

/** A leader takes his units with him, and a unit finds a leader on its new side. */
export function withSide(document: TomlTable, path: Path, side: string): TomlTable {
  const id = path[0] === "leader" ? getIn(document, [...path, "id"]) : null;
  const moved = asTables(document.unit).reduce(
    (result, unit, index) => (id && unit.leader === id ? setIn(result, ["unit", index, "side"], side) : result),
    setIn(document, [...path, "side"], side),
  );
  return withInfantryLed(moved, side);
}

/** A leader's units pass to the nearest other. */
export function without(document: TomlTable, path: Path): TomlTable {
  const rest = setIn(document, path, undefined);
  return path[0] === "leader" ? withInfantryLed(rest, getIn(document, [...path, "side"])) : rest;
}

/** A copy of a unit or leader, which may come from another scenario with other sides and leaders. */
export function withCopy(document: TomlTable, list: string, item: TomlTable, hex: Hex): TomlTable {
  const sides = asTables(document.side).map(({ id }) => id);
  const side = sides.includes(item.side) ? item.side : sides[0];
  return withInfantryLed(
    appended(document, list, { ...item, id: freshId(document, asString(item.id, list)), side, hex }),
    side,
  );
}
