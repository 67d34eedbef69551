// The actions that a view offers, and those that the player may wish for.
import type { ComponentChild } from "preact";
import { rich } from "../../../base/messages";
import { orderName, type Roster } from "../board/roster";
import type { Command, Order, Verb, View } from "../protocol";

/** `piece`, `target` and `hex` are empty where the verb takes none. */
export interface Action extends Required<Omit<Command, "verb" | "order">> {
  /** What is sent to the engine. */
  text: string;
  /** "select" is the client's own. */
  verb: Verb | "select";
  order: Order | null;
}

export function actionOf({
  verb,
  piece = "",
  order,
  target = "",
  hex = "",
}: Omit<Command, "verb"> & Pick<Action, "verb">): Action {
  const text = [verb, piece, order, target, hex].filter(Boolean).join(" ");
  return { text, verb, piece, order: order ?? null, target, hex };
}

export const offeredIn = ({ offers = [] }: View): Action[] =>
  offers.flatMap(({ hexes = [""], ...command }) => hexes.map((hex) => actionOf({ ...command, hex })));

export const offeredAs = (view: View, text: string): Action | undefined =>
  offeredIn(view).find((action) => action.text === text);

export const isAttack = ({ target }: Action): boolean => target !== "";

export function actionInWords(roster: Roster, { verb, piece, target, hex, order }: Action): ComponentChild {
  return rich(`caricat.action.${verb}`, {
    piece: roster.name(piece),
    target: roster.name(target),
    place: hex && roster.place(hex),
    order: order && orderName(order),
  });
}
