// The draft on the table: the pieces as play draws them, and above them whatever the designer can take hold of.
import { useMemo } from "preact/hooks";
import { boxAround, linePath, type Point } from "../../../base/geometry";
import { language, t } from "../../../base/messages";
import { asTable } from "../../../client/scenarios/document";
import { Arrow } from "../board/effects";
import { outline } from "../board/figures";
import { upright } from "../board/objectives";
import { Pill, Pinned, pillWidth, shrinkAt, useSteppedScale } from "../board/pinned";
import { type Emphasis, Position } from "../board/position";
import { cornersOf, frontOf, nearestPoint, posed } from "../board/shape";
import type { Pose } from "../protocol";
import { snapped } from "./dragging";
import type { Desk } from "./editor-state";
import { type Grip, gripsOf, labelRoom, roomOf } from "./handles";
import { bodiesOf } from "./moves";
import { isOutline, kindOf, numberOr, orderOf, partOf, pointsIn, type Ref } from "./parts";

const square = (half: number) => ({ x: -half, y: -half, width: 2 * half, height: 2 * half });

/** What a selected unit's order asks of it, and how far a selected officer's voice carries. */
function Reach({ desk, part }: { desk: Desk; part: Ref }) {
  const { scenario, view } = desk.layout.value;
  const officer = scenario.officers.find(({ id }) => id === part);
  if (officer) return <circle class="ag-reach wt-thin" cx={officer.at[0]} cy={officer.at[1]} r={officer.range} />;
  const unit = view.units[part];
  if (!unit) return null;
  const { kind, place, friend } = orderOf(desk.document.value, part);
  if (kind === "defend") {
    const { x, y } = place ?? unit;
    return (
      <circle
        class="ag-post wt-thin"
        cx={x}
        cy={y}
        r={numberOr(asTable(scenario.tables.command).defend_radius, 0, 0)}
      />
    );
  }
  const helped = kind === "support" && friend && view.units[friend];
  const goal = helped ? nearestPoint(helped, unit) : place;
  return goal && <Arrow camera={desk.camera} points={[frontOf(unit), goal]} kind="ride" />;
}

/** A selection that play has no halo for. */
function Outline({ desk, part }: { desk: Desk; part: Ref }) {
  const objective = desk.layout.value.scenario.objectives.find(({ id }) => id === part);
  if (objective) return <circle class="wt-ring" cx={objective.at[0]} cy={objective.at[1]} r={objective.radius} />;
  const room = kindOf(part) === "label" && labelRoom(desk, part);
  if (!room && !isOutline(part)) return null;
  const ring = kindOf(part) !== "line";
  const path = linePath(room ? cornersOf(room) : pointsIn(partOf(desk.document.value, part).points), ring);
  return (
    <>
      <path class="wt-casing" d={path} />
      <path class={ring ? "wt-ring" : "wt-line"} d={path} />
    </>
  );
}

/** The flag of an order that has nothing to do with the selection. It lies under the pieces. */
function isIdle({ document, selection }: Desk, grip: Grip): boolean {
  return grip.kind === "place" && !selection.value.some((ref) => orderOf(document.value, ref).placedBy === grip.ref);
}

function Handle({ desk, grip }: { desk: Desk; grip: Grip }) {
  if (grip.kind === "knob") {
    return (
      <g class="ag-knob" data-grip="knob" transform={`rotate(${grip.facing})`}>
        <circle r={11} />
        <path d="M-6 2Q0-4 6 2M-6-2v4h4M6-2v4H2" />
      </g>
    );
  }
  if (grip.kind === "place") {
    const tone = desk.stage.value.army.tone(grip.ref);
    return (
      <g class={`wt-flag ${tone} ${isIdle(desk, grip) ? "" : "chosen"}`} data-grip="place">
        <path class="ag-pennant" d="M0 0v-27l19 8-19 8" />
        <circle r={2.5} />
      </g>
    );
  }
  if (grip.kind === "gap") return <circle class="wt-grip gap" data-grip="gap" r={4} />;
  const chosen = grip.kind === "point" && grip.index === desk.point.value;
  return (
    <rect class={chosen ? "wt-grip chosen" : "wt-grip"} data-grip={grip.kind} {...square(chosen ? 6 : 4.5)} rx={2} />
  );
}

function Handles({ desk, idle }: { desk: Desk; idle: boolean }) {
  const grips = gripsOf(desk, desk.camera.scale.value).filter((grip) => isIdle(desk, grip) === idle);
  return (
    <g class="ag-position">
      {grips.reverse().map((grip, index) => (
        <Pinned key={index} camera={desk.camera} at={grip.at}>
          <Handle desk={desk} grip={grip} />
        </Pinned>
      ))}
    </g>
  );
}

function Frame({ desk: { frame } }: { desk: Desk }) {
  return frame.value && <rect class="wt-ring" {...frame.value} />;
}

function Sketch({ desk }: { desk: Desk }) {
  const [list, points, trail] = [desk.drawing.value, desk.sketch.value, desk.trail.value];
  if (!list || points.length + trail.length === 0) return null;
  const pointer = desk.bench.pointer.value;
  const ahead: Point[] = trail.length > 0 || !pointer ? trail : [snapped(desk, pointer)];
  const path = linePath([...points, ...ahead], list === "area");
  return (
    <>
      <path class={`wt-sketch ${list} ${desk[list].value}`} d={path} />
      <path class="wt-line" d={path} />
      {points.map((at, index) => (
        <Pinned key={index} camera={desk.camera} at={at}>
          <rect class="wt-grip" {...square(index === 0 || index === points.length - 1 ? 5.5 : 3)} rx={2} />
        </Pinned>
      ))}
    </>
  );
}

/** Each reinforcement, with the room beneath it for the period in which it comes on. */
function arrivalsOf(desk: Desk, scale: number): { id: string; pose: Pose; text: string; room: Pose }[] {
  const { units, officers } = desk.layout.value.scenario;
  const pixel = shrinkAt(scale) / scale;
  const riders = officers.map(({ at: [x, y], ...officer }) => ({ ...officer, pose: upright({ x, y }, 0, 16 / scale) }));
  return [...units, ...riders]
    .filter(({ arrives }) => arrives > 1)
    .map(({ id, pose, arrives }) => {
      const box = boxAround(cornersOf(pose));
      const text = t("aigles.presence.awaited", { turn: arrives });
      const at = { x: pose.x, y: box.y + box.height + 15 * pixel };
      return { id, pose, text, room: upright(at, pillWidth(text) * pixel, 20 * pixel) };
    });
}

export function Pieces({ desk }: { desk: Desk }) {
  const [stage, { view }, selection] = [desk.stage.value, desk.layout.value, desk.selection.value];
  const scale = useSteppedScale(desk.camera);
  const bodies = bodiesOf(desk.document.value, selection);
  const [arrivals, obstacles] = useMemo(() => {
    const arrivals = arrivalsOf(desk, scale);
    const handles = gripsOf(desk, scale).flatMap((grip) => roomOf(grip, scale));
    return [arrivals, [...arrivals.map(({ room }) => room), ...handles]];
  }, [view, selection, scale, language.value]);
  const emphasis = new Map<string, Emphasis>(bodies.map((ref) => [ref, "selected"]));
  return (
    <g class="wt-pieces" data-on-ground={desk.drawing.value !== undefined || desk.outlined.value}>
      <Handles desk={desk} idle />
      <Position {...{ stage, view, emphasis, obstacles }}>
        {bodies.map((part) => (
          <g key={part}>
            <Reach desk={desk} part={part} />
            <Outline desk={desk} part={part} />
          </g>
        ))}
      </Position>
      <g class="ag-position">
        {arrivals.map(({ id, pose, text, room }) => (
          <g key={id}>
            {pose.width > 0 && <rect class="wt-awaited" {...outline(pose, 2)} transform={posed(pose)} />}
            <Pinned camera={desk.camera} at={room} size={shrinkAt(scale)}>
              <Pill kind="quiet" text={text} />
            </Pinned>
          </g>
        ))}
        <Handles desk={desk} idle={false} />
        <Frame desk={desk} />
        <Sketch desk={desk} />
      </g>
    </g>
  );
}
