// Caricat in the balance lab.
import type { LabAdapter } from "../../../game-api/lab";
import { HEX_PITCH, hexCentre, hexGround } from "../../../map";
import type { Scenario } from "../protocol";

export const labAdapter: LabAdapter<Scenario> = {
  ground: ({ map }) => hexGround(map),
  objectives: ({ objectives }) =>
    objectives.map(({ hex, name, points }) => ({ id: hex, name, points, at: hexCentre(hex) })),
  someUnit: ({ units }) => units[0]?.id,
  heat: (heat) => ({
    spots:
      heat.kind === "hexes" ? heat.cells.map((cell) => ({ ...cell, at: hexCentre(cell.hex), place: cell.hex })) : [],
    pitch: HEX_PITCH,
  }),
  decimals: { unit: 1, place: 2 },
  words: { fates: "caricat.condition", orders: "caricat.order", attacks: "caricat-lab.attack" },
};
