// Reads the text of the actions that a view offers.
import type { ComponentChild } from "preact";
import { rich } from "../../../base/messages";
import type { Hex } from "../../../protocol";
import { orderName, type Roster } from "../board/roster";
import type { Order } from "../protocol";

export interface Action {
  text: string;
  verb: string;
  /** Empty where the verb takes none. */
  piece: string;
  target: string;
  hex: Hex;
  order: Order | null;
}

export function readAction(text: string): Action {
  const [verb = "", first = "", second = "", third = ""] = text.split(" ");
  const action: Action = { text, verb, piece: first, target: "", hex: "", order: null };
  if (verb === "order") return { ...action, order: second as Order };
  if (verb === "move") return { ...action, hex: second };
  if (verb === "withdraw") return { ...action, piece: "", hex: first };
  return { ...action, target: second, hex: third };
}

export const isAttack = ({ target }: Action): boolean => target !== "";

export function actionInWords(roster: Roster, text: string): ComponentChild {
  const { verb, piece, target, hex, order } = readAction(text);
  return rich(`caricat.action.${verb}`, {
    piece: roster.name(piece),
    target: roster.name(target),
    place: hex && roster.place(hex),
    order: order && orderName(order),
  });
}
