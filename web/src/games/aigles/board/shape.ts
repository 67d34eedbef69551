// Footprints, for drawing and pointing. The engine does all the measuring that the rules need.
import { between, clamp, type Point, translate } from "../../../base/geometry";
import type { Paces } from "../../../protocol";
import type { Pose } from "../protocol";

const RADIANS = Math.PI / 180;

export const pointOf = ([x, y]: Paces): Point => ({ x, y });
/** Inside it, the unit faces up the page. */
export const posed = (pose: Pose): string => `${translate(pose)} rotate(${pose.facing})`;

export const wholeDegrees = (angle: number): number => ((Math.round(angle) % 360) + 360) % 360;
export const facingTowards = (from: Point, to: Point): number =>
  wholeDegrees(Math.atan2(to.x - from.x, from.y - to.y) / RADIANS);
/** The shorter way round, clockwise being positive. */
export const turnBetween = (from: number, to: number): number => ((((to - from) % 360) + 540) % 360) - 180;

/** The point so far ahead of a centre, and so far to its right. */
export function offset({ x, y, facing }: Point & { facing: number }, ahead: number, right = 0): Point {
  const [sin, cos] = [Math.sin(facing * RADIANS), Math.cos(facing * RADIANS)];
  return { x: x + ahead * sin + right * cos, y: y - ahead * cos + right * sin };
}

export function relative(pose: Pose, { x, y }: Point): { ahead: number; right: number } {
  const [sin, cos] = [Math.sin(pose.facing * RADIANS), Math.cos(pose.facing * RADIANS)];
  return { ahead: (x - pose.x) * sin - (y - pose.y) * cos, right: (x - pose.x) * cos + (y - pose.y) * sin };
}

export const frontOf = (pose: Pose): Point => offset(pose, pose.depth / 2);

export function cornersOf(pose: Pose): Point[] {
  const [ahead, right] = [pose.depth / 2, pose.width / 2];
  return [
    offset(pose, ahead, -right),
    offset(pose, ahead, right),
    offset(pose, -ahead, right),
    offset(pose, -ahead, -right),
  ];
}

export function nearestPoint(pose: Pose, point: Point): Point {
  const { ahead, right } = relative(pose, point);
  return offset(pose, clamp(ahead, -pose.depth / 2, pose.depth / 2), clamp(right, -pose.width / 2, pose.width / 2));
}

/** A footprint keeps its shape until the end, since a change of formation takes effect all at once. */
export function poseBetween(from: Pose, to: Pose, share: number): Pose {
  const { width, depth } = share < 1 ? from : to;
  if (share < 1 && (from.width !== to.width || from.depth !== to.depth)) return { ...from };
  return {
    ...between(from, to, share),
    facing: from.facing + turnBetween(from.facing, to.facing) * share,
    width,
    depth,
  };
}

function clearOf(pose: Pose, other: Pose): boolean {
  const corners = cornersOf(other).map((corner) => relative(pose, corner));
  return [1, -1].some(
    (sign) =>
      corners.every(({ ahead }) => sign * ahead >= pose.depth / 2) ||
      corners.every(({ right }) => sign * right >= pose.width / 2),
  );
}

export function overlap(one: Pose, other: Pose): boolean {
  const span = (one.width + one.depth + other.width + other.depth) / 2;
  if (Math.abs(one.x - other.x) > span || Math.abs(one.y - other.y) > span) return false;
  return !clearOf(one, other) && !clearOf(other, one);
}

/** The ground that a line of some width covers. */
export function strip(from: Point, to: Point, width: number): Pose {
  const depth = Math.hypot(to.x - from.x, to.y - from.y);
  return { ...between(from, to, 0.5), facing: facingTowards(from, to), width, depth };
}

export function centreOf(points: Point[]): Point {
  const mean = (axis: "x" | "y") => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}
