// Tasks and the reasons for advice, in the reader's language.
import type { IconName } from "../../base/icon";
import { percent, t } from "../../base/messages";
import type { BaseScenario, Reason, Task, TaskKind } from "../../protocol";
import { objectiveName, pieceName } from "../battle/names";

export const TASK_ICONS: Record<TaskKind, IconName> = {
  take: "attack",
  hold: "stand",
  screen: "eye",
  reserve: "reserve",
  "draw-off": "leave",
};

/** One with no name goes by its place in the list. */
export function placeName(scenario: BaseScenario, id: string): string {
  const name = objectiveName(scenario, id);
  const number = (scenario.terms?.objectives.findIndex((one) => one.id === id) ?? 0) + 1;
  return name === id && !/^\d+$/.test(id) ? t("advice.objective", { number }) : name;
}

/** Such as "take Bussolengo", to stand within a sentence. */
export function aimInWords(scenario: BaseScenario, { task, objective }: Task): string {
  return objective
    ? t(`advice.aim.${task}`, { objective: placeName(scenario, objective) })
    : t(`advice.aim.${task}.here`);
}

export function taskInWords(scenario: BaseScenario, task: Task): string {
  const aim = aimInWords(scenario, task);
  return aim.charAt(0).toUpperCase() + aim.slice(1);
}

export function reasonInWords(scenario: BaseScenario, { code, piece, enemy, objective, number, task }: Reason): string {
  return t(`advice.reason.${code}`, {
    piece: piece && pieceName(scenario, piece),
    enemy: enemy && pieceName(scenario, enemy),
    objective: objective && placeName(scenario, objective),
    chance: percent((number ?? 0) / 100),
    paces: Math.max(Math.round((number ?? 0) / 10) * 10, 10),
    command: task && pieceName(scenario, task.command),
    aim: task && aimInWords(scenario, task),
    main: String(!!task?.main_effort),
  });
}
