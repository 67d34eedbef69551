import { local } from "../../../base/messages";
import type { Armies, Troop } from "../../../game-api/armies";
import { hexCentre, hexGround } from "../../../map";
import type { PieceSpec, Scenario } from "../protocol";

const troopOf = ({ id, short, hex }: PieceSpec, arm: Troop["arm"]): Troop => ({
  id,
  short: local(short),
  arm,
  at: hexCentre(hex),
});

export function armiesOf({ about, leaders, units, map }: Scenario): Armies {
  const unitsOf = (side: string, leader: string | null) =>
    units.filter((unit) => unit.side === side && unit.leader === leader).map((unit) => troopOf(unit, unit.kind));
  const formations = about.sides.flatMap(({ id: side }) => [
    ...leaders
      .filter((leader) => leader.side === side)
      .map((leader) => ({
        id: leader.id,
        side,
        troops: [troopOf(leader, "officer"), ...unitsOf(side, leader.id)],
        isWhole: true,
      })),
    { id: null, side, troops: unitsOf(side, null) },
  ]);
  return { ground: hexGround(map), formations: formations.filter(({ troops }) => troops.length > 0) };
}
