import { local } from "../../../base/messages";
import type { Armies, Troop } from "../../../game-api/armies";
import { tableGround } from "../../../map";
import type { Scenario } from "../protocol";
import { Army } from "./army";
import { pointOf } from "./shape";

export function armiesOf(scenario: Scenario): Armies {
  const { about, brigades, units, officers, table } = scenario;
  const army = new Army(scenario);
  const unitsOf = (side: string, brigade: string | null): Troop[] =>
    units
      .filter((unit) => unit.side === side && unit.brigade === brigade)
      .map(({ id, short, pose }) => ({ id, short: local(short), arm: army.branch(id), at: pose }));
  const officersOf = (side: string): Troop[] =>
    officers
      .filter((officer) => officer.side === side)
      .map(({ id, short, at, units: his }) => {
        const follows = brigades.find(
          (brigade) => his.length > 0 && his.every((unit) => brigade.units.includes(unit)),
        )?.id;
        return { id, short: local(short), arm: "officer", at: pointOf(at), follows };
      });
  const formations = about.sides.flatMap(({ id: side }) => [
    ...brigades.filter((brigade) => brigade.side === side).map(({ id }) => ({ id, side, troops: unitsOf(side, id) })),
    { id: null, side, troops: [...unitsOf(side, null), ...officersOf(side)] },
  ]);
  return { ground: tableGround(table), formations: formations.filter(({ troops }) => troops.length > 0) };
}
