// As much of the shared rules as a board needs to draw a draft's pieces.
import {
  asList,
  asString,
  asTables,
  asText,
  asWord,
  type Path,
  type TomlTable,
} from "../../../client/scenarios/document";
import { contingentIdOf, isCommand, type Troop } from "../../../client/scenarios/troops";
import type { BattleProgress, Contingent, Look, Terms } from "../../../protocol";

/** The first is for a terrain that gives none. */
export const LOOKS: Look[] = [
  "open",
  "farm",
  "wall",
  "hedge",
  "crops",
  "woods",
  "vineyard",
  "marsh",
  "town",
  "entrenchment",
];
export const SCORINGS = ["end", "turn", "exit"] as const;

export const asColour = (value: unknown): string =>
  /^#[\da-f]{6}$/i.test(asString(value)) ? asString(value).toLowerCase() : "#808080";

export const contingentFrom = ({ id, side, name, colour, flag, stripes }: TomlTable): Contingent => ({
  id: asString(id),
  side: asString(side),
  name: asText(name, asString(id)),
  colour: asColour(colour),
  flag: asList(flag).map(asColour),
  stripes: asWord(stripes, ["vertical", "horizontal"]),
});

/** `keyOf` gives the id by which the board knows the table at a path. */
export function drawnTerms(
  document: TomlTable,
  troops: Troop[],
  keyOf: (path: Path) => string,
): { terms: Terms; battle: BattleProgress } {
  const pair = <T>(make: (side: string) => T): [T, T] => {
    const [first, second] = asTables(document.side);
    return [make(asString(first?.id)), make(asString(second?.id))];
  };
  const coloured = troops.flatMap((troop) => {
    const contingent = contingentIdOf(document, troops, troop);
    return contingent ? [[keyOf(troop.path), contingent]] : [];
  });
  const pieces = troops.filter(({ isPiece }) => isPiece).length;
  const terms: Terms = {
    pieces,
    armies: pair((side) => ({ side, edges: [], quits_at: 0 })),
    contingents: asTables(document.contingent).map(contingentFrom),
    contingent_of: Object.fromEntries(coloured),
    commands: troops.filter(isCommand).map(({ id, path, side }) => ({
      id: keyOf(path),
      side,
      units: troops.flatMap((troop) => (troop.command === id && troop.path[0] === "unit" ? keyOf(troop.path) : [])),
      spent_at: 0,
    })),
    objectives: asTables(document.objective).map(({ scores, side, ends_battle }, index) => ({
      id: keyOf(["objective", index]),
      scores: asWord(scores, SCORINGS),
      side: asString(side) || null,
      ends_battle: ends_battle === true,
    })),
    events: [],
    zones: [],
    plan: [],
    victory: { clear: 0, decisive: 0 },
    outcome: null,
  };
  const battle: BattleProgress = {
    pieces,
    commands: [],
    armies: pair((side) => ({ side, spent: 0, quit: false, lost: 0, of: 0, saved: 0, earned: 0 })),
    happened: {},
    in_force: [],
    sky: "clear",
    ended_by: null,
    grade: null,
  };
  return { terms, battle };
}
