// Picking a task's objective on the map.
import "./advice.css";
import { useLayoutEffect } from "preact/hooks";
import { boxAround, clamp, distance, holds, translate } from "../../base/geometry";
import type { Session } from "../../client/session";
import type { TaskField } from "../../game-api/task-field";
import type { Task } from "../../protocol";
import { smallScreen } from "../small-screen";

/** In pixels. Rings shrink rather than overlap. */
const [LEAST_RING, MOST_RING] = [13, 30];

interface RingsProps {
  session: Session;
  field: TaskField;
}

/** All the objectives are shown, and then the ground that the player was looking at. */
function useObjectivesInSight({ camera, objectives }: TaskField): void {
  useLayoutEffect(() => {
    const before = camera.inView();
    if (!smallScreen.peek() && holds(before, boxAround(objectives.map(({ at }) => at)))) return;
    camera.fit();
    // By then a small board has given its room back to the cards.
    return () => void setTimeout(() => camera.fitBox(before), 50);
  }, [camera]);
}

function Rings({ session: { delegation }, field, task }: RingsProps & { task: Task }) {
  useObjectivesInSight(field);
  const scale = field.camera.scale.value;
  const pick = (objective: string) => {
    delegation.give({ ...task, objective });
    delegation.picking.value = null;
  };
  const keepBack = (event: Event) => event.stopPropagation();
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the list of tasks offers the same choice to a keyboard.
    <g class="task-picking" onClick={keepBack} onPointerMove={keepBack}>
      <rect x={-1e5} y={-1e5} width={2e5} height={2e5} />
      {field.objectives.map(({ id, at }) => {
        const room = Math.min(...field.objectives.flatMap((other) => (other.id === id ? [] : distance(at, other.at))));
        return (
          // biome-ignore lint/a11y/noStaticElementInteractions: as above.
          <circle
            key={id}
            data-objective={id}
            r={clamp((room * scale) / 2 - 2, LEAST_RING, MOST_RING)}
            transform={`${translate(at)} scale(${1 / scale})`}
            onClick={() => pick(id)}
          />
        );
      })}
    </g>
  );
}

/** It goes over all else on the board, which takes no other tap meanwhile. */
export function ObjectiveRings({ session, field }: RingsProps) {
  const task = session.delegation.picking.value;
  return task && <Rings {...{ session, field, task }} />;
}
