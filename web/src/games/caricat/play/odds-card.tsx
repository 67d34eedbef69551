import { percent, rich, signed, t } from "../../../base/messages";
import { RuleLink } from "../../../shell/rule-book/rule-book";
import { type Before, chanceOf, chanceOfSuccess, resultName, resultsOf } from "../board/chance";
import { Portrait } from "../board/counters";
import { modifierName, modifiersInWords, sum } from "../board/log-entries";
import { conditionName, ORDERS, orderName, type Roster } from "../board/roster";
import type { Forecast, MeleeSide, Odds, Shot, View } from "../protocol";
import type { Action } from "./actions";

const RULES: Record<string, string> = { fire: "C8.2", melee: "C9", charge: "C10.1" };
/** A narrower part of the bar has no room for its figure. */
const LEAST_LABELLED = 0.095;

export const hitsBefore = (view: View, { piece, target }: Action): Before => ({
  attacker: view.units[piece]?.hits ?? 0,
  defender: view.units[target]?.hits ?? 0,
});

/** Names and figures; the last line is the sum of those before. */
type Lines = [string, string | number][];

function meleeLines(roster: Roster, { modifiers }: MeleeSide): Lines {
  const lines: Lines = modifiers.map((one, index) => [
    modifierName(roster, one),
    index === 0 ? one.value : signed(one.value),
  ]);
  return [...lines, [t("caricat.odds.die-plus"), sum(modifiers)]];
}

function shotLines(roster: Roster, shot?: Shot): Lines {
  if (!shot || shot.count === 0) return [[t("caricat.odds.no-shot"), "–"]];
  return [
    ...shot.count_modifiers.map((one, index): Lines[number] => [
      modifierName(roster, one),
      t("caricat.odds.dice", { count: Math.abs(one.value), text: index === 0 ? one.value : signed(one.value) }),
    ]),
    ...shot.modifiers.map((one): Lines[number] => [modifierName(roster, one), signed(one.value)]),
    [t("caricat.odds.morale"), shot.morale],
    [t("caricat.odds.to-hit"), percent(shot.chance)],
  ];
}

function Column({
  roster,
  id,
  hits,
  part,
  lines,
}: {
  roster: Roster;
  id: string;
  hits: number;
  part: string;
  lines: Lines;
}) {
  return (
    <div class="odds-column">
      <div class="who">
        <Portrait roster={roster} id={id} hits={hits} size={50} />
        <p>
          <b>{roster.short(id)}</b>
          <span class="muted">{hits > 0 ? conditionName(hits) : t(`caricat.odds.${part}`)}</span>
        </p>
      </div>
      <dl>
        {lines.map(([name, value], index) => (
          <div key={index}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Bar({ forecast, before, least = LEAST_LABELLED }: { forecast: Forecast; before: Before; least?: number }) {
  return (
    <div class="odds-bar" aria-hidden="true">
      {resultsOf(forecast, before).map(({ result, chance }) => (
        <span key={result} class={`result ${result}`} style={{ flexGrow: chance * 100 }}>
          {chance >= least && percent(chance)}
        </span>
      ))}
    </div>
  );
}

/** The fire that a melee or a charge must pass through. */
function FirstFire({ roster, shots }: { roster: Roster; shots: Shot[] }) {
  return (
    <>
      {shots
        .filter(({ count }) => count > 0)
        .map((shot) => {
          const modifiers = modifiersInWords(roster, [...shot.count_modifiers.slice(1), ...shot.modifiers]);
          return (
            <p key={shot.role + shot.firer} class="note">
              {rich(`caricat.odds.${shot.role}`, {
                name: roster.short(shot.firer),
                count: shot.count,
                modifiers: modifiers && ` (${modifiers})`,
                chance: percent(shot.chance),
              })}
            </p>
          );
        })}
    </>
  );
}

interface OddsCardProps {
  roster: Roster;
  view: View;
  attack: Action;
  odds: Odds;
  /** The unit has yet to move there. */
  afterMove: boolean;
  /** How many other pieces would lose their move. */
  unmoved: number;
}

export function OddsCard({ roster, view, attack, odds, afterMove, unmoved }: OddsCardProps) {
  const before = hitsBefore(view, attack);
  const fire = attack.verb === "fire";
  const hidden = ORDERS.flatMap((order) => (odds.by_order?.[order] ? [{ order, forecast: odds.by_order[order] }] : []));
  const lines = (part: "attacker" | "defender"): Lines => {
    if (part === "defender" && hidden.length > 0) return [[t("caricat.odds.hidden"), "?"]];
    const { melee, shots } = hidden[0]?.forecast ?? odds;
    return melee
      ? meleeLines(roster, melee[part])
      : shotLines(
          roster,
          shots.find(({ role }) => role === (part === "attacker" ? "attack" : "answer")),
        );
  };
  return (
    <section class="card odds" aria-label={t(`caricat.odds.title.${attack.verb}`, { after: false })}>
      <h2 class="eyebrow card-title">
        {t(`caricat.odds.title.${attack.verb}`, { after: afterMove })} <RuleLink rule={RULES[attack.verb] ?? ""} />
      </h2>
      <div class="odds-columns">
        <Column roster={roster} id={attack.piece} hits={before.attacker} part="attacker" lines={lines("attacker")} />
        <Column roster={roster} id={attack.target} hits={before.defender} part="defender" lines={lines("defender")} />
      </div>
      {!fire && hidden.length === 0 && <FirstFire roster={roster} shots={odds.shots} />}
      <p class="odds-headline">
        <strong>{percent(chanceOfSuccess(odds, before))}</strong>
        <b>{t(fire ? "caricat.odds.you-hit" : "caricat.odds.you-win")}</b>
        <span class="muted">
          {fire
            ? t("caricat.odds.hit-back", {
                chance: percent(chanceOf(odds, (one) => one.attacker_hits > before.attacker)),
              })
            : t("caricat.odds.cleared", { chance: percent(chanceOf(odds, (one) => one.defender_retreats)) })}
        </span>
      </p>
      {hidden.length === 0 && <Bar forecast={odds} before={before} />}
      {hidden.map(({ order, forecast }) => (
        <div key={order} class="by-order">
          <span>{t("caricat.odds.if-order", { order: orderName(order) })}</span>
          {!fire && <b>{percent(chanceOfSuccess(forecast, before))}</b>}
          <Bar forecast={forecast} before={before} least={2 * LEAST_LABELLED} />
        </div>
      ))}
      <ul class="odds-key plain">
        {resultsOf(odds, before).map(({ result, chance }) => (
          <li key={result}>
            <i class={`result ${result}`} />
            <span>{resultName(result, roster.scenario)}</span>
            <b>{percent(chance)}</b>
          </li>
        ))}
      </ul>
      {attack.verb === "charge" && (
        <p class="aside">
          {t("caricat.odds.blown")} <RuleLink rule="C10.2" />
        </p>
      )}
      {odds.may_withdraw && (
        <p class="aside">
          {t("caricat.odds.may-withdraw")} <RuleLink rule="C10.3" />
        </p>
      )}
      {!afterMove && unmoved > 0 && (
        <p class="aside">
          {t("caricat.odds.ends-moving", { unmoved })} <RuleLink rule="C5.5" />
        </p>
      )}
    </section>
  );
}
