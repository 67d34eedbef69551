// The board of a game in progress.
import { useComputed } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { distance, endsOf, middle } from "../../../base/geometry";
import { t } from "../../../base/messages";
import { boxAround, type Ground, HEX_PITCH, hexAt, hexCentre, hexGround, type Point } from "../../../map";
import { BattleBoard } from "../../../shell/battle-board";
import { smallScreen } from "../../../shell/small-screen";
import { Inset } from "../board/counters";
import { Field } from "../board/field";
import { HexNote } from "../board/inspector";
import { leaderOffset, Token } from "../board/position";
import type { Roster } from "../board/roster";
import type { View } from "../protocol";
import { Bubble } from "./bubble";
import { needsRoom } from "./cards";
import type { Controller } from "./controller";
import { Picking, TaskMarks } from "./delegating";
import { DeploymentHandles } from "./deployment";
import { pressOnBoard } from "./keys";
import { AirMarks, GroundMarks, useEmphasis } from "./marks";
import type { Spot } from "./options";

const MEDALLION_REACH = 14;

function spotAt(roster: Roster, view: View, point: Point): Spot | null {
  for (const [leader, { hex }] of Object.entries(view.leaders)) {
    if (!hex) continue;
    const [centre, offset] = [hexCentre(hex), leaderOffset(view, leader, hex)];
    if (offset.brief && distance(point, { x: centre.x + offset.x, y: centre.y + offset.y }) < MEDALLION_REACH)
      return { hex, leader };
  }
  const hex = hexAt(point, roster.scenario.map);
  return hex ? { hex } : null;
}

/** Round the leaders: their nameplates, and the nearest of their men. */
const LEADERS_MARGIN = 1.3 * HEX_PITCH;
/** In pixels. A board with a shorter side is given over to one's own army, with this much ground round a lone leader. */
const SMALL_BOARD = 420;
const LEAST_REACH = 3.2 * HEX_PITCH;
/** In units. */
const LARGE_BATTLE = 40;

/** Orders are given with one's own leaders in sight. */
function useLeadersInSight({ roster, session, animator }: Controller): void {
  const turn = useComputed(() => {
    const { step, turn } = session.view.value;
    return step === "orders" && session.myGo.value ? `${turn} ${session.side.value}` : null;
  }).value;
  useLayoutEffect(() => {
    const own = Object.entries(session.view.peek().leaders).flatMap(([id, { hex, in_play }]) =>
      hex && in_play && roster.side(id) === session.side.peek() ? hexCentre(hex) : [],
    );
    if (!turn || own.length === 0) return;
    const { camera } = animator;
    // A large battle is first seen whole, even on a small board, unless its deployment has shown it so.
    if (camera.isAsOpened && roster.units.size >= LARGE_BATTLE && roster.zones().length === 0) return;
    const [scale, jump] = [camera.scale.peek(), animator.pace.instant];
    const box = boxAround(own, LEADERS_MARGIN);
    const { width, height } = camera.size.peek();
    const small = Math.min(width, height) < SMALL_BOARD;
    if (small) camera.fitBox(boxAround([...endsOf(box), ...endsOf(boxAround([middle(box)], LEAST_REACH))]), { jump });
    const letGo = camera.keepInSight({ box, jump });
    return () => {
      letGo();
      // The view that was chosen for the player closes in again on the action.
      if (small || camera.scale.peek() < scale) animator.markOverview();
    };
  }, [turn]);
}

function Legend() {
  return (
    <p class="board-note legend map-legend" aria-hidden="true">
      <span>
        <b>4-5-2</b> {t("caricat.legend.values")}
      </span>
      <span>
        <Inset half={11} size={17}>
          <g class="marks cost">
            <circle r={10} />
            <text y={4}>2</text>
          </g>
        </Inset>{" "}
        {t("caricat.legend.cost")}
      </span>
      <span>
        <Inset half={9} size={17}>
          <Token icon="fire" kind="target" x={0} y={0} />
        </Inset>{" "}
        {t("caricat.legend.fire")}
      </span>
      <span>
        <Inset half={9} size={17}>
          <Token icon="advance" kind="owes" x={0} y={0} />
        </Inset>{" "}
        {t("caricat.legend.owes")}
      </span>
      <span>
        <Inset half={9} size={17}>
          <Token icon="check" kind="" x={0} y={0} />
        </Inset>{" "}
        {t("caricat.legend.moved")}
      </span>
    </p>
  );
}

function Pieces({ controller, ground }: { controller: Controller; ground: Ground }) {
  const view = controller.animator.during(controller.session.view.value);
  return (
    <Field
      animator={controller.animator}
      view={view}
      ground={ground}
      own={controller.session.side.value}
      emphasis={useEmphasis(controller)}
    >
      <TaskMarks controller={controller} />
      <GroundMarks controller={controller} view={view} />
    </Field>
  );
}

/** In pixels: a small board's note about a hex would hide one that is this near its top. */
const NOTE_DEPTH = 90;

function Notes({ controller }: { controller: Controller }) {
  const { roster, session, animator, spot, option } = controller;
  const hex = spot.value?.hex;
  const nearTop = useComputed(() => !!spot.value && animator.camera.toScreen(hexCentre(spot.value.hex)).y < NOTE_DEPTH);
  // The odds name the ground too, and a small board has no room for both.
  const spare = smallScreen.value && option.value && needsRoom(controller);
  return (
    <div class={nearTop.value ? "hex-near-top" : ""}>
      <Legend />
      {hex && !spare && <HexNote roster={roster} view={session.view.value} hex={hex} />}
      <Bubble controller={controller} />
    </div>
  );
}

export function PlayBoard({ controller }: { controller: Controller }) {
  const { roster, session, animator } = controller;
  const { map } = roster.scenario;
  const ground = useMemo(() => hexGround(map), [map]);
  const sky = useComputed(() => session.view.value.battle?.sky).value;
  useLayoutEffect(() => animator.markOverview(), [animator]);
  useLeadersInSight(controller);
  const kind = useComputed(() => (controller.options.value.length > 0 ? "field clickable" : "field"));
  // Safari calls every click a mouse's, so the press before it is asked.
  const touched = useRef(false);
  const spot = (point: Point | null) => point && spotAt(roster, session.view.peek(), point);
  return (
    <div
      class={kind}
      aria-busy={controller.busy.value}
      data-seq={session.seq.value}
      onPointerDownCapture={(event) => {
        touched.current = event.pointerType === "touch";
      }}
    >
      <BattleBoard
        about={roster.about}
        ground={ground}
        camera={animator.camera}
        sky={sky}
        onHover={(point) => controller.point(spot(point), "mouse")}
        onTap={(point) => controller.press(spot(point), touched.current ? "touch" : "mouse")}
        onKeyDown={(event) => pressOnBoard(controller, event)}
        overlay={<Notes controller={controller} />}
      >
        <Pieces controller={controller} ground={ground} />
        <AirMarks controller={controller} />
        <DeploymentHandles controller={controller} />
        <Picking controller={controller} />
      </BattleBoard>
    </div>
  );
}
