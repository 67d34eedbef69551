// Tasks on the map: an arrow from each command to its objective.
import "./advice.css";
import { bearing, between, distance, linePath, type Point, step, translate } from "../../base/geometry";
import { Icon } from "../../base/icon";
import type { Session } from "../../client/session";
import type { TaskField } from "../../game-api/task-field";
import type { Task, TaskKind } from "../../protocol";
import { sideClass } from "../flag";
import { TASK_ICONS } from "./words";

/** In pixels, whatever the zoom. */
const CLEAR_OF_COMMAND = 14;
const CLEAR_OF_OBJECTIVE = 24;
const SHORTEST = 62;
const DRAWING_OFF = 90;

function centreOf(field: TaskField, units: string[]): Point | null {
  const points = units.flatMap((id) => field.unitAt(id) ?? []);
  const mean = (axis: "x" | "y") => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return points.length > 0 ? { x: mean("x"), y: mean("y") } : null;
}

const commandIn = ({ scenario }: TaskField, id: string) => scenario.terms?.commands.find((one) => one.id === id);

export const commandAt = (field: TaskField, id: string): Point | null =>
  centreOf(field, commandIn(field, id)?.units ?? []);

/** A command that draws off is shown going away from the enemy. */
function goalOf(field: TaskField, task: Task, from: Point, scale: number): Point {
  if (task.task !== "draw-off") return field.objectives.find(({ id }) => id === task.objective)?.at ?? from;
  const side = commandIn(field, task.command)?.side;
  const enemies = field.scenario.terms?.commands.flatMap((one) => (one.side === side ? [] : one.units)) ?? [];
  const enemy = centreOf(field, enemies);
  return enemy ? step(from, bearing(enemy, from), DRAWING_OFF / scale) : from;
}

/** Along the x axis, from 0. What is to be taken or left gets a point, and what is to be kept a bar. */
export function Shaft({ kind, length, bold }: { kind: TaskKind; length: number; bold: boolean }) {
  const half = bold ? 12 : 7;
  const pointed = kind === "take" || kind === "draw-off";
  const neck = pointed ? length - 1.7 * half : length;
  const line = `M0 0H${neck}`;
  const corners = [-half, half].map((y) => ({ x: neck, y }));
  const head = linePath(pointed ? [...corners, { x: length, y: 0 }] : corners, pointed);
  return (
    <g class={`task-shaft ${kind} ${bold ? "bold" : ""}`}>
      <path class="casing" d={line + head} />
      <path class="line" d={line} />
      <path class={pointed ? "point" : "bar"} d={head} />
    </g>
  );
}

function Arrow({ field, task }: { field: TaskField; task: Task }) {
  const scale = field.camera.scale.value;
  const from = commandAt(field, task.command);
  if (!from) return null;
  const to = goalOf(field, task, from, scale);
  const span = distance(from, to) * scale;
  const degrees = (bearing(from, to) * 180) / Math.PI;
  const isThere = span < SHORTEST;
  const badge = isThere ? step(to, -Math.PI / 4, (CLEAR_OF_OBJECTIVE + 4) / scale) : between(from, to, 0.45);
  const tone = sideClass(field.scenario.about, commandIn(field, task.command)?.side ?? null);
  return (
    <g class={`task-arrow ${tone}`} data-task={task.command}>
      {isThere ? (
        <g class={`task-shaft ${task.task} ${task.main_effort ? "bold" : ""}`}>
          {["casing", "line"].map((part) => (
            <circle
              key={part}
              class={part}
              r={CLEAR_OF_OBJECTIVE + 4}
              transform={`${translate(to)} scale(${1 / scale})`}
            />
          ))}
        </g>
      ) : (
        <g transform={`${translate(from)} scale(${1 / scale}) rotate(${degrees}) translate(${CLEAR_OF_COMMAND})`}>
          <Shaft kind={task.task} length={span - CLEAR_OF_COMMAND - CLEAR_OF_OBJECTIVE} bold={task.main_effort} />
        </g>
      )}
      {(isThere || span > 1.6 * SHORTEST) && (
        <g class="task-badge" transform={`${translate(badge)} scale(${1 / scale})`}>
          <circle r={10} />
          <Icon name={TASK_ICONS[task.task]} size={13} x={-6.5} y={-6.5} />
        </g>
      )}
    </g>
  );
}

/** It goes on the board, in its units. The words are in a list beside it. */
export function TaskArrows({ field, tasks }: { field: TaskField; tasks: Task[] }) {
  const mainEffortLast = [...tasks].sort((a, b) => Number(a.main_effort) - Number(b.main_effort));
  return (
    <g class="task-arrows">
      {mainEffortLast.map((task) => (
        <Arrow key={task.command} field={field} task={task} />
      ))}
    </g>
  );
}

/** The player's own lie on the board all through the game, so they go beneath the pieces. */
export function OwnTasks({ session: { delegation, view }, field }: { session: Session; field: TaskField }) {
  return view.value.result ? null : <TaskArrows field={field} tasks={delegation.tasks} />;
}
