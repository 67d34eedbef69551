// Which of the computer's commands make a hint, and the words for each.
import { t } from "../../../base/messages";
import type { Reason } from "../../../protocol";
import type { Army } from "../board/army";
import { pointOf } from "../board/shape";
import type { Command, View } from "../protocol";

/** For chosen units about which the engine states no fact. */
export const NO_ONE_REASON: Reason = { code: "judgement", action: 0 };

/** An order goes to a unit or to a brigade. */
const unitsOf = (army: Army, who: string): string[] => army.brigades.find(({ id }) => id === who)?.units ?? [who];

/** The markers of the chosen units or, with none, everything but what would replace an order still on its way. */
export function hintFrom(army: Army, view: View, commands: Command[], chosen: string[]): Command[] {
  return commands.filter(({ verb, who = "" }) => {
    if (chosen.length > 0) return verb === "mark" && chosen.includes(who);
    if (verb === "order") return !unitsOf(army, who).some((id) => view.own[id]?.message);
    return verb === "mark" || verb === "ride" || verb === "join";
  });
}

export interface HintLine {
  piece: string;
  words: string;
  isMarker: boolean;
}

/** For any command that `hintFrom` lets through. */
export function hintLine(army: Army, view: View, { who = "", officer = "", marker, order, to }: Command): HintLine {
  if (marker) {
    const risks = (["through", "defy"] as const).filter((risk) => marker[risk]).map((risk) => t(`aigles.hint.${risk}`));
    return { piece: who, words: [army.markerInWords(marker), ...risks].join(", "), isMarker: true };
  }
  if (order) {
    const present = view.own[unitsOf(army, who)[0] ?? ""]?.order;
    const words = t("aigles.hint.order", {
      officer: army.short(officer),
      order: army.orderInWords(order),
      present: present ? army.orderInWords(present) : "—",
    });
    return { piece: who, words, isMarker: false };
  }
  const words = to
    ? t("aigles.hint.ride", { place: army.place(pointOf(to)) })
    : t("aigles.hint.join", { unit: army.short(who) });
  return { piece: officer, words, isMarker: false };
}
