// The dialog in which a player hands his commands to the computer, and the ways to it.
import "./advice.css";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import { Dialog } from "../../base/dialog";
import { distance } from "../../base/geometry";
import { Icon } from "../../base/icon";
import { listOf, t } from "../../base/messages";
import type { Session } from "../../client/session";
import type { TaskField } from "../../game-api/task-field";
import type { CommandTerms, Task, TaskKind } from "../../protocol";
import { ActionButton } from "../action-button";
import { ErrorNote } from "../attempt";
import { pieceName } from "../battle/names";
import { isLesson } from "../coach/invitations";
import { explain } from "../errors";
import { Notice } from "../notice";
import { commandAt } from "./task-arrows";
import { placeName, TASK_ICONS, taskInWords } from "./words";

const OFFERED: TaskKind[] = ["take", "hold", "screen", "draw-off"];

const needsObjective = (kind: TaskKind): boolean => kind === "take" || kind === "screen";

/** A lesson is for learning to do it oneself. */
export const mayDelegate = (session: Session): boolean =>
  session.mayAdvise.value &&
  !!session.side.value &&
  !session.handedOver.value &&
  !session.view.value.result &&
  !isLesson(session);

export const openTasks =
  ({ delegation }: Session, command = "") =>
  (): void => {
    delegation.picking.value = null;
    delegation.editing.value = command;
  };

/** The nearest that it would make sense to take, or else to cover. */
function likelyObjective(field: TaskField, { id, side }: CommandTerms, kind: TaskKind): string | null {
  const from = commandAt(field, id);
  const suitable = field.objectives.filter(({ holder }) => (holder === side) !== (kind === "take"));
  const choices = suitable.length > 0 ? suitable : [...field.objectives];
  if (from) choices.sort((a, b) => distance(from, a.at) - distance(from, b.at));
  return choices[0]?.id ?? null;
}

interface RowProps {
  session: Session;
  field: TaskField;
  command: CommandTerms;
}

function ObjectiveChoice({
  session: { scenario, delegation },
  field,
  task,
}: Omit<RowProps, "command"> & { task: Task }) {
  const name = pieceName(scenario, task.command);
  const pickOnMap = () => {
    delegation.picking.value = task;
    delegation.editing.value = null;
  };
  return (
    <div class="task-objective">
      <select
        aria-label={t("advice.objective-of", { name })}
        value={task.objective ?? ""}
        onChange={({ currentTarget }) => delegation.give({ ...task, objective: currentTarget.value || null })}
      >
        {!needsObjective(task.task) && <option value="">{t("advice.where-it-is")}</option>}
        {field.objectives.map(({ id }) => (
          <option key={id} value={id}>
            {placeName(scenario, id)}
          </option>
        ))}
      </select>
      <button type="button" class="button" onClick={pickOnMap}>
        {t("advice.on-map")}
      </button>
    </div>
  );
}

function KeptUnits({ session: { scenario, delegation }, field, command }: RowProps) {
  const kept = delegation.keptOf(command.id);
  const units = command.units.filter((id) => field.isLeft(id) || kept.includes(id));
  if (units.length < 2 && kept.length === 0) return null;
  return (
    <details class="task-kept">
      <summary>{t("advice.kept.count", { count: kept.length })}</summary>
      {units.map((id) => (
        <label key={id}>
          <input
            type="checkbox"
            checked={kept.includes(id)}
            onChange={({ currentTarget }) => delegation.keep(id, currentTarget.checked)}
          />
          {pieceName(scenario, id)}
        </label>
      ))}
    </details>
  );
}

function Row({ session, field, command }: RowProps) {
  const { scenario, delegation } = session;
  const id = useId();
  const select = useRef<HTMLSelectElement>(null);
  const task = delegation.taskOf(command.id);
  // After the dialog has opened, and taken the focus for itself.
  useEffect(() => {
    if (delegation.editing.peek() === command.id) select.current?.focus();
  }, []);
  const choose = (kind: TaskKind | "") => {
    if (!kind) return delegation.takeBack([command.id]);
    const objective = needsObjective(kind) ? likelyObjective(field, command, kind) : null;
    delegation.give({ command: command.id, task: kind, objective, main_effort: false });
  };
  const kinds = OFFERED.filter((kind) => field.objectives.length > 0 || !needsObjective(kind));
  return (
    <li class={task ? "given" : ""} data-command={command.id}>
      <label for={id}>{pieceName(scenario, command.id)}</label>
      <select
        id={id}
        ref={select}
        value={task?.task ?? ""}
        onChange={({ currentTarget }) => choose(currentTarget.value as TaskKind | "")}
      >
        <option value="">{t("advice.yourself")}</option>
        {[...new Set([...kinds, ...(task ? [task.task] : [])])].map((kind) => (
          <option key={kind} value={kind}>
            {t(`advice.task.${kind}`)}
          </option>
        ))}
      </select>
      {task && task.task !== "draw-off" && field.objectives.length > 0 && (
        <ObjectiveChoice {...{ session, field, task }} />
      )}
      {task && <small class="muted">{t(`advice.task.${task.task}.help`)}</small>}
      {task && <KeptUnits {...{ session, field, command }} />}
    </li>
  );
}

/** `children` say how the game carries a task out. */
export function TaskDialog({ session, field, children }: Omit<RowProps, "command"> & { children: ComponentChildren }) {
  const { scenario, delegation, side, view } = session;
  const close = () => {
    delegation.editing.value = null;
  };
  const allowed = mayDelegate(session) && !session.curtain.value;
  // One player's choosing must not pass to the next.
  useLayoutEffect(
    () => () => {
      if (session.hotSeat || !mayDelegate(session)) delegation.editing.value = delegation.picking.value = null;
    },
    [side.value, allowed],
  );
  if (!allowed || delegation.editing.value === null) return null;
  const isFighting = ({ id, units }: CommandTerms) =>
    view.value.battle?.commands.find((one) => one.id === id)?.standing === "fighting" && units.some(field.isLeft);
  const commands = (scenario.terms?.commands ?? []).filter(
    (command) =>
      command.side === side.value &&
      command.units.some((id) => session.commands(id)) &&
      (isFighting(command) || delegation.taskOf(command.id)),
  );
  const given = delegation.tasks.map(({ command }) => command);
  return (
    <Dialog kind="tasks" title={t("advice.delegate")} onClose={close}>
      <div class="stack">
        {children}
        {session.distant.value && <p class="note">{t("advice.is-told")}</p>}
        <ul class="plain task-rows">
          {commands.map((command) => (
            <Row key={command.id} {...{ session, field, command }} />
          ))}
        </ul>
        <div class="task-foot">
          {delegation.failure.value !== null && <ErrorNote error={delegation.failure.value} />}
          {delegation.unsent.value.length > 0 && !session.connected.value && (
            <p class="note" role="status">
              {t("advice.unsent")}
            </p>
          )}
          <div class="row">
            <ActionButton enabled={given.length > 0} onClick={() => delegation.takeBack(given)}>
              {t("advice.take-back-all")}
            </ActionButton>
            <button type="button" class="button primary" onClick={close}>
              {t("shell.close")}
            </button>
          </div>
        </div>
      </div>
    </Dialog>
  );
}

/** Among the notices over the board. */
export function TaskNotices({ session }: { session: Session }) {
  const { scenario, delegation } = session;
  const [task, failure] = [delegation.picking.value, delegation.failure.value];
  const dismiss = () => {
    delegation.failure.value = null;
  };
  useEffect(() => {
    const cancel = ({ key }: KeyboardEvent) => key === "Escape" && task && openTasks(session, task.command)();
    addEventListener("keyup", cancel);
    return () => removeEventListener("keyup", cancel);
  }, [task]);
  if (task) {
    return (
      <Notice icon="flag" onClose={openTasks(session, task.command)}>
        {t("advice.pick", { name: pieceName(scenario, task.command) })}
      </Notice>
    );
  }
  if (failure === null || delegation.editing.value !== null) return null;
  return <Notice onClose={dismiss}>{explain(failure, scenario).text}</Notice>;
}

/** Beside the prompt, where there is room for it. */
export function DelegateButton({ session }: { session: Session }) {
  if (!mayDelegate(session)) return null;
  return (
    <ActionButton kind="delegate" title={t("advice.delegate")} enabled onClick={openTasks(session)}>
      <Icon name="delegate" /> <span class="unseen">{t("advice.delegate")}</span>
    </ActionButton>
  );
}

/** A command's task, if it has one, as a way to change it. */
export function TaskLink({ session, command }: { session: Session; command: string }) {
  const { scenario, delegation } = session;
  const task = delegation.taskOf(command);
  if (!task || !mayDelegate(session)) return null;
  const kept = delegation.keptOf(command).map((id) => pieceName(scenario, id));
  return (
    <button type="button" class="task-link" onClick={openTasks(session, command)}>
      <Icon name={TASK_ICONS[task.task]} size={14} />
      <span>
        {t("advice.delegated", { task: taskInWords(scenario, task) })}
        {kept.length > 0 && <small> {t("advice.kept.list", { names: listOf(kept) })}</small>}
      </span>
    </button>
  );
}
