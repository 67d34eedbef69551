// What a part is like when it is first put on the table.

import { t } from "../../../base/messages";
import { freshId, freshName } from "../../../client/scenarios/document";
import { newText } from "../../../features/editor/texts";
import type { Point } from "../../../map";
import { centreOf, facingTowards } from "../board/shape";
import type { Arm } from "../protocol";
import { facingOf, spotOf } from "./drawn-pieces";
import { type Entry, pacesOf, partsOf, sizeOf } from "./parts";

const FIGURES: Record<Arm, number> = {
  infantry: 16,
  "light-cavalry": 8,
  "heavy-cavalry": 8,
  "foot-artillery": 8,
  "horse-artillery": 8,
};

/** Like the last of its side; the first faces the enemy, or else the middle of the table. */
function firstFacing(document: Entry, side: string, at: Point): number {
  const units = partsOf(document, "unit").map(([, unit]) => unit);
  const friend = units.filter((unit) => unit.side === side).at(-1);
  if (friend) return facingOf(document, friend);
  const { width, depth } = sizeOf(document);
  const ahead =
    units.length > 0 ? centreOf(units.map((unit) => spotOf(document, unit))) : { x: width / 2, y: depth / 2 };
  return (Math.round(facingTowards(at, ahead) / 90) * 90) % 360;
}

function named(document: Entry, stem: string, side: string | undefined, name: string): Entry {
  return { id: freshId(document, stem), ...(side && { side }), name: newText(freshName(document, name)) };
}

export const newUnit = (document: Entry, side: string, arm: Arm, at: Point): Entry => ({
  ...named(document, arm, side, t(`umpire.arm.${arm}`)),
  arm,
  figures: FIGURES[arm],
  at: pacesOf(at),
  facing: firstFacing(document, side, at),
});

export const newOfficer = (document: Entry, side: string, at: Point): Entry => ({
  ...named(document, "officer", side, t("aigles.officer")),
  at: pacesOf(at),
});

export const newBrigade = (document: Entry, side: string): Entry =>
  named(document, "brigade", side, t("aigles-editor.kind.brigade"));

export const newObjective = (document: Entry, at: Point): Entry => ({
  ...named(document, "objective", undefined, t("aigles-editor.kind.objective")),
  at: pacesOf(at),
  points: 5,
});

export const newLabel = (at: Point): Entry => ({
  text: newText(t("aigles-editor.kind.label")),
  at: pacesOf(at),
  kind: "village",
});
