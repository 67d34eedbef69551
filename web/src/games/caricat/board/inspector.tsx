// Plain facts about a piece or a hex. They need only a view, so a replay can show them too.

import { listOf, rich, signed, t } from "../../../base/messages";
import type { Hex } from "../../../protocol";
import { Flag, sideName } from "../../../shell/flag";
import { RuleLink } from "../../../shell/rule-book/rule-book";
import type { LeaderSpec, LeaderState, UnitSpec, UnitState, View } from "../protocol";
import { Portrait } from "./counters";
import { conditionName, leadersAt, orderName, type Roster, unitAt } from "./roster";

const FEATURES = ["roads", "railways", "streams", "rivers"] as const;

/** Its name, its ground, and what that does. */
export function hexFacts(roster: Roster, view: View, hex: Hex): string[] {
  const { map, objectives } = roster.scenario;
  const { terrain, height } = roster.ground(hex);
  const features = FEATURES.filter((feature) => map[feature].some((chain) => chain.includes(hex)));
  const objective = objectives.find((one) => one.hex === hex);
  const holder = view.objectives[hex]?.holder ?? null;
  const coming = roster.reinforcements(view).get(hex) ?? [];
  const impassable = terrain?.cost === null || features.join() === "rivers";
  return [
    `${hex} ${roster.placeName(hex)}`.trim(),
    [t(`caricat.terrain.${terrain?.name}`), ...features.map((feature) => t(`caricat.feature.${feature}`))].join(", "),
    height > 0 && t("caricat.hex.height", { height }),
    impassable ? t("caricat.hex.impassable") : t("caricat.hex.cost", { cost: terrain?.cost }),
    terrain?.fire && t("caricat.hex.fire", { value: signed(terrain.fire) }),
    terrain?.melee && t("caricat.hex.melee", { value: signed(terrain.melee) }),
    objective &&
      t("caricat.hex.objective", {
        points: objective.points,
        held: holder !== null,
        side: sideName(roster.about, holder),
      }),
    ...[...new Set(coming.map((unit) => unit.arrives))].map((turn) =>
      t("caricat.hex.arrivals", {
        turn,
        names: listOf(coming.filter((unit) => unit.arrives === turn).map((unit) => roster.short(unit.id))),
      }),
    ),
  ].filter((fact) => typeof fact === "string");
}

function standing(state: UnitState): string[] {
  return [
    state.hits > 0 && conditionName(state.hits),
    state.in_command === false && t("caricat.out-of-command"),
    state.owes && t(`caricat.unit.owes-${state.owes}`),
    state.attacked ? t("caricat.unit.attacked") : state.moved && t("caricat.unit.moved"),
  ].filter((fact) => typeof fact === "string");
}

/** Who stands in a hex, for a screen reader. */
export function occupantsInWords(roster: Roster, view: View, hex: Hex): string[] {
  const unit = unitAt(view, hex);
  const state = view.units[unit ?? ""];
  const whose = (id: string) => `${roster.name(id)}, ${sideName(roster.about, roster.side(id))}`;
  return [
    ...(unit && state ? [whose(unit), roster.values(unit, state.hits).join(" "), ...standing(state)] : []),
    ...leadersAt(view, hex).map((id) => `${whose(id)}, ${orderName(view.leaders[id]?.order ?? null)}`),
  ];
}

export function HexNote({ roster, view, hex }: { roster: Roster; view: View; hex: Hex }) {
  const [name, ...facts] = hexFacts(roster, view, hex);
  return (
    <p class="board-note hex-note">
      <b>{name}</b> {facts.join(" · ")}
    </p>
  );
}

interface Facts {
  caption: string;
  figures: [string, string | number][];
  /** The message that says what governs the piece, and its rule. */
  help: string;
  rule: string;
}

const ORDER_RULES = { attack: "C7.6", advance: "C7.5", stand: "C7.2", reserve: "C7.1", hidden: "C15" };

function orderHelp(leader?: LeaderState): Pick<Facts, "help" | "rule"> {
  const order = leader?.order ?? "hidden";
  return { help: `caricat.order.${order}.help`, rule: ORDER_RULES[order] };
}

function unitFacts(roster: Roster, view: View, spec: UnitSpec, state: UnitState): Facts {
  const [fresh, now] = [roster.values(spec.id, 0), roster.values(spec.id, state.hits)];
  const arm = spec.leader
    ? t("caricat.unit.infantry", { leader: roster.short(spec.leader) })
    : t("caricat.unit.cavalry");
  const facts = {
    caption: [arm, ...standing(state)].join(" · "),
    figures: now.map((value, index): Facts["figures"][number] => [
      ["strength", "morale", "fire"][index] as string,
      value === fresh[index] ? value : t("caricat.unit.reduced", { value, fresh: fresh[index] }),
    ]),
  };
  if (state.hits > 1) return { ...facts, help: `caricat.unit.hits-${state.hits}.help`, rule: "C7.4" };
  if (state.in_command === false) return { ...facts, help: "caricat.out-of-command.help", rule: "C7.3" };
  if (!spec.leader) return { ...facts, help: "caricat.unit.cavalry.help", rule: "C10.1" };
  return { ...facts, ...orderHelp(view.leaders[spec.leader]) };
}

function leaderFacts(roster: Roster, view: View, spec: LeaderSpec, state: LeaderState): Facts {
  const units = roster.command(spec.id).filter((id) => view.units[id]?.hex).length;
  return {
    caption: t("caricat.unit.leader", { units, successor: state.successors > 0 }),
    figures: [
      ["initiative", state.initiative],
      ["radius", spec.radius],
      ["bonus", signed(state.bonus)],
    ],
    ...orderHelp(state),
  };
}

export function PieceCard({ roster, view, id, kind = "" }: { roster: Roster; view: View; id: string; kind?: string }) {
  const [unit, leader] = [view.units[id], view.leaders[id]];
  const { caption, figures, help, rule } = unit
    ? unitFacts(roster, view, roster.units.get(id) as UnitSpec, unit)
    : leaderFacts(roster, view, roster.leaders.get(id) as LeaderSpec, leader as LeaderState);
  return (
    <section class={`card piece ${kind}`} aria-label={roster.name(id)}>
      <div class="who">
        <Portrait roster={roster} id={id} hits={unit?.hits} initiative={leader?.initiative} size={unit ? 50 : 42} />
        <div>
          <h2>{roster.name(id)}</h2>
          <p class="muted">{caption}</p>
        </div>
      </div>
      <dl class="figures">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{t(`caricat.figure.${name}`)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p class="note">
        {rich(help)} <RuleLink rule={rule} />
      </p>
    </section>
  );
}

export function ObjectivesCard({ roster, view, onShow }: { roster: Roster; view: View; onShow(hex: Hex): void }) {
  const objectives = [...roster.scenario.objectives].sort((a, b) => b.points - a.points);
  return (
    <section class="card piece idle" aria-label={t("caricat.objectives")}>
      <h2 class="eyebrow card-title">
        {t("caricat.objectives")} <RuleLink rule="C14" />
      </h2>
      <div class="objectives">
        {objectives.map(({ hex, points }) => {
          const holder = view.objectives[hex]?.holder ?? null;
          return (
            <button key={hex} type="button" onClick={() => onShow(hex)}>
              {holder ? <Flag about={roster.about} side={holder} width={16} /> : <i class="flag" />}
              <span>{roster.place(hex)}</span>
              <b>{points}</b>
            </button>
          );
        })}
      </div>
      {objectives.length <= 6 && (
        <p class="note">{t(objectives.length > 0 ? "caricat.objectives.help" : "caricat.objectives.none")}</p>
      )}
    </section>
  );
}
