// The tag beside each piece: its marker as a disc, its name, and what ails it.

import { useMemo, useRef } from "preact/hooks";
import { language, local, t } from "../../../base/messages";
import type { Box, Point } from "../../../map";
import { CONTROLS } from "../../../map/visibility";
import type { Pose, View } from "../protocol";
import type { Animator } from "./animator";
import { type Army, cohesionName, doingOf, markerName, presentUnits } from "./army";
import { type Placed, placeLabels, poseOf, type Room, type Wanted } from "./label-places";
import { badgeRooms, officerRooms, upright } from "./objectives";
import { Pill, Pinned, pillWidth, shrinkAt, textWidth, useSettledView, useSteppedScale } from "./pinned";
import { nearestPoint, pointOf } from "./shape";
import { type Sign, SignIcon } from "./symbols";

interface TagSpec {
  /** `down` is a marker face down, `wanted` one still to be placed. */
  disc: Sign | "down" | "wanted" | null;
  name?: string;
  line?: string;
  badge?: { text: string; kind: string };
}

const DISC = 24;
const BADGE = 14;

function formsOf(army: Army, view: View, id: string, chosen: boolean, far: boolean): TagSpec[] {
  const unit = view.units[id];
  const name = army.short(id);
  if (!unit) return far && !chosen ? [] : [{ disc: null, name }];
  const marker = doingOf(view, id);
  const own = view.own[id];
  const fighting = unit.melee.length > 0;
  const idle = own?.free ? "wanted" : !own && view.phase === "markers" ? "down" : null;
  const disc = fighting ? "melee" : (marker?.kind ?? idle);
  const line = fighting ? t("aigles.in-melee") : marker ? markerName(marker) : undefined;
  const badge = unit.cohesion === "formed" ? undefined : { text: cohesionName(unit.cohesion), kind: unit.cohesion };
  const least: TagSpec[] = disc && disc !== "down" ? [{ disc }] : [];
  const brief: TagSpec = { disc: disc === "down" ? null : disc, name: army.shortest(id) };
  if (chosen) {
    const waiting = own?.free ? t(`aigles.unmarked.${view.phase}`) : undefined;
    return [{ disc, name, line: line ?? waiting, badge }, brief, ...least];
  }
  return far ? least : [{ disc, name, line, badge }, { ...brief, badge }, brief, ...least];
}

function measure({ disc, name, line, badge }: TagSpec) {
  const indent = disc ? DISC + 4 : 6;
  const plate = name ? indent + Math.max(textWidth(name), textWidth(line ?? "", 10.5)) + 7 : DISC;
  const height = line ? 29 : disc ? DISC : 19;
  const width = Math.max(plate, badge ? indent + textWidth(badge.text, 10) + 6 : 0);
  return { indent, plate, height, width, depth: height + (badge ? BADGE - 2 : 0) };
}

const OCTAGON = "M-5-12H5L12-5V5L5 12H-5L-12 5V-5z";

export function Disc({ disc, tone }: { disc: NonNullable<TagSpec["disc"]>; tone: string }) {
  const shape = (scale: number, kind: string) =>
    tone === "first" ? (
      <circle class={kind} r={12 * scale} />
    ) : (
      <path class={kind} d={OCTAGON} transform={`scale(${scale})`} />
    );
  return (
    <g class={`ag-disc ${tone} ${disc}`}>
      {shape(1, "ag-face")}
      {shape(0.82, "ag-ring")}
      {disc === "down" ? (
        <path class="ag-ring" d="M-7-2l9 9M-6-6L6 6M-2-7l9 9M7-2l-9 9M6-6L-6 6M2-7l-9 9" />
      ) : (
        <SignIcon sign={disc === "wanted" ? "unknown" : disc} size={14} centred />
      )}
    </g>
  );
}

interface TagProps {
  id: string;
  spec: TagSpec;
  tone: string;
  chosen: boolean;
  /** The disc goes at the end nearer the piece. */
  mirrored: boolean;
}

function Tag({ id, spec, tone, chosen, mirrored }: TagProps) {
  const { disc, name, line, badge } = spec;
  const { indent, plate, height, width, depth } = measure(spec);
  const start = disc ? DISC / 2 : 0;
  const tall = line ? height : 19;
  const left = (from: number, length: number) => (mirrored ? width - from - length : from);
  const text = mirrored ? width - plate + 7 : indent;
  const badgeWidth = textWidth(badge?.text ?? "", 10) + 10;
  return (
    <g
      class={`ag-tag ${tone} ${chosen ? "chosen" : ""}`}
      data-tag={id}
      transform={`translate(${-width / 2} ${(height - depth) / 2})`}
    >
      {name && (
        <>
          <rect
            class="ag-plate"
            x={left(start, plate - start)}
            y={-tall / 2}
            width={plate - start}
            height={tall}
            rx={tone === "first" ? 5 : 1}
          />
          <text x={text} y={line ? -2 : 4}>
            {name}
          </text>
        </>
      )}
      {line && (
        <text class="ag-line" x={text} y={10}>
          {line}
        </text>
      )}
      {badge && (
        <g class={`ag-badge ${badge.kind}`} transform={`translate(${left(indent - 4, badgeWidth)} ${tall / 2 - 1})`}>
          <rect width={badgeWidth} height={BADGE} rx={3} />
          <text x={5} y={10.5}>
            {badge.text}
          </text>
        </g>
      )}
      {disc && (
        <g transform={`translate(${left(DISC / 2, 0)} 0)`}>
          <Disc disc={disc} tone={tone} />
        </g>
      )}
    </g>
  );
}

/** A few words about something on the table. */
export interface Note {
  /** The points that it may stand beside, the best first. */
  at: Point[];
  text: string;
  kind?: string;
}

interface TagsProps {
  animator: Animator;
  view: View;
  /** The one piece whose tag is always shown. */
  chosen?: string;
  obstacles: Pose[];
  notes?: Note[];
}

function groundUnderControls(seen: Box, scale: number): Pose {
  const [width, height] = [CONTROLS.width / scale, CONTROLS.height / scale];
  return poseOf({ x: seen.x + seen.width - width, y: seen.y + seen.height - height, width, height });
}

function layOut(
  { animator: { army }, view, chosen, obstacles }: TagsProps,
  scale: number,
  seen?: Box,
  before?: Map<string, Placed>,
) {
  const officers = officerRooms(view, scale);
  const pieces = [...presentUnits(view), ...officers].sort(([a], [b]) => Number(b in view.own) - Number(a in view.own));
  const shrunk = scale / shrinkAt(scale);
  const forms = new Map(pieces.map(([id]) => [id, formsOf(army, view, id, id === chosen, shrinkAt(scale) < 1)]));
  const wanted = pieces.map(
    ([id, pose]): Wanted => ({
      id,
      pose,
      insist: id === chosen,
      slight: !(id in view.units),
      sizes: (forms.get(id) ?? [])
        .map(measure)
        .map(({ width, depth }) => ({ width: width / shrunk, depth: depth / shrunk })),
    }),
  );
  const { table } = army.scenario;
  const towns = table.labels.filter(({ kind }) => kind === "town" || kind === "village");
  const awaited = army.scenario.units.filter(({ id }) => view.units[id]?.presence === "awaited");
  const fixed = [
    ...awaited.map(({ pose, arrives }) =>
      upright(pose, pillWidth(t("aigles.presence.awaited", { turn: arrives })) / scale, 20 / scale),
    ),
    ...badgeRooms(army, view, scale),
    ...(seen ? [groundUnderControls(seen, scale)] : []),
    ...towns.map(({ at, text, kind }) => upright(pointOf(at), local(text).length * (kind === "town" ? 13 : 8), 16)),
  ];
  const room = {
    width: table.width,
    depth: table.depth,
    gap: 5 / scale,
    obstacles: [...obstacles, ...fixed],
    view: seen,
    before,
  };
  const placed = placeLabels(wanted, room);
  const taken = [...fixed, ...pieces.map(([, pose]) => pose), ...[...placed.values()].map(({ box }) => box)];
  return { forms, placed, roomLeft: { ...room, obstacles: taken, before: undefined } };
}

function placeNotes(notes: Note[], scale: number, room: Room): (Note & { box: Pose })[] {
  const obstacles = [...room.obstacles];
  return notes.flatMap((note) => {
    const sizes = [{ width: pillWidth(note.text) / scale, depth: 20 / scale }];
    for (const at of note.at) {
      const pose = { ...at, facing: 180, width: 8 / scale, depth: 8 / scale };
      const box = placeLabels([{ id: "", pose, sizes }], { ...room, obstacles }).get("")?.box;
      if (!box) continue;
      obstacles.push(box);
      return { ...note, box };
    }
    return [];
  });
}

export function Tags(props: TagsProps) {
  const { animator, view, chosen, obstacles, notes = [] } = props;
  const { army, camera } = animator;
  const scale = useSteppedScale(camera);
  const seen = useSettledView(camera);
  const last = useRef<Map<string, Placed>>(undefined);
  const { forms, placed, roomLeft } = useMemo(
    () => layOut(props, scale, seen, animator.animation.peek() ? last.current : undefined),
    [view, chosen, obstacles, scale, seen, language.value],
  );
  last.current = placed;
  const moving = animator.moving(view);
  return (
    <g>
      {[...placed].map(([id, { size, box, anchor }]) => {
        const from = view.units[id] ?? pointOf(view.officers[id]?.at ?? [0, 0]);
        const now = moving[id] ?? from;
        const end = nearestPoint({ ...box, width: box.width * 0.7, depth: 0 }, anchor);
        return (
          <g key={id} transform={`translate(${now.x - from.x} ${now.y - from.y})`}>
            <path class="ag-leader" d={`M${anchor.x} ${anchor.y}L${end.x} ${end.y}`} />
            <Pinned camera={camera} at={box} size={shrinkAt(scale)}>
              <Tag
                id={id}
                spec={forms.get(id)?.[size] as TagSpec}
                tone={army.tone(id)}
                chosen={id === chosen}
                mirrored={anchor.x > box.x + 1}
              />
            </Pinned>
          </g>
        );
      })}
      {placeNotes(notes, scale, roomLeft).map(({ text, kind, box }) => (
        <Pinned key={text} camera={camera} at={box}>
          <Pill text={text} kind={kind} />
        </Pinned>
      ))}
    </g>
  );
}
