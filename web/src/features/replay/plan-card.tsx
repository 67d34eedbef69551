// The switch that shows the computer's plan, and the plan in words.
import "./plan-card.css";
import { t } from "../../base/messages";
import type { TaskField } from "../../game-api/task-field";
import type { BaseScenario, SidePlan, Task } from "../../protocol";
import { Shaft, TaskArrows } from "../../shell/advice/task-arrows";
import { taskInWords } from "../../shell/advice/words";
import { ErrorNote } from "../../shell/attempt";
import { pieceName } from "../../shell/battle/names";
import { sideClass, sideName } from "../../shell/flag";
import type { ReplayController } from "./replay-controller";

/** The players who fight by the plan that the host works out. */
const GENERALS = ["colonel", "marshal"];

/** Commands with the same task share a line, and the main effort comes first. */
function linesOf(tasks: Task[]): [Task, ...Task[]][] {
  const lines = new Map<string, [Task, ...Task[]]>();
  for (const task of [...tasks].sort((a, b) => Number(b.main_effort) - Number(a.main_effort))) {
    const key = [task.task, task.objective, task.main_effort].join();
    if (!lines.get(key)?.push(task)) lines.set(key, [task]);
  }
  return [...lines.values()];
}

function Legend({ scenario, plan: { side, tasks } }: { scenario: BaseScenario; plan: SidePlan }) {
  return (
    <>
      <h3 class="eyebrow">{sideName(scenario.about, side)}</h3>
      {tasks.length === 0 && <p class="muted">{t("replay.plan.none")}</p>}
      <ul class="plain">
        {linesOf(tasks).map(([task, ...others]) => (
          <li key={task.command}>
            <svg class={`task-arrow ${sideClass(scenario.about, side)}`} viewBox="-3 -14 48 28" aria-hidden="true">
              <Shaft kind={task.task} length={40} bold={task.main_effort} />
            </svg>
            <span>
              <b>{taskInWords(scenario, task)}</b> {task.main_effort && <em>{t("replay.plan.main")}</em>}
              <small>{[task, ...others].map(({ command }) => pieceName(scenario, command)).join(", ")}</small>
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

export function PlanCard({ replay: { plans, scenario, table } }: { replay: ReplayController }) {
  if (!plans.exist.value) return null;
  const on = plans.on.value;
  const isSurelyFollowed = ({ side }: SidePlan) =>
    GENERALS.includes(table.seats[side]?.player ?? "") && !table.seats[side]?.minded;
  return (
    <section class="card plan-card" aria-label={t("replay.plan")} aria-busy={plans.isBehind.value}>
      <label>
        <input
          type="checkbox"
          checked={on}
          onChange={({ currentTarget }) => {
            plans.on.value = currentTarget.checked;
          }}
        />
        {t("replay.plan")}
      </label>
      {on && plans.failure.value !== null && <ErrorNote error={plans.failure.value} />}
      {on && plans.plans.value.map((plan) => <Legend key={plan.side} scenario={scenario} plan={plan} />)}
      {on && !plans.plans.value.every(isSurelyFollowed) && <small>{t("replay.plan.unfollowed")}</small>}
    </section>
  );
}

export function PlanArrows({ replay: { plans }, field }: { replay: ReplayController; field: TaskField }) {
  if (!plans.on.value || plans.failure.value !== null) return null;
  return <TaskArrows field={field} tasks={plans.plans.value.flatMap(({ tasks }) => tasks)} />;
}
