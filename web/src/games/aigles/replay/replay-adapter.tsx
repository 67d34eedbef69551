import "../play/screen.css";
import { useMemo } from "preact/hooks";
import { t } from "../../../base/messages";
import type { Pace } from "../../../base/motion";
import type { FieldMarks, ReplayAdapter } from "../../../game-api/replay-adapter";
import { Camera, tableGround } from "../../../map";
import { BattleBoard } from "../../../shell/battle-board";
import { Animator } from "../board/animator";
import { Army, compassName, openingBox } from "../board/army";
import { Caption } from "../board/caption";
import { entriesOf } from "../board/log-entries";
import { Position } from "../board/position";
import { pointOf } from "../board/shape";
import { taskField } from "../board/task-field";
import type { Command, GameEvent, Scenario, View } from "../protocol";

function Pieces({ animator, view }: { animator: Animator; view: View }) {
  return <Position animator={animator} view={animator.during(view)} />;
}

function ReplayBoard({ animator, view, marks }: { animator: Animator; view: View; marks: FieldMarks }) {
  const { army, camera } = animator;
  const ground = useMemo(() => tableGround(army.scenario.table), [army]);
  const start = useMemo(() => openingBox(army, view), [army]);
  return (
    <div class="ag-field">
      <BattleBoard
        about={army.about}
        {...{ ground, camera, start }}
        sky={view.battle?.sky}
        overlay={<Caption animator={animator} />}
      >
        <Pieces animator={animator} view={view} />
        {marks(taskField(animator, view))}
      </BattleBoard>
    </div>
  );
}

/** Each unit's last marker among these commands, in words. */
function markersIn(army: Army, view: View, commands: Command[]): Map<string, string> {
  const markers = new Map<string, string>();
  for (const { verb, who: unit = "", marker, to } of commands) {
    if (verb === "deploy" && to) markers.set(unit, t("aigles.deploy.at", { place: army.place(pointOf(to)) }));
    if (verb === "clear") markers.delete(unit);
    if (!marker) continue;
    const from = view.units[unit];
    const words = [army.markerInWords(marker)];
    if (marker.kind === "turn") words.push(compassName(marker.facing ?? 0));
    if (from && marker.to) words.push(army.wayInWords(from, pointOf(marker.to)));
    markers.set(unit, words.join(", "));
  }
  return markers;
}

function differences(army: Army, view: View, commands: Command[], others: Command[]) {
  const theirs = markersIn(army, view, others);
  return [...markersIn(army, view, commands)]
    .filter(([unit, words]) => theirs.get(unit) !== words)
    .map(([unit, words]) => [<b key={unit}>{army.short(unit)}</b>, " ", words]);
}

export function replayAdapter(scenario: Scenario, pace: Pace): ReplayAdapter<View, GameEvent, Command> {
  const animator = new Animator(new Army(scenario), new Camera(), pace);
  return {
    animator,
    entries: (events) => entriesOf(animator.army, events),
    words: (commands, others, view) => differences(animator.army, view, commands, others),
    board: (view, marks) => <ReplayBoard {...{ animator, view, marks }} />,
  };
}
