// The pieces on the table for a given view. It takes no part in play, so a replay can use it too.
import "./table.css";
import type { ComponentChildren } from "preact";
import { type Box, clamp, type Point } from "../../../base/geometry";
import { t } from "../../../base/messages";
import type { Pose, View } from "../protocol";
import type { Animator } from "./animator";
import { presentUnits } from "./army";
import { Arrow, Effects } from "./effects";
import { Figures, outline, RIM } from "./figures";
import { Objectives } from "./objectives";
import { Pill, Pinned, pillWidth, useSettledView, useSteppedScale } from "./pinned";
import { frontOf, nearestPoint, pointOf, posed } from "./shape";
import { type Note, Tags } from "./tags";

export type Emphasis = "selected" | "target" | "pointed";

const NO_OBSTACLES: Pose[] = [];

/** The centre of a label that would lie across an edge of the view, moved just inside it. */
function clearOfEdges(at: Point, width: number, height: number, seen: Box): Point {
  const along = (centre: number, size: number, from: number, length: number) => {
    const inside = clamp(centre, from + size / 2, from + length - size / 2);
    return Math.abs(inside - centre) < size ? inside : centre;
  };
  return { x: along(at.x, width, seen.x, seen.width), y: along(at.y, height, seen.y, seen.height) };
}

/** Where reinforcements will come on: an outline for each unit that is due next at a place, and the period. */
function Arrivals({ animator: { army, camera }, view }: { animator: Animator; view: View }) {
  const awaited = army.scenario.units.filter(({ id }) => view.units[id]?.presence === "awaited");
  const shown: typeof awaited = [];
  for (const unit of awaited.sort((a, b) => a.arrives - b.arrives)) {
    if (!shown.some(({ pose }) => Math.hypot(pose.x - unit.pose.x, pose.y - unit.pose.y) < 220)) shown.push(unit);
  }
  const [scale, seen] = [useSteppedScale(camera), useSettledView(camera)];
  return (
    <>
      {shown.map(({ id, pose, arrives }) => {
        const text = t("aigles.presence.awaited", { turn: Math.max(arrives, view.turn + 1) });
        return (
          <g key={id} class={`ag-arrival ${army.tone(id)}`}>
            <rect {...outline(pose)} transform={posed(pose)} />
            <Pinned camera={camera} at={seen ? clearOfEdges(pose, pillWidth(text) / scale, 20 / scale, seen) : pose}>
              <Pill kind="quiet" text={text} />
            </Pinned>
          </g>
        );
      })}
    </>
  );
}

interface PositionProps {
  animator: Animator;
  /** Usually `animator.during(view)`. */
  view: View;
  emphasis?: Map<string, Emphasis>;
  /** The pieces that can be dragged. */
  draggable?: (id: string) => boolean;
  /** Ground that the tags must keep off. Keep it the same array while it is unchanged. */
  obstacles?: Pose[];
  notes?: Note[];
  /** Drawn on the ground, beneath the pieces. */
  children?: ComponentChildren;
}

function Pieces({ animator, view, emphasis, draggable }: PositionProps) {
  const { army, camera } = animator;
  const moving = animator.moving(view);
  const units = presentUnits(view).map(([id, unit]) => ({ id, unit, pose: moving[id] ?? unit }));
  const handles = (id: string) => ({ "data-piece": id, "data-no-pan": draggable?.(id) ? "" : undefined });
  return (
    <>
      {units.map(({ id, unit: { marker, melee }, pose }) => {
        const declared = view.phase === "reaction" && marker?.kind.endsWith("charge") && melee.length === 0;
        const target = declared && units.find((other) => other.id === marker?.target);
        const points = target ? [frontOf(pose), nearestPoint(target.pose, frontOf(pose))] : [];
        return target && !view.own[id] && <Arrow key={id} camera={camera} points={points} kind="threat" />;
      })}
      <g>
        {units.map(({ id, unit, pose }) => (
          <g key={id} {...handles(id)} transform={posed(pose)}>
            <rect class="ag-grip" {...outline(pose, 5)} />
            {emphasis?.has(id) && <rect class={`ag-halo ${emphasis.get(id)}`} {...outline(pose, RIM + 4.5)} rx={4} />}
            <Figures army={army} id={id} unit={unit} pose={pose} />
          </g>
        ))}
      </g>
      {Object.entries(view.officers).map(
        ([id, { at }]) =>
          at && (
            <Pinned
              key={id}
              camera={camera}
              at={moving[id] ?? pointOf(at)}
              size={clamp(camera.scale.value * 1.3, 0.6, 1.2)}
            >
              <g {...handles(id)} class={`ag-officer ${army.tone(id)}`}>
                {emphasis?.has(id) && <circle class={`ag-halo ${emphasis.get(id)}`} r={12.5} />}
                <path class="ag-pennant" d="M0-7v-19h17l-4 5.5 4 5.5H0" />
                <circle class="ag-base" r={8.5} />
                <path class="ag-bicorne" d="M-6 2.5Q-3 1-2.5-2T0-4t2.5 2T6 2.5Q0 4.5-6 2.5z" />
              </g>
            </Pinned>
          ),
      )}
    </>
  );
}

export function Position(props: PositionProps) {
  const { animator, view, emphasis, obstacles = NO_OBSTACLES, children } = props;
  const selected = [...(emphasis ?? [])].filter(([, kind]) => kind === "selected");
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing here takes the focus, and the roster speaks for it.
    <g class="ag-position" aria-hidden="true">
      <Arrivals animator={animator} view={view} />
      <Objectives animator={animator} view={view} />
      {children}
      <Pieces {...props} />
      <Tags
        animator={animator}
        view={view}
        chosen={selected.length === 1 ? selected[0]?.[0] : undefined}
        obstacles={obstacles}
        notes={props.notes}
      />
      <Effects animator={animator} view={view} />
    </g>
  );
}
