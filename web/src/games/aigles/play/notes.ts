// The few words on the table that explain the selected unit's marker.

import { between, distance, type Point } from "../../../base/geometry";
import { t } from "../../../base/messages";
import { frontOf, offset, pointOf } from "../board/shape";
import type { Note } from "../board/tags";
import type { UnitPreview } from "../protocol";
import type { Controller } from "./controller";
import { chargeBar, ghostOf, reachOf, shotOf, shownPlans, threatTo } from "./plans";

const along = (from: Point, to: Point): Point[] => [0.5, 0.3, 0.7, 0.85].map((share) => between(from, to, share));

function fireNotes(plan: UnitPreview): Note[] {
  const shot = shotOf(plan);
  if (shot) {
    const text = t("aigles.plan.shot", { range: shot.range, men: Math.round(shot.expected) });
    return [{ kind: "fire", at: along(pointOf(shot.from), pointOf(shot.to)), text }];
  }
  const bands = ghostOf(plan) ? [] : (plan.fire?.bands ?? []);
  return bands
    .filter(({ weapon }, index) => bands[index + 1]?.weapon !== weapon)
    .map(({ weapon, range }) => ({
      kind: "fire",
      at: [-0.2, 0.2, 0].map((aside) => offset(plan.end, plan.end.depth / 2 + range, aside * range)),
      text: t("aigles.plan.range", { weapon, range }),
    }));
}

/** The most telling first, since one that finds no room is left out. */
export function notesOf(controller: Controller): Note[] {
  const { view, selection, army } = controller;
  const id = selection.value.length === 1 ? selection.value[0] : undefined;
  const plan = shownPlans(controller).find((one) => one.id === id)?.plan;
  if (!id || !plan) return [];
  const [start = plan.end] = plan.path;
  const bar = chargeBar(plan);
  const threat = threatTo(view, id, plan);
  const reach = reachOf(controller, id);
  const order = view.own[id]?.message?.order;
  const notes = [
    threat && {
      kind: "danger",
      at: along(...threat),
      text: t("aigles.plan.threat", { paces: Math.round(distance(...threat)) }),
    },
    { kind: "dark", at: bar, text: t("aigles.plan.effective") },
    plan.charge && {
      at: along(frontOf(start), frontOf(plan.end)),
      text: t("aigles.paces", { paces: plan.charge.distance }),
    },
    ...fireNotes(plan),
    order?.place && { kind: "dark", at: [pointOf(order.place)], text: army.orderInWords({ ...order, place: null }) },
    reach &&
      !controller.aim.value && {
        at: [0, -0.5, 0.5].map((aside) => offset(reach.pose, reach.pose.depth / 2 + reach.paces, aside * reach.paces)),
        text: t("aigles.pair", {
          kind: t(`aigles.marker.${reach.kind}`),
          what: t("aigles.paces", { paces: reach.paces }),
        }),
      },
  ];
  return notes.filter((note) => !!note);
}
