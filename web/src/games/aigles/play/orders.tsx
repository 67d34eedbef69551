// New orders and preset reactions for the selected units.
import { useState } from "preact/hooks";
import { t } from "../../../base/messages";
import { RuleLink } from "../../../shell/rule-book/rule-book";
import type { OrderKind } from "../protocol";
import type { Controller } from "./controller";
import { orderAction } from "./intent";
import { followTool } from "./keys";
import { presetAction, presetName } from "./presets";

const ORDERS: OrderKind[] = ["attack", "defend", "march", "support", "retire"];

export function NewOrder({ controller, units }: { controller: Controller; units: string[] }) {
  const { army, view, tool } = controller;
  const [chosen, setChosen] = useState("");
  const officers = army.scenario.officers.filter(
    ({ id, units: his }) => view.officers[id]?.at && units.every((unit) => his.includes(unit)),
  );
  const left = (id: string) => view.officers[id]?.orders_left ?? 0;
  // Its own brigadier, who has the fewest units, unless he has no more orders to give.
  officers.sort((a, b) => Number(left(b.id) > 0) - Number(left(a.id) > 0) || a.units.length - b.units.length);
  const officer = (officers.find(({ id }) => id === chosen) ?? officers[0])?.id;
  if (!officer) return <p class="muted">{t("aigles.orders.nobody")}</p>;
  const give = (order: OrderKind, byKey: boolean) => {
    if (order === "attack" || order === "retire") controller.act(orderAction(army, officer, units, order));
    else controller.arm({ kind: "order", order, officer });
    if (byKey) followTool(controller);
  };
  return (
    <>
      <div class="ag-setting">
        <span>
          {t("aigles.orders.from")} <RuleLink rule="A13.2" />
        </span>
        <select
          value={officer}
          aria-label={t("aigles.orders.from")}
          onChange={({ currentTarget }) => setChosen(currentTarget.value)}
        >
          {officers.map(({ id }) => (
            <option key={id} value={id}>
              {army.short(id)} · {t("aigles.orders.left", { count: left(id) })}
            </option>
          ))}
        </select>
      </div>
      <div class="ag-chips">
        {ORDERS.map((order) => (
          <button
            key={order}
            type="button"
            data-order={order}
            title={t(`aigles.order.${order}.help`)}
            aria-pressed={tool.value?.kind === "order" && tool.value.order === order}
            onClick={({ detail }) => give(order, detail === 0)}
          >
            {t(`aigles.order.${order}`)}
          </button>
        ))}
      </div>
    </>
  );
}

export function Orders({ controller, units }: { controller: Controller; units: string[] }) {
  const { view } = controller;
  const presets = [...new Set(units.flatMap((id) => view.own[id]?.presets ?? []))];
  const now = new Set(units.map((id) => view.own[id]?.preset));
  const preset = (wanted: string) => {
    const able = units.filter((id) => view.own[id]?.presets.some((one) => one === wanted));
    controller.act(presetAction(able, wanted));
  };
  return (
    <div class="ag-orders">
      {controller.sendsOrders.value && <NewOrder controller={controller} units={units} />}
      <div class="ag-setting">
        <span>
          {t("aigles.preset")} <RuleLink rule="A5.2" />
        </span>
        <select
          value={now.size === 1 ? [...now][0] : ""}
          aria-label={t("aigles.preset")}
          onChange={({ currentTarget }) => preset(currentTarget.value)}
        >
          {now.size > 1 && <option value="">…</option>}
          {presets.map((one) => (
            <option key={one} value={one}>
              {presetName(one)}
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}
