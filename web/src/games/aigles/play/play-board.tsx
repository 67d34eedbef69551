// The table as the player handles it.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../../../base/messages";
import { type Box, boxAround, tableGround, useInSight } from "../../../map";
import { BattleBoard } from "../../../shell/battle-board";
import { otherSide } from "../../../shell/flag";
import { phoneOnItsSide, smallScreen } from "../../../shell/small-screen";
import { openingBox } from "../board/army";
import { Caption } from "../board/caption";
import { terrainInWords } from "../board/ground";
import { useSteppedScale } from "../board/pinned";
import { type Emphasis, Position } from "../board/position";
import { cornersOf, pointOf } from "../board/shape";
import { Disc } from "../board/tag";
import type { AiglesSession, Controller } from "./controller";
import { Picking, TaskMarks } from "./delegating";
import { DeployGhosts } from "./deploying";
import { Gestures } from "./gestures";
import { Handles, knobRoom } from "./handles";
import { pressOnBoard } from "./keys";
import { notesOf } from "./notes";
import { Plans, plannedGround } from "./plans";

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

/** The selected pieces stay in sight when their card takes room from the board. */
function useSelectionInSight({ animator, view, selection }: Controller): void {
  const points = selection.value.flatMap((id) => {
    const [unit, officer] = [view.units[id], view.officers[id]?.at];
    return unit?.presence === "present" ? cornersOf(unit) : officer ? pointOf(officer) : [];
  });
  useInSight(
    animator.camera,
    points.length > 0 && smallScreen.value ? { box: boxAround(points, ELBOW_ROOM), jump: animator.pace.instant } : null,
  );
}

function TableContents({ controller }: { controller: Controller }) {
  const { animator, session, army } = controller;
  const scale = useSteppedScale(animator.camera);
  const preview = controller.hint.value?.preview ?? controller.preview.value;
  const obstacles = useMemo(
    () => [...plannedGround(controller.view, preview), ...knobRoom(controller, scale)],
    [preview, scale, controller.selection.value, controller.view],
  );
  const plans = useMemo(() => <Plans controller={controller} />, [controller]);
  useSelectionInSight(controller);
  const view = animator.during(controller.view);
  if (session.curtain.value) return null;
  if (view !== controller.view) return <Position animator={animator} view={view} />;
  const movable = (id: string) => (controller.deploying ? army.deploys(id) : army.officer(id) || view.own[id]?.free);
  const draggable = (id: string) =>
    controller.active.value && army.side(id) === session.side.value && session.commands(id) && !!movable(id);
  return (
    <>
      <Position
        {...{ animator, view, obstacles, draggable }}
        emphasis={emphasisOf(controller)}
        notes={notesOf(controller)}
      >
        <TaskMarks controller={controller} />
        {plans}
      </Position>
      {controller.deploying && <DeployGhosts controller={controller} />}
      <Handles controller={controller} />
    </>
  );
}

function Legend({ controller: { animator, army, session, terrain, view } }: { controller: Controller }) {
  if (animator.animation.value) return null;
  if (terrain.value) return <p class="ag-legend ag-terrain">{terrainInWords(army, view, terrain.value)}</p>;
  if (view.phase !== "markers") return null;
  return (
    <p class="ag-legend map-legend" aria-hidden="true">
      <svg viewBox="-13 -13 26 26" width={19} height={19} aria-hidden="true">
        <Disc disc="down" livery={army.livery(otherSide(army.about, session.side.value ?? army.about.sides[0].id))} />
      </svg>
      {t("aigles.legend.down")}
      <i /> {t("aigles.legend.ghost")}
    </p>
  );
}

/** The screen is made afresh when a secret comes out, and must then show the same ground. */
const lastSeen = new WeakMap<AiglesSession, Box>();

function useStart({ army, animator: { camera }, session }: Controller): Box | undefined {
  useLayoutEffect(
    () => camera.transform.subscribe(() => camera.size.peek().width > 0 && lastSeen.set(session, camera.inView())),
    [camera, session],
  );
  return useMemo(() => lastSeen.get(session) ?? openingBox(army, session.view.peek()), [army]);
}

export function PlayBoard({ controller }: { controller: Controller }) {
  const { army, animator, session } = controller;
  const ground = useMemo(() => tableGround(army.scenario.table), [army]);
  const start = useStart(controller);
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
        sky={controller.view.battle?.sky}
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
        <Picking controller={controller} />
      </BattleBoard>
    </div>
  );
}
