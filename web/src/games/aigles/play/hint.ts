// Which of the computer's commands make a hint, and the words for each.
import { t } from "../../../base/messages";
import type { Paces } from "../../../protocol";
import type { Army } from "../board/army";
import { pointOf } from "../board/shape";
import type { Order, OrderKind, View } from "../protocol";
import { markerIn } from "./intent";

const wordsOf = (command: string): string[] => command.trim().split(/\s+/);
const placeIn = ([x, y]: string[]): Paces | null => (y === undefined ? null : [Number(x), Number(y)]);

/** An order goes to a unit or to a brigade. */
const unitsOf = (army: Army, who = ""): string[] => army.brigades.find(({ id }) => id === who)?.units ?? [who];

/** The markers of the chosen units or, with none, everything but what would replace an order still on its way. */
export function hintFrom(army: Army, view: View, commands: string[], chosen: string[]): string[] {
  return commands.filter((command) => {
    const marked = markerIn(command);
    if (chosen.length > 0) return chosen.includes(marked?.unit ?? "");
    const [verb = "", , who] = wordsOf(command);
    if (verb === "order") return !unitsOf(army, who).some((id) => view.own[id]?.message);
    return marked !== null || verb === "ride" || verb === "join";
  });
}

function orderInWords(army: Army, view: View, [officer = "", who = "", kind, ...rest]: string[]): string {
  const supports = kind === "support";
  const order: Order = { kind: kind as OrderKind, friend: (supports && rest[0]) || null, place: placeIn(rest) };
  const present = view.own[unitsOf(army, who)[0] ?? ""]?.order;
  return t("aigles.hint.order", {
    officer: army.short(officer),
    order: army.orderInWords(order),
    present: present ? army.orderInWords(present) : "—",
  });
}

export interface HintLine {
  piece: string;
  words: string;
  isMarker: boolean;
}

/** For any command that `hintFrom` lets through. */
export function hintLine(army: Army, view: View, command: string): HintLine {
  const [verb, piece = "", ...rest] = wordsOf(command);
  const marked = markerIn(command);
  if (marked) {
    const risks = ["through", "defy"].filter((word) => rest.includes(word)).map((word) => t(`aigles.hint.${word}`));
    return { piece, words: [army.markerInWords(marked.marker), ...risks].join(", "), isMarker: true };
  }
  if (verb === "order")
    return { piece: rest[0] ?? "", words: orderInWords(army, view, [piece, ...rest]), isMarker: false };
  const place = placeIn(rest);
  const words = place
    ? t("aigles.hint.ride", { place: army.place(pointOf(place)) })
    : t("aigles.hint.join", { unit: army.short(rest[0] ?? "") });
  return { piece, words, isMarker: false };
}
