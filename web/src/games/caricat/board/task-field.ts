import type { TaskField } from "../../../game-api/task-field";
import { hexCentre } from "../../../map";
import type { View } from "../protocol";
import type { Animator } from "./animator";
import { ELIMINATED } from "./roster";

export function taskField({ roster: { scenario }, camera }: Animator, view: View): TaskField {
  return {
    scenario,
    camera,
    unitAt(id) {
      const hex = view.units[id]?.hex;
      return hex ? hexCentre(hex) : null;
    },
    isLeft: (id) => view.units[id]?.hits !== ELIMINATED && !view.units[id]?.left,
    objectives: scenario.objectives.map(({ hex }, index) => ({
      id: scenario.terms?.objectives[index]?.id ?? hex,
      at: hexCentre(hex),
      holder: view.objectives[hex]?.holder ?? null,
    })),
  };
}
