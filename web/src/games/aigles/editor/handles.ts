// What can be taken hold of on the table, and where it is. The drawing and the pointer both go by this.

import { between, boxAround, distance, overlaps, type Point, pairs } from "../../../base/geometry";
import { local } from "../../../base/messages";
import { badgeRooms, upright } from "../board/objectives";
import { centreOf, nearestPoint, offset, pointOf } from "../board/shape";
import type { Pose } from "../protocol";
import type { Desk } from "./editor-state";
import { bodiesOf, pointsOf } from "./moves";
import { areaOf, distanceToOutline, encloses } from "./outlines";
import { indexOf, isOutline, kindOf, numberOr, orderOf, partOf, partsOf, pointsIn, type Ref, refTo } from "./parts";

export type Grip = { at: Point } & (
  | { kind: "knob"; centre: Point; facing: number }
  // A `gap` is the middle of the stretch after a point, and becomes a point when it is pulled.
  | { kind: "point" | "gap"; ref: Ref; index: number }
  | { kind: "radius" | "place"; ref: Ref }
);

/** In pixels. */
const KNOB_AHEAD = 30;
const SHORTEST_GAP = 34;
/** From the foot of an order's flag to the middle of its cloth. */
const CLOTH = { x: 8, y: -19 };

/** The ground that a knob or a flag hides, which tags keep off. */
export function roomOf({ kind, at }: Grip, scale: number): Pose[] {
  if (kind === "place") return [upright({ x: at.x + CLOTH.x / scale, y: at.y - 14 / scale }, 22 / scale, 30 / scale)];
  return kind === "knob" ? [upright(at, 26 / scale, 26 / scale)] : [];
}

export function labelRoom(desk: Desk, ref: Ref): Pose | undefined {
  const label = desk.layout.value.scenario.table.labels[indexOf(ref)];
  if (!label) return undefined;
  const size = label.kind === "town" ? 30 : 20;
  const letter = size * (label.kind === "water" ? 0.64 : 0.48);
  return { ...upright(pointOf(label.at), local(label.text).length * letter + 8, size), facing: label.angle };
}

function knobOf(desk: Desk, scale: number): Grip[] {
  const document = desk.document.value;
  const bodies = bodiesOf(document, desk.selection.value);
  const poses = bodies.flatMap(
    (ref) => (kindOf(ref) === "label" ? labelRoom(desk, ref) : desk.layout.value.view.units[ref]) ?? [],
  );
  const [first] = poses;
  if (!first) return [];
  const centre = centreOf(pointsOf(document, bodies));
  const { facing } = first;
  const forward = offset({ x: 0, y: 0, facing }, 1);
  const ahead = ({ x, y, depth }: Pose) => (x - centre.x) * forward.x + (y - centre.y) * forward.y + depth / 2;
  const at = offset({ ...centre, facing }, Math.max(...poses.map(ahead)) + KNOB_AHEAD / scale);
  return [{ kind: "knob", at, centre, facing }];
}

function pointGrips(desk: Desk, ref: Ref, scale: number): Grip[] {
  const points = pointsIn(partOf(desk.document.value, ref).points);
  const gaps = pairs(points, kindOf(ref) === "area").flatMap(([from, to], index): Grip[] =>
    distance(from, to) * scale < SHORTEST_GAP ? [] : [{ kind: "gap", ref, index, at: between(from, to, 0.5) }],
  );
  return [...points.map((at, index): Grip => ({ kind: "point", ref, index, at })), ...gaps];
}

/** The flags of the selected come first, since several orders often name one place. */
function placeGrips(desk: Desk): Grip[] {
  const document = desk.document.value;
  const ordered = [...partsOf(document, "brigade"), ...partsOf(document, "unit")];
  const own = ordered.flatMap(([ref, { place }]) => (place === undefined ? [] : ref));
  const chosen = desk.selection.value.map((ref) => orderOf(document, ref).placedBy).filter((ref) => own.includes(ref));
  return [...new Set([...chosen, ...own])].flatMap((ref): Grip[] => {
    const { place } = orderOf(document, ref);
    return place ? [{ kind: "place", ref, at: place }] : [];
  });
}

export function gripsOf(desk: Desk, scale: number): Grip[] {
  if (desk.drawing.value) return [];
  const only = desk.only.value;
  const objective = only && desk.layout.value.scenario.objectives.find(({ id }) => id === only);
  const [x, y] = objective ? objective.at : [0, 0];
  return [
    ...knobOf(desk, scale),
    ...(only && isOutline(only) ? pointGrips(desk, only, scale) : []),
    ...(only && objective ? [{ kind: "radius", ref: only, at: { x: x + objective.radius, y } } as const] : []),
    ...placeGrips(desk),
  ];
}

function nearest<Item>(items: Item[], away: (item: Item) => number, reach: number): Item | undefined {
  const near = items.map((item) => ({ item, away: away(item) })).filter(({ away }) => away <= reach);
  return near.sort((a, b) => a.away - b.away)[0]?.item;
}

/** `slop` is in pixels. */
export function gripAt(desk: Desk, point: Point, slop: number): Grip | undefined {
  const scale = desk.camera.scale.peek();
  const middle = ({ kind, at }: Grip) =>
    kind === "place" ? { x: at.x + CLOTH.x / scale, y: at.y + CLOTH.y / scale } : at;
  return nearest(gripsOf(desk, scale), (grip) => distance(middle(grip), point) * scale, slop + 7);
}

/** A unit, an officer, an objective's badge or a name. */
export function pieceAt(desk: Desk, point: Point, slop: number): Ref | undefined {
  const scale = desk.camera.scale.peek();
  const { scenario, view } = desk.layout.peek();
  const badges = badgeRooms(desk.stage.peek().army, view, scale);
  const standing: [string, Pose | undefined][] = [
    ...scenario.officers.map(({ id, at }): [string, Pose] => [id, upright(pointOf(at), 16 / scale, 16 / scale)]),
    ...Object.entries(view.units).reverse(),
    ...scenario.objectives.map(({ id }, index): [string, Pose | undefined] => [id, badges[index]]),
    ...scenario.table.labels.map((_, index): [string, Pose | undefined] => {
      const ref = refTo("label", index);
      return [ref, labelRoom(desk, ref)];
    }),
  ];
  const away = ([, pose]: (typeof standing)[number]) => (pose ? distance(point, nearestPoint(pose, point)) : Infinity);
  return nearest(standing, (one) => Math.round(away(one) * scale), slop)?.[0] as Ref | undefined;
}

/** The piece whose name tag is there. Tags find their own places, so only the page knows where they are. */
export function tagAt({ camera }: Desk, point: Point): Ref | undefined {
  const covers = (tag: Element) => {
    const { left, top, right, bottom } = tag.getBoundingClientRect();
    const corners = [
      camera.pointOf({ clientX: left, clientY: top }),
      camera.pointOf({ clientX: right, clientY: bottom }),
    ];
    return overlaps(boxAround(corners), boxAround([point]));
  };
  return [...document.querySelectorAll<SVGElement>("[data-tag]")].find(covers)?.dataset.tag as Ref | undefined;
}

/** A line, or else the smallest of the areas there, so that a hilltop can be told from its hill. */
export function groundAt(desk: Desk, point: Point, slop: number): Ref | undefined {
  const reach = slop / desk.camera.scale.peek();
  const outlines = (kind: "area" | "line") =>
    partsOf(desk.document.peek(), kind).map(([ref, { points, width }]) => ({ ref, width, points: pointsIn(points) }));
  const line = nearest(
    outlines("line"),
    ({ points, width }) => distanceToOutline(points, false, point) - Math.min(numberOr(width, 10), 40) / 2,
    reach,
  );
  const around = outlines("area").filter(
    ({ points }) => encloses(points, point) || distanceToOutline(points, true, point) <= reach,
  );
  return (line ?? nearest(around, ({ points }) => areaOf(points), Infinity))?.ref;
}
