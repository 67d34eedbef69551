// The strip of this turn's leaders, in their order of activation.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../../base/icon";
import { percent, t } from "../../../base/messages";
import { taskInWords } from "../../../shell/advice/words";
import { commandWear, WearBar } from "../../../shell/battle/wear";
import type { Controller } from "../play/controller";
import { noticing } from "../play/orders-card";
import type { View } from "../protocol";
import { Portrait } from "./counters";
import { hexOf, orderName } from "./roster";

function Slot({
  controller,
  view,
  id,
  kind,
  children,
}: {
  controller: Controller;
  view: View;
  id: string;
  kind: string;
  children: ComponentChildren;
}) {
  const { roster, animator, session } = controller;
  const given = session.delegation.taskOf(id);
  const task = given && t("advice.delegated", { task: taskInWords(roster.scenario, given) });
  const action = `activate ${id}`;
  const offered = controller.offers(action);
  const press = () => {
    if (offered) controller.act(action);
    else
      animator.show(
        roster
          .command(id)
          .reverse()
          .map((piece) => hexOf(view, piece)),
      );
  };
  return (
    <li>
      <button
        type="button"
        class={`slot ${kind} ${offered ? "offered" : ""}`}
        data-action={offered ? action : undefined}
        onClick={press}
        {...noticing(controller, id)}
      >
        <Portrait
          roster={roster}
          id={id}
          hits={view.units[id]?.hits}
          initiative={view.leaders[id]?.initiative}
          size={30}
        />
        <span>
          <b>
            {roster.short(id)}{" "}
            {task && (
              <span class="slot-task" role="img" aria-label={task} title={task}>
                <Icon name="delegate" size={13} />
              </span>
            )}
          </b>
          <small>{children}</small>
          <WearBar wear={commandWear(roster.scenario, view, id)} />
        </span>
      </button>
    </li>
  );
}

function tryInWords(needed: number | null, chance?: number | null): string {
  return chance === 1 ? t("caricat.queue.sure") : t("caricat.queue.cavalry", { needed, chance: percent(chance ?? 0) });
}

export function Queue({ controller, view }: { controller: Controller; view: View }) {
  const { roster, session } = controller;
  const list = useRef<HTMLOListElement>(null);
  const next = view.queue.find(({ state }) => state === "waiting")?.leader;
  const tries = (view.offers ?? []).filter(({ verb }) => verb === "activate").flatMap(({ piece }) => piece ?? []);
  const cavalry = roster.scenario.units.filter(({ id, kind, side }) => {
    const state = view.units[id];
    return kind === "cavalry" && state?.hex && (view.active === id || (side === session.side.value && !state.tried));
  });
  useLayoutEffect(() => {
    const strip = list.current;
    const slot = strip?.querySelector<HTMLElement>(".now, .offered");
    if (strip) strip.scrollLeft = slot ? slot.offsetLeft - (strip.clientWidth < 640 ? 4 : 60) : 0;
  }, [view.active, controller.offers(`activate ${tries[0]}`), view.turn]);
  const leaderSlots = view.queue.map(({ leader, state }) => {
    const order = view.leaders[leader]?.order ?? null;
    const kind = view.active === leader ? "now" : state;
    const level = commandWear(roster.scenario, view, leader)?.level;
    const gone = roster.isDrawingOff(view, leader);
    const when = kind === "now" ? "now" : leader === next && view.phase === "activation" ? "next" : null;
    return (
      <Slot key={leader} controller={controller} view={view} id={leader} kind={kind}>
        <Icon name={gone ? "leave" : kind === "done" ? "check" : (order ?? "unknown")} size={12} />
        {gone ? t(`caricat.standing.${level}`) : kind === "done" ? t("caricat.queue.done") : orderName(order)}
        {when && <em> · {t(`caricat.queue.${when}`)}</em>}
      </Slot>
    );
  });
  const cavalrySlots = cavalry.map(({ id, activation }) => (
    <Slot key={id} controller={controller} view={view} id={id} kind={view.active === id ? "now" : "cavalry"}>
      {view.active === id ? (
        <em>{t("caricat.queue.now")}</em>
      ) : (
        tryInWords(activation, view.units[id]?.activation_chance)
      )}
    </Slot>
  ));
  // While it may be tried, the cavalry stands beside the leaders on offer: the end of the strip is often out of sight.
  const place = cavalry.some(({ id }) => tries.includes(id))
    ? view.queue.map(({ leader, state }) => state === "done" || tries.includes(leader)).lastIndexOf(true) + 1
    : view.queue.length;
  return (
    <section class="queue" aria-label={t("caricat.queue")}>
      <h2 class="eyebrow">
        {t("caricat.queue")} <span>{t("caricat.queue.by")}</span>
      </h2>
      <ol class="plain" ref={list}>
        {[...leaderSlots.slice(0, place), ...cavalrySlots, ...leaderSlots.slice(place)]}
      </ol>
    </section>
  );
}
