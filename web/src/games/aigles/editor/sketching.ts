// Drawing a new area or line, by clicks, freehand, or both.

import { distance, type Point } from "../../../base/geometry";
import { t } from "../../../base/messages";
import type { Drag } from "../../../game-api/editor";
import { pointOf } from "../board/shape";
import { slop, snapped } from "./dragging";
import type { Desk } from "./editor-state";
import { encloses, thinned } from "./outlines";
import { leastPoints, MOST_POINTS, pacesOf } from "./parts";

/** In pixels: how far an outline may stray from the hand's stroke. */
const STRAY = 2.5;

/** A hill drawn on a hill is its next contour. */
function heightAt(desk: Desk, points: Point[]): number {
  const under = desk.layout
    .peek()
    .scenario.table.areas.filter(
      (area) => points.filter((point) => encloses(area.points.map(pointOf), point)).length > points.length / 2,
    );
  return Math.min(Math.max(0, ...under.map(({ height }) => height)) + 1, 9);
}

export const canFinish = ({ drawing, sketch }: Desk): boolean =>
  drawing.value !== undefined && sketch.value.length >= leastPoints(drawing.value);

export function dropSketch(desk: Desk): void {
  desk.sketch.value = [];
  desk.trail.value = [];
}

/** A sketch with too few points is dropped. */
export function finishSketch(desk: Desk): void {
  const [list, points] = [desk.drawing.peek(), desk.sketch.peek()];
  if (list && canFinish(desk)) {
    const kind = desk[list].peek();
    const height = kind === "hill" && { height: heightAt(desk, points) };
    desk.add(list, { kind, ...height, points: points.map(pacesOf) });
  }
  dropSketch(desk);
}

/** A click on the last point finishes, as does one on an area's first. */
function click(desk: Desk, at: Point): void {
  const points = desk.sketch.peek();
  const ends = [points.at(-1), desk.drawing.peek() === "area" ? points[0] : undefined];
  if (ends.some((end) => end && distance(end, at) * desk.camera.scale.peek() <= slop() + 2)) {
    if (canFinish(desk)) finishSketch(desk);
  } else if (points.length < MOST_POINTS) desk.sketch.value = [...points, at];
  else desk.refuse(t("workshop-table.point.most"));
}

/** A stroke on its own is a whole shape; after some clicks it only adds to them. */
export function pressToSketch(desk: Desk, from: Point): Drag {
  const trail = [snapped(desk, from)];
  const cancel = () => {
    desk.trail.value = [];
  };
  const move = (at: Point) => {
    trail.push(snapped(desk, at));
    desk.trail.value = [...trail];
  };
  const end = (_: Point, moved: boolean) => {
    cancel();
    const [before, scale] = [desk.sketch.peek(), desk.camera.scale.peek()];
    // A hand that slips as it clicks has still only clicked.
    const slipped = trail.every((point) => distance(point, trail[0] as Point) * scale < 3 * slop());
    if (!moved || slipped) return click(desk, trail[0] as Point);
    const stroke = thinned(trail, STRAY / scale, Math.max(MOST_POINTS - before.length, 2));
    desk.sketch.value = [...before, ...stroke].slice(0, MOST_POINTS);
    if (before.length === 0 && canFinish(desk)) finishSketch(desk);
  };
  return { move, end, cancel };
}
