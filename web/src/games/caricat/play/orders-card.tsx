import { Icon } from "../../../base/icon";
import { percent, rich, t } from "../../../base/messages";
import { TaskLink } from "../../../shell/advice/task-list";
import { commandWear, WearBar } from "../../../shell/battle/wear";
import { RuleLink } from "../../../shell/rule-book/rule-book";
import { Portrait } from "../board/counters";
import { hexOf, ORDERS, orderName } from "../board/roster";
import type { Order, View } from "../protocol";
import type { Controller } from "./controller";
import { DelegateLeader } from "./delegating";

export const orderChance = (view: View, leader: string): number => view.leaders[leader]?.order_chance ?? 0;

/** Event handlers that show a command on the board while its name is pointed at. */
export function noticing({ noticed }: Controller, id: string) {
  const set = (value: string | null) => () => {
    noticed.value = value;
  };
  return { onPointerEnter: set(id), onPointerLeave: set(null) };
}

function OrderButton({ controller, leader, order }: { controller: Controller; leader: string; order: Order }) {
  const view = controller.session.view.value;
  const action = `order ${leader} ${order}`;
  const current = view.leaders[leader]?.order === order;
  const offered = view.actions.includes(action);
  const favour = (text: string | null) => () => {
    controller.favoured.value = text;
  };
  return (
    <button
      type="button"
      class={current ? "rung current" : offered ? "rung offered" : "rung"}
      data-action={action}
      aria-pressed={current}
      aria-disabled={!offered}
      aria-label={`${controller.roster.name(leader)}: ${orderName(order)}`}
      tabIndex={offered ? 0 : -1}
      onPointerEnter={favour(action)}
      onFocus={favour(action)}
      // One that is not on offer is sent too: the refusal says why.
      onClick={() => !current && controller.act(action)}
    >
      <Icon name={order} size={13} />
      {orderName(order)}
    </button>
  );
}

export function OrdersCard({ controller }: { controller: Controller }) {
  const { roster, session, animator, favoured } = controller;
  const view = session.view.value;
  const leaders = Object.entries(view.leaders).filter(
    ([id, { in_play }]) =>
      in_play && roster.side(id) === session.side.value && session.commands(id) && !roster.isDrawingOff(view, id),
  );
  leaders.sort(([, a], [, b]) => b.initiative - a.initiative);
  const explained = ORDERS.find((order) => leaders.some(([id]) => favoured.value === `order ${id} ${order}`));
  return (
    <section class="card orders" aria-label={t("caricat.phase.orders")}>
      <h2 class="eyebrow card-title">
        {t("caricat.orders.title")} <RuleLink rule="C4.1" />
      </h2>
      <ul class="plain">
        {leaders.map(([id, { initiative, tried_order }]) => (
          <li key={id} {...noticing(controller, id)}>
            <button
              type="button"
              class="who"
              onClick={() =>
                animator.show(
                  roster
                    .command(id)
                    .reverse()
                    .map((piece) => hexOf(view, piece)),
                )
              }
            >
              <Portrait roster={roster} id={id} initiative={initiative} size={24} />
              <b>{roster.name(id)}</b>
              <WearBar wear={commandWear(roster.scenario, view, id)} />
              <span class="muted">
                {tried_order
                  ? t("caricat.orders.tried")
                  : rich("caricat.orders.chance", { chance: percent(orderChance(view, id)) })}
              </span>
            </button>
            <DelegateLeader controller={controller} id={id} />
            <div class="ladder">
              {ORDERS.map((order) => (
                <OrderButton key={order} controller={controller} leader={id} order={order} />
              ))}
            </div>
            <TaskLink session={session} command={id} />
          </li>
        ))}
      </ul>
      <p class="note">{explained ? rich(`caricat.order.${explained}.help`) : t("caricat.orders.help")}</p>
    </section>
  );
}
