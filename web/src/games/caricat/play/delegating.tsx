// Delegated commands on the screen: their dialog, their list and their arrows.
import { Icon } from "../../../base/icon";
import { t } from "../../../base/messages";
import { ObjectiveRings } from "../../../shell/advice/objective-rings";
import { OwnTasks } from "../../../shell/advice/task-arrows";
import { mayDelegate, openTasks, TaskDialog, TaskLink } from "../../../shell/advice/task-list";
import { TeamMarks } from "../../../shell/team-marks";
import { taskField } from "../board/task-field";
import type { Controller } from "./controller";
import { unprompted } from "./deputy";

export function Tasks({ controller: { session, animator } }: { controller: Controller }) {
  return (
    <TaskDialog session={session} field={taskField(animator, session.view.value)}>
      <p>{t("caricat.delegate.help")}</p>
      <label class="task-option">
        <input
          type="checkbox"
          checked={unprompted.value}
          onChange={({ currentTarget }) => {
            unprompted.value = currentTarget.checked;
          }}
        />
        {t("caricat.delegate.unprompted")}
      </label>
    </TaskDialog>
  );
}

export function TaskMarks({ controller: { session, animator } }: { controller: Controller }) {
  const marks = { session, field: taskField(animator, animator.during(session.view.value)) };
  return (
    <>
      <TeamMarks part="OwnPieces" {...marks} />
      <OwnTasks {...marks} />
    </>
  );
}

export function Picking({ controller: { session, animator } }: { controller: Controller }) {
  const marks = { session, field: taskField(animator, session.view.value) };
  return (
    <>
      <TeamMarks part="Drawings" {...marks} />
      <ObjectiveRings {...marks} />
    </>
  );
}

/** Above the log. While orders are given, their card has the leaders' tasks. */
export function DelegatedList({ controller: { session, roster } }: { controller: Controller }) {
  const { view, delegation, myGo } = session;
  const isOnCard = (id: string) => view.value.step === "orders" && myGo.value && view.value.leaders[id]?.in_play;
  const commands = delegation.tasks.map(({ command }) => command).filter((id) => !isOnCard(id));
  if (commands.length === 0 || !mayDelegate(session)) return null;
  return (
    <ul class="plain delegated-list" aria-label={t("advice.delegate")}>
      {commands.map((id) => (
        <li key={id}>
          <b>{roster.short(id)}</b> <TaskLink session={session} command={id} />
        </li>
      ))}
    </ul>
  );
}

/** Beside a leader's name, on the card of orders. */
export function DelegateLeader({ controller: { session, roster }, id }: { controller: Controller; id: string }) {
  if (!mayDelegate(session)) return null;
  const label = t("advice.delegate.named", { name: roster.name(id) });
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={openTasks(session, id)}>
      <Icon name="delegate" size={16} />
    </button>
  );
}
