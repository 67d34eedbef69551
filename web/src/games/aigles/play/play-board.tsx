// The table as the player handles it.

import { useMemo } from "preact/hooks";
import { t } from "../../../base/messages";
import { boxAround, tableGround, useInSight } from "../../../map";
import { BattleBoard } from "../../../shell/battle-board";
import { phoneOnItsSide, smallScreen } from "../../../shell/small-screen";
import { battleBox } from "../board/army";
import { Caption } from "../board/caption";
import { useSteppedScale } from "../board/pinned";
import { type Emphasis, Position } from "../board/position";
import { cornersOf, pointOf } from "../board/shape";
import { Disc } from "../board/tags";
import type { Controller } from "./controller";
import { Gestures } from "./gestures";
import { pressOnBoard } from "./keys";
import { notesOf } from "./notes";
import { Handles, knobRoom, Plans, plannedGround } from "./plans";

function emphasisOf({ view, selection, tool, commanding, aim }: Controller): Map<string, Emphasis> {
  const charging = commanding.value && (!tool.value || tool.value.kind === "charge");
  const targets = charging ? selection.value.flatMap((id) => view.own[id]?.targets ?? []) : [];
  return new Map<string, Emphasis>([
    ...targets.map((id) => [id, "target"] as const),
    ...(aim.value?.piece ? [[aim.value.piece, "pointed"] as const] : []),
    ...selection.value.map((id) => [id, "selected"] as const),
  ]);
}

/** In paces round a selected piece: somewhere to tap. */
const ELBOW_ROOM = 30;

/** The selected piece stays in sight when its card takes room from the board. */
function useSelectionInSight({ animator, view, selection }: Controller): void {
  const [id = ""] = selection.value;
  const [unit, officer] = [view.units[id], view.officers[id]?.at];
  const points = unit?.presence === "present" ? cornersOf(unit) : officer && [pointOf(officer)];
  useInSight(
    animator.camera,
    points && smallScreen.value ? { box: boxAround(points, ELBOW_ROOM), jump: animator.pace.instant } : null,
  );
}

function TableContents({ controller }: { controller: Controller }) {
  const { animator, session, army } = controller;
  const scale = useSteppedScale(animator.camera);
  const preview = controller.hint.value?.preview ?? controller.preview.value;
  const obstacles = useMemo(
    () => [...plannedGround(preview), ...knobRoom(controller, scale)],
    [preview, scale, controller.selection.value],
  );
  const plans = useMemo(() => <Plans controller={controller} />, [controller]);
  useSelectionInSight(controller);
  const view = animator.during(controller.view);
  if (session.curtain.value) return null;
  if (view !== controller.view) return <Position animator={animator} view={view} />;
  const draggable = (id: string) =>
    controller.active.value && (army.officer(id) ? army.side(id) === session.side.value : !!view.own[id]?.free);
  return (
    <>
      <Position
        {...{ animator, view, obstacles, draggable }}
        emphasis={emphasisOf(controller)}
        notes={notesOf(controller)}
      >
        {plans}
      </Position>
      <Handles controller={controller} />
    </>
  );
}

function Legend({ controller: { animator, army, session } }: { controller: Controller }) {
  if (animator.animation.value || session.view.value.phase !== "markers") return null;
  return (
    <p class="ag-legend map-legend" aria-hidden="true">
      <svg viewBox="-13 -13 26 26" width={19} height={19} aria-hidden="true">
        <Disc disc="down" tone={session.side.value === army.about.sides[1].id ? "first" : "second"} />
      </svg>
      {t("aigles.legend.down")}
      <i /> {t("aigles.legend.ghost")}
    </p>
  );
}

export function PlayBoard({ controller }: { controller: Controller }) {
  const { army, animator, session } = controller;
  const ground = useMemo(() => tableGround(army.scenario.table), [army]);
  const start = useMemo(() => battleBox(army, session.view.peek()), [army]);
  const table = useMemo(() => <TableContents controller={controller} />, [controller]);
  const gestures = useMemo(() => new Gestures(controller), [controller]);
  return (
    <div
      class="ag-field"
      aria-busy={controller.busy.value}
      data-seq={session.seq.value}
      onPointerDown={(event) => gestures.press(event)}
    >
      <BattleBoard
        about={army.about}
        ground={ground}
        camera={animator.camera}
        start={start}
        onTap={(_, event) => gestures.tap(event)}
        onHover={(point, event) => gestures.hover(point && event)}
        onKeyDown={(event) => pressOnBoard(controller, event)}
        overlay={
          <>
            <Legend controller={controller} />
            {!phoneOnItsSide.value && <Caption animator={animator} />}
          </>
        }
      >
        {table}
      </BattleBoard>
    </div>
  );
}
