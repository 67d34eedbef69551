// Selecting and dragging what is already on the table.

import { boxAround, clamp, distance, overlaps, type Point } from "../../../base/geometry";
import type { Drag, Held } from "../../../game-api/editor";
import { facingTowards, turnBetween } from "../board/shape";
import { spotOf } from "./drawn-pieces";
import { type Desk, edited } from "./editor-state";
import { type Grip, gripAt, groundAt, pieceAt, tagAt } from "./handles";
import { addPointAfter, bodiesOf, movePoint, ontoTable, shift, turn } from "./moves";
import { type Entry, type Kind, kindOf, pacesOf, partOf, partsOf, type Ref } from "./parts";

/** In pixels: how far off a thing a press may land, and how near the table's edge a point is drawn onto it. */
const SLOP = { mouse: 4, touch: 13, edge: 10 };
/** In degrees. With Alt a turn goes by single ones. */
const TURN_STEP = 5;

export const slop = (): number => (matchMedia("(pointer: coarse)").matches ? SLOP.touch : SLOP.mouse);

export const snapped = (desk: Desk, at: Point): Point =>
  ontoTable(desk.document.peek(), at, SLOP.edge / desk.camera.scale.peek());

const partAt = (desk: Desk, at: Point): Ref | undefined =>
  pieceAt(desk, at, 0) ?? tagAt(desk, at) ?? pieceAt(desk, at, slop());

/** Each move starts again from the document as it was, so that rounding never adds up. */
function dragging(desk: Desk, change: (document: Entry, at: Point, held: Held) => void, tap?: () => void): Drag {
  const before = desk.document.peek();
  return {
    move: (at, held) => desk.bench.draft.change(() => edited(before, (document) => change(document, at, held))),
    end: (_, moved) => moved || tap?.(),
  };
}

function pull(desk: Desk, grip: Grip, from: Point, { altKey }: Held): Drag {
  const carried = (at: Point): Point => ({ x: grip.at.x + at.x - from.x, y: grip.at.y + at.y - from.y });
  if (grip.kind === "knob") {
    return dragging(desk, (document, at, held) => {
      const step = held.altKey ? 1 : TURN_STEP;
      const facing = Math.round(facingTowards(grip.centre, at) / step) * step;
      turn(document, desk.selection.peek(), turnBetween(grip.facing, facing));
    });
  }
  if (grip.kind === "point") {
    desk.choosePoint(grip.index);
    const move = (document: Entry, at: Point) => movePoint(document, grip.ref, grip.index, snapped(desk, carried(at)));
    return dragging(desk, move, () => altKey && desk.removePoint(grip.index));
  }
  if (grip.kind === "gap") {
    const move = (document: Entry, at: Point) => {
      if (!addPointAfter(document, grip.ref, grip.index)) return;
      movePoint(document, grip.ref, grip.index + 1, snapped(desk, carried(at)));
      desk.choosePoint(grip.index + 1);
    };
    return dragging(desk, move, () => desk.addPoint(grip.index));
  }
  desk.select([grip.ref]);
  return dragging(desk, (document, at) => {
    const part = partOf(document, grip.ref);
    if (grip.kind === "place") part.place = pacesOf(ontoTable(document, carried(at)));
    else part.radius = clamp(5 * Math.round(distance(spotOf(document, part), at) / 5), 5, 2000);
  });
}

/** One of a group carries the rest with it. A mere tap picks it out alone, or with `adding` puts it in or out. */
function carry(desk: Desk, ref: Ref, from: Point, adding: boolean): Drag {
  const among = bodiesOf(desk.document.peek(), desk.selection.peek()).includes(ref);
  if (!among) adding ? desk.toggle(ref) : desk.select([ref]);
  const refs = desk.selection.peek();
  return dragging(
    desk,
    (document, at) => shift(document, refs, { x: at.x - from.x, y: at.y - from.y }),
    () => among && (adding ? desk.toggle(ref) : desk.select([ref])),
  );
}

/** A mere tap clears the selection, unless it is a Shift and click that has missed its piece. */
function frame(desk: Desk, from: Point, { shiftKey }: Held): Drag {
  const cancel = () => {
    desk.frame.value = null;
  };
  const move = (at: Point) => {
    desk.frame.value = boxAround([from, at]);
  };
  const end = (at: Point, moved: boolean) => {
    cancel();
    const document = desk.document.peek();
    const pieces = [...partsOf(document, "unit"), ...partsOf(document, "officer")];
    const taken = ([ref, part]: [Ref, Entry]) =>
      desk.selection.peek().includes(ref) || overlaps(boxAround([from, at]), boxAround([spotOf(document, part)]));
    if (moved) desk.select(pieces.filter(taken).map(([ref]) => ref));
    else if (!shiftKey) desk.select([]);
  };
  return { move, end, cancel };
}

/** Ground must be selected before it can be dragged: it lies everywhere, and a drag on it pans. */
export function pressToSelect(desk: Desk, at: Point, held: Held, adding: boolean): Drag | undefined {
  const grip = gripAt(desk, at, slop());
  if (grip) return pull(desk, grip, at, held);
  const ground = groundAt(desk, at, slop());
  const ref = partAt(desk, at) ?? desk.selection.peek().find((one) => one === ground);
  if (ref) return carry(desk, ref, at, adding);
  return adding ? frame(desk, at, held) : undefined;
}

/** While pieces are being put down, those of the same kind can still be moved and turned. */
export function pressToAdjust(desk: Desk, at: Point, held: Held, kind: Kind): Drag | undefined {
  const grip = gripAt(desk, at, slop());
  if (grip?.kind === "knob" || grip?.kind === "radius") return pull(desk, grip, at, held);
  const ref = pieceAt(desk, at, 0);
  return ref && kindOf(ref) === kind ? carry(desk, ref, at, held.shiftKey) : undefined;
}
