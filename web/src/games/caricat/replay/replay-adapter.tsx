import "../play/screen.css";
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Pace } from "../../../base/motion";
import type { FieldMarks, ReplayAdapter } from "../../../game-api/replay-adapter";
import { Camera, hexAt, hexGround, type Point } from "../../../map";
import type { Hex } from "../../../protocol";
import { BattleBoard } from "../../../shell/battle-board";
import { Animator } from "../board/animator";
import { Field } from "../board/field";
import { HexNote } from "../board/inspector";
import { entriesOf } from "../board/log-entries";
import { Roster } from "../board/roster";
import { taskField } from "../board/task-field";
import { actionInWords, actionOf } from "../play/actions";
import type { Command, GameEvent, Scenario, View } from "../protocol";

/** On a narrower board the whole battle is too small to follow, so the camera closes in on the action. */
const WIDE = 640;

function ReplayBoard({ animator, view, marks }: { animator: Animator; view: View; marks: FieldMarks }) {
  const { roster, camera } = animator;
  const { map } = roster.scenario;
  const ground = useMemo(() => hexGround(map), [map]);
  const pointed = useSignal<Hex | null>(null);
  const point = (at: Point | null) => {
    pointed.value = at && hexAt(at, map);
  };
  useLayoutEffect(() => {
    if (camera.size.peek().width < WIDE) animator.markOverview();
  }, [animator]);
  const now = animator.during(view);
  const note = pointed.value && <HexNote roster={roster} view={now} hex={pointed.value} />;
  return (
    <div class="field">
      <BattleBoard
        about={roster.about}
        {...{ ground, camera }}
        sky={view.battle?.sky}
        onHover={point}
        onTap={point}
        overlay={note}
      >
        <Field animator={animator} view={now} ground={ground} />
        {marks(taskField(animator, now))}
      </BattleBoard>
    </div>
  );
}

export function replayAdapter(scenario: Scenario, pace: Pace): ReplayAdapter<View, GameEvent, Command> {
  const animator = new Animator(new Roster(scenario), new Camera(), pace);
  return {
    animator,
    entries: (events) => entriesOf(animator.roster, events),
    words(commands, others) {
      const theirs = others.map((other) => actionOf(other).text);
      return commands
        .map(actionOf)
        .filter(({ text }) => !theirs.includes(text))
        .map((action) => actionInWords(animator.roster, action));
    },
    board: (view, marks) => <ReplayBoard {...{ animator, view, marks }} />,
  };
}
