// What each side's dice did, against what their odds promised.

import { language, t } from "../../base/messages";
import type { BaseEvent, BaseScenario } from "../../protocol";
import { Flag, sideName } from "../../shell/flag";
import type { ReplayController } from "./replay-controller";
import { luckOf } from "./timeline";

function Rows({ scenario, title, events }: { scenario: BaseScenario; title: string; events: BaseEvent[] }) {
  const { about } = scenario;
  const figure = (value: number, more?: Intl.NumberFormatOptions) =>
    value
      .toLocaleString(language.value, { minimumFractionDigits: 1, maximumFractionDigits: 1, ...more })
      .replace("-", "−");
  return (
    <tbody>
      <tr>
        <th scope="rowgroup" colSpan={4}>
          {title}
        </th>
      </tr>
      {about.sides.map(({ id }) => {
        const { expected, actual } = luckOf(events, id);
        return (
          <tr key={id} data-side={id}>
            <th scope="row">
              <span aria-hidden="true">
                <Flag about={about} side={id} width={15} />
              </span>{" "}
              {sideName(about, id)}
            </th>
            <td>{figure(expected)}</td>
            <td>{figure(actual, { minimumFractionDigits: 0 })}</td>
            <td>
              <b>{figure(actual - expected, { signDisplay: "exceptZero" })}</b>
            </td>
          </tr>
        );
      })}
    </tbody>
  );
}

/** A game says what its losses are with the message "RULES.replay.luck". */
export function LuckTable({ replay }: { replay: ReplayController }) {
  const { scenario } = replay;
  return (
    <section class="luck-table card" aria-label={t("replay.luck")}>
      <h2 class="eyebrow">{t("replay.luck")}</h2>
      <p class="muted">{t(`${scenario.rules}.replay.luck`)}</p>
      <table>
        <thead>
          <tr>
            <td />
            {["expected", "actual", "difference"].map((column) => (
              <th key={column} scope="col">
                {t(`replay.luck.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <Rows scenario={scenario} title={t("replay.luck.so-far")} events={replay.history.value} />
        <Rows
          scenario={scenario}
          title={t("replay.luck.whole", { finished: replay.finished })}
          events={replay.events}
        />
      </table>
    </section>
  );
}
