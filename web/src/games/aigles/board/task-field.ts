import type { TaskField } from "../../../game-api/task-field";
import type { View } from "../protocol";
import type { Animator } from "./animator";
import { pointOf } from "./shape";

export function taskField({ army: { scenario }, camera }: Animator, view: View): TaskField {
  return {
    scenario,
    camera,
    unitAt: (id) => (view.units[id]?.presence === "present" ? view.units[id] : null),
    isLeft: (id) => ["present", "awaited"].includes(view.units[id]?.presence ?? ""),
    objectives: scenario.objectives.map(({ id, at }) => ({
      id,
      at: pointOf(at),
      holder: view.objectives[id]?.holder ?? null,
    })),
  };
}
