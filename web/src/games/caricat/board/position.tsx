// The pieces on the board for a given view. It takes no part in play, so a replay can use it too.
import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Icon, type IconName, STAR } from "../../../base/icon";
import { t } from "../../../base/messages";
import { type Box, boxAround, hexCentre, hexPath, type Point, translate } from "../../../map";
import type { Hex } from "../../../protocol";
import { Flag } from "../../../shell/flag";
import type { UnitState, View } from "../protocol";
import type { Animator } from "./animator";
import { ConditionTag, Counter, HALF, Halo, Medallion, Nameplate, Tag } from "./counters";
import { Effects } from "./effects";
import { leadersAt, type Roster, unitAt } from "./roster";

/** `ready` can act, `kin` shares a command with what is pointed at, `exposed` could be attacked by some unit. */
export type Emphasis = "selected" | "ready" | "kin" | "target" | "exposed";

/** Below this scale a counter's name is too small to read. */
const FAR = 0.56;

/** The size of a leader who shares a hex with a unit. */
const STACKED = 0.8;

/** From the centre of his hex. With company, leaders sit on its edges, between the counter's name and its values. */
export function leaderOffset(view: View, id: string, hex: Hex): Point & { brief: boolean } {
  const leaders = leadersAt(view, hex);
  const place = leaders.indexOf(id);
  if (unitAt(view, hex))
    return { x: (HALF + 1) * (place % 2 ? -1 : 1), y: -1 - 24 * Math.floor(place / 2), brief: true };
  if (leaders.length > 1) return { x: 28 * (place - (leaders.length - 1) / 2), y: -6, brief: true };
  return { x: 0, y: -14, brief: false };
}

function Placed({
  animator,
  id,
  hex,
  children,
}: {
  animator: Animator;
  id: string;
  hex: Hex;
  children: ComponentChildren;
}) {
  const gliding = useComputed(() => (animator.glide.value?.pieces.includes(id) ? animator.glide.value.at : null));
  return (
    <g data-piece={id} data-hex={hex} transform={translate(gliding.value ?? hexCentre(hex))}>
      {children}
    </g>
  );
}

export function Token({ icon, kind, x, y, radius = 8 }: { icon: IconName; kind: string; radius?: number } & Point) {
  return (
    <g class={`token ${kind}`} transform={translate({ x, y })}>
      <circle r={radius} />
      <Icon name={icon} size={radius * 1.5} x={-radius * 0.75} y={-radius * 0.75} />
    </g>
  );
}

/** What lies on top of a counter: its hits, and where it stands in this activation. */
function Markers({ state }: { state: UnitState }) {
  const left = { x: -HALF + 2, y: -3 };
  return (
    <>
      {state.hits > 0 && <ConditionTag hits={state.hits} />}
      {state.in_command === false && (
        <Tag text={t("caricat.out-of-command")} kind="adrift" y={state.hits > 0 ? HALF + 17 : HALF + 4} />
      )}
      {state.owes ? (
        <Token icon={state.owes === "move" ? "advance" : "swords"} kind="owes" {...left} />
      ) : (
        (state.moved || state.attacked) && <Token icon="check" kind="" {...left} />
      )}
    </>
  );
}

function Objectives({ roster, view }: { roster: Roster; view: View }) {
  return (
    <>
      {roster.scenario.objectives.map(({ hex, points }) => {
        const holder = view.objectives[hex]?.holder ?? null;
        const width = 28 + (points > 9 ? 16 : 8) + (holder ? 18 : 0);
        const { x, y } = hexCentre(hex);
        // The unit in it shows whose it is.
        if (unitAt(view, hex)) {
          return (
            <g key={hex} class="objective occupied" transform={translate({ x, y: y - HALF - 4 })}>
              <rect x={-15} y={-6} width={30} height={12.5} rx={6} />
              <path class="star" d={STAR} transform="translate(-7.5 0.4) scale(0.75)" />
              <text x={5} y={4}>
                {points}
              </text>
            </g>
          );
        }
        const lift = leadersAt(view, hex).length > 0 ? HALF + 10 : HALF - 2;
        return (
          <g key={hex} class="objective" transform={translate({ x: x - width / 2, y: y - lift })}>
            <rect y={-9} width={width} height={18} rx={9} />
            <path class="star" d={STAR} transform="translate(12 0)" />
            <text x={points > 9 ? 28 : 24} y={4.5}>
              {points}
            </text>
            {holder && <Flag about={roster.about} side={holder} width={15} x={width - 22} y={-5} />}
          </g>
        );
      })}
    </>
  );
}

function Arrivals({ roster, view }: { roster: Roster; view: View }) {
  return (
    <>
      {[...roster.reinforcements(view)].map(([hex, units]) => (
        <g key={hex} class="arrival" transform={translate(hexCentre(hex))}>
          <rect x={-HALF} y={-HALF + 6} width={2 * HALF} height={2 * HALF - 12} rx={6} />
          <Flag about={roster.about} side={units[0]?.side ?? null} width={15} x={-18} y={-13} />
          <text x={9} y={-4}>
            +{units.length}
          </text>
          <text y={12}>
            {t("caricat.turn", { turn: Math.max(view.turn + 1, Math.min(...units.map((unit) => unit.arrives))) })}
          </text>
        </g>
      ))}
    </>
  );
}

/** The ground that the pieces of a view hide. */
function footprints(roster: Roster, view: View): Box[] {
  const pieces = [...Object.values(view.units), ...Object.values(view.leaders)];
  const hexes = new Set([...pieces.flatMap(({ hex }) => hex ?? []), ...roster.reinforcements(view).keys()]);
  const ribbons = Object.values(view.units).flatMap(({ hex, hits }) => {
    if (!hex || hits === 0) return [];
    const { x, y } = hexCentre(hex);
    return { x: x - HALF - 8, y: y + HALF - 3, width: 2 * HALF + 16, height: 14 };
  });
  return [...[...hexes].map((hex) => boxAround([hexCentre(hex)], HALF + 2)), ...ribbons];
}

interface PositionProps {
  animator: Animator;
  /** Usually `animator.during(view)`. */
  view: View;
  emphasis?: Map<string, Emphasis>;
  /** Drawn on the ground, beneath the pieces. */
  children?: ComponentChildren;
}

export function Position({ animator, view, emphasis, children }: PositionProps) {
  const { roster, camera } = animator;
  const far = useComputed(() => camera.scale.value < FAR);
  useLayoutEffect(() => {
    camera.covered.value = footprints(roster, view);
  }, [camera, roster, view]);
  const units = Object.entries(view.units).flatMap(([id, state]) => (state.hex ? [{ id, state, hex: state.hex }] : []));
  const moving = (id: string) => Number(animator.movers.value.includes(id));
  units.sort((a, b) => moving(a.id) - moving(b.id));
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing here takes the focus, and the hex cursor speaks for it.
    <g class={far.value ? "far" : ""} aria-hidden="true">
      {roster.scenario.objectives.map(({ hex }) => (
        <path key={hex} class="objective-hex" data-keep-clear d={hexPath(hex, 39)} />
      ))}
      <Arrivals roster={roster} view={view} />
      {children}
      <g>
        {units.map(({ id, state, hex }) => (
          <Placed key={id} animator={animator} id={id} hex={hex}>
            {emphasis?.has(id) && <Halo tone={roster.tone(id)} kind={emphasis.get(id) as string} />}
            <Counter roster={roster} id={id} hits={state.hits} />
          </Placed>
        ))}
      </g>

      <g>
        {units.map(({ id, state, hex }) => (
          <Placed key={id} animator={animator} id={id} hex={hex}>
            <Markers state={state} />
          </Placed>
        ))}
      </g>
      <Objectives roster={roster} view={view} />
      {Object.entries(view.leaders).map(([id, state]) => {
        if (!state.hex) return null;
        const offset = leaderOffset(view, id, state.hex);
        const kind = emphasis?.get(id) ?? (view.active === id && "ready");
        return (
          <Placed key={id} animator={animator} id={id} hex={state.hex}>
            <g
              transform={`${translate(offset)} scale(${unitAt(view, state.hex) ? STACKED : 1})`}
              opacity={state.in_play ? 1 : 0.6}
            >
              {kind && <circle class={`halo ${kind}`} r={18} />}
              <Nameplate roster={roster} id={id} state={state} brief={offset.brief} />
              <Medallion roster={roster} id={id} initiative={state.initiative} />
            </g>
          </Placed>
        );
      })}
      <Effects animator={animator} />
    </g>
  );
}
