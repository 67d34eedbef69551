// Aigles in the balance lab.
import type { LabAdapter } from "../../../game-api/lab";
import { tableGround } from "../../../map";
import type { Scenario } from "../protocol";

export const labAdapter: LabAdapter<Scenario> = {
  ground: ({ table }) => tableGround(table),
  objectives: ({ objectives }) =>
    objectives.map(({ id, name, points, at: [x, y] }) => ({ id, name, points, at: { x, y } })),
  someUnit: ({ units }) => units[0]?.id,
  heat(heat) {
    if (heat.kind !== "squares") return { spots: [], pitch: 0 };
    const spots = heat.cells.map((cell) => {
      const at = { x: cell.x + heat.size / 2, y: cell.y + heat.size / 2 };
      return { ...cell, at, place: `${at.x}, ${at.y}` };
    });
    return { spots, pitch: heat.size };
  },
  // Men come in hundreds.
  decimals: { unit: 0, place: 0 },
  words: {
    fates: "aigles-lab.fate",
    orders: "aigles.order",
    markers: "aigles.marker",
    reactions: "aigles.marker",
    attacks: "aigles-lab.attack",
  },
};
