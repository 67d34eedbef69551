// Finds each label a place beside its piece, clear of the pieces and of the other labels.
import { type Box, clamp, holds, middle, type Point } from "../../../base/geometry";
import type { Pose } from "../protocol";
import { offset, overlap, strip } from "./shape";

export interface Wanted {
  id: string;
  pose: Pose;
  /** The label's forms, fullest first, in the same units as `pose`. */
  sizes: { width: number; depth: number }[];
  /** It is placed first, never ahead of its piece, and whatever it must cover. */
  insist?: boolean;
  /** Another's label may lie beyond it. */
  slight?: boolean;
}

export interface Placed {
  /** Indexes into `sizes`, and into the places tried. */
  size: number;
  spot: number;
  box: Pose;
  /** On the piece's edge. */
  anchor: Point;
}

/** A face, in degrees from the front, and how far along it. */
const BEHIND = [
  [180, 0],
  [180, 0.7],
  [180, -0.7],
  [270, 0],
  [90, 0],
  [180, 1.3],
  [180, -1.3],
];
const AHEAD = [
  [0, 0],
  [0, 0.8],
  [0, -0.8],
];
const atGap = (spots: number[][], gaps: number) => spots.map(([face = 0, along = 0]) => ({ face, along, gaps }));
/** The front comes last, since that is where things happen and where the player taps. */
const SPOTS = [...atGap(BEHIND, 1), ...atGap(BEHIND, 4), ...atGap(AHEAD, 2), ...atGap(AHEAD, 5)];
const OUT_OF_THE_WAY = 2 * BEHIND.length;

function candidate({ pose, sizes }: Wanted, size: number, spot: number, gap: number): Placed {
  const { face = 0, along = 0, gaps = 1 } = SPOTS[spot] ?? {};
  const { width = 0, depth = 0 } = sizes[size] ?? {};
  const [out, across] = face % 180 ? [pose.width / 2, pose.depth / 2] : [pose.depth / 2, pose.width / 2];
  const turned = { ...pose, facing: pose.facing + face };
  const normal = offset({ x: 0, y: 0, facing: turned.facing }, 1);
  const clearance = (Math.abs(normal.x) * width + Math.abs(normal.y) * depth) / 2;

  return {
    size,
    spot,
    box: { ...offset(turned, out + gap * gaps + clearance, along * across), facing: 0, width, depth },
    anchor: offset(turned, out, Math.max(-1, Math.min(1, along)) * across),
  };
}

export interface Room {
  width: number;
  depth: number;
  /** Between a label and its piece. */
  gap: number;
  obstacles: Pose[];
  /** The ground on the screen. No label lies across its edge, and a piece within it has its label there. */
  view?: Box;
  /** The last layout: a label stays where it was if it can. */
  before?: Map<string, Placed>;
}

const boxOf = ({ x, y, width, depth }: Pose): Box => ({ x: x - width / 2, y: y - depth / 2, width, height: depth });

export const poseOf = (box: Box): Pose => ({ ...middle(box), facing: 0, width: box.width, depth: box.height });

function suitsView(view: Box, piece: Pose, label: Pose): boolean {
  return overlap(poseOf(view), piece) ? holds(view, boxOf(label)) : !overlap(poseOf(view), label);
}

function pushedInto(view: Box, label: Pose): Pose {
  const x = clamp(label.x, view.x + label.width / 2, view.x + view.width - label.width / 2);
  return { ...label, x, y: clamp(label.y, view.y + label.depth / 2, view.y + view.height - label.depth / 2) };
}

/** Every label gets its smallest form first; then each in turn grows as far as there is room. One with no room at all is left out. */
export function placeLabels(
  wanted: Wanted[],
  { width, depth, gap, obstacles, view, before }: Room,
): Map<string, Placed> {
  const placed = new Map<string, Placed>();
  const solid = [...wanted.map(({ pose }) => pose), ...obstacles];

  const isFree = (id: string, box: Pose): boolean => {
    if (Math.abs(box.x - width / 2) > (width - box.width) / 2) return false;
    if (Math.abs(box.y - depth / 2) > (depth - box.depth) / 2) return false;
    const padded = { ...box, width: box.width + gap, depth: box.depth + gap };
    if (solid.some((pose) => overlap(padded, pose))) return false;
    return ![...placed].some(([other, label]) => other !== id && overlap(padded, label.box));
  };
  // Across another piece, a label would seem to be that one's.
  const isCutOff = (one: Wanted, { anchor, box }: Placed): boolean => {
    const leader = strip(anchor, box, 1);
    return wanted.some((other) => other !== one && !other.slight && overlap(leader, other.pose));
  };
  const fit = (one: Wanted, size: number, tries = SPOTS.length): boolean => {
    const last = before?.get(one.id)?.spot ?? tries;
    const spots = Array.from({ length: tries }, (_, spot) => spot);
    for (const spot of last < tries ? [last, ...spots] : spots) {
      const label = candidate(one, size, spot, gap);
      if ((view && !suitsView(view, one.pose, label.box)) || !isFree(one.id, label.box) || isCutOff(one, label))
        continue;
      placed.set(one.id, label);
      return true;
    }
    return false;
  };
  const labelled = wanted.filter(({ sizes }) => sizes.length > 0);
  for (const one of labelled.filter(({ insist }) => insist)) {
    if (one.sizes.some((_, size) => fit(one, size, OUT_OF_THE_WAY))) continue;
    const label = candidate(one, one.sizes.length - 1, 0, gap);
    if (!view) placed.set(one.id, label);
    else if (overlap(poseOf(view), one.pose)) placed.set(one.id, { ...label, box: pushedInto(view, label.box) });
  }
  const rest = labelled.filter(({ insist }) => !insist);
  for (const one of rest) fit(one, one.sizes.length - 1);
  for (const one of rest) {
    const fuller = one.sizes.slice(0, -1).map((_, size) => size);
    if (!fuller.some((size) => fit(one, size, OUT_OF_THE_WAY))) fuller.slice(1).some((size) => fit(one, size));
  }
  return placed;
}
