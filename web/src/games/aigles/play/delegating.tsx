// Delegated commands on the screen: their dialog, their arrows, and their part of a unit's card.
import { Icon } from "../../../base/icon";
import { t } from "../../../base/messages";
import { ObjectiveRings } from "../../../shell/advice/objective-rings";
import { OwnTasks } from "../../../shell/advice/task-arrows";
import { mayDelegate, openTasks, TaskDialog } from "../../../shell/advice/task-list";
import { TeamMarks } from "../../../shell/team-marks";
import { taskField } from "../board/task-field";
import type { Controller } from "./controller";

export function Tasks({ controller: { session, animator, view } }: { controller: Controller }) {
  return (
    <TaskDialog session={session} field={taskField(animator, view)}>
      <p>{t("aigles.delegate.help")}</p>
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

/** Among the links of a card. One unit of a delegated brigade can be kept back from the computer, and handed to it again. */
export function DelegateLink({ controller: { session, army }, units }: { controller: Controller; units: string[] }) {
  const { delegation } = session;
  const [id = ""] = units;
  const command = army.commandOf(id);
  if (!mayDelegate(session) || units.some((one) => army.commandOf(one) !== command || !session.commands(one)))
    return null;
  if (!delegation.taskOf(command)) {
    return (
      <button type="button" onClick={openTasks(session, command)}>
        <Icon name="delegate" size={15} /> {t("advice.delegate")}
      </button>
    );
  }
  if (units.length > 1 || command === id) return null;
  const isHis = delegation.has(id);
  return (
    <button type="button" title={t("advice.keep.help")} onClick={() => delegation.keep(id, isHis)}>
      <Icon name={isHis ? "hand" : "delegate"} size={15} /> {t(isHis ? "advice.keep" : "advice.release")}
    </button>
  );
}
