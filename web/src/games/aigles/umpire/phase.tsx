// What the phase asks for: its tools, the tests due, and the last entry.

import { Icon } from "../../../base/icon";
import { listOf, local, t } from "../../../base/messages";
import { RuleLink } from "../../../shell/rule-book/rule-book";
import { openTool, pane, type Tool } from "./commit";
import { EntryText } from "./log-entries";
import type { Due } from "./protocol";
import { Broken } from "./rosters";
import { distance } from "./scale";
import type { Umpire } from "./words";
import { armyName, PHASES, unitOf, word } from "./words";

const TOOLS: Record<string, string[]> = {
  markers: ["send"],
  reveal: ["charge", "form", "rest"],
  movement: ["form", "upset", "caught", "pass-through", "enter-melee", "closing"],
  fire: ["fire"],
  melee: ["melee"],
  morale: ["morale"],
};
const ANY_TIME = ["fire", "melee", "morale", "charge", "form", "caught", "upset", "rest", "send"];
const SHORTCUTS: Record<string, Tool> = {
  "pass-through": { kind: "rulings", cause: "pass-through" },
  "enter-melee": { kind: "rulings", cause: "enter-melee" },
  closing: { kind: "fire" },
};

function Tools({ session, names }: { session: Umpire; names: string[] }) {
  return (
    <div class="tool-grid">
      {names.map((kind) => (
        <button key={kind} type="button" class="button" onClick={() => openTool(session, SHORTCUTS[kind] ?? { kind })}>
          {t(`umpire.tool.${kind}`)}
        </button>
      ))}
    </div>
  );
}

interface DueTest {
  tool: Tool;
  why: string;
}

function choreOf(session: Umpire, { test, unit, causes = [] }: Due): DueTest {
  if (test === "sight") {
    const why = t("umpire.due.sight", { distance: distance(session.scenario.rout_seen_within) });
    return { tool: { kind: "morale", unit, cause: "friend-routed" }, why };
  }
  if (test === "morale") return { tool: { kind: test, unit }, why: listOf(causes.map((one) => word("cause", one))) };
  const order = word("order", unitOf(session, unit)?.dispatch ?? "");
  return { tool: { kind: test, unit }, why: t("umpire.state.dispatch", { order }) };
}

function DueTests({ session, title, chores }: { session: Umpire; title: string; chores: DueTest[] }) {
  if (chores.length === 0) return null;
  return (
    <section class="chores">
      <h3 class="eyebrow">{title}</h3>
      <div class="card">
        {chores.map(({ tool, why }) => (
          <button
            key={`${tool.unit} ${why}`}
            type="button"
            disabled={!session.myGo.value}
            onClick={() => openTool(session, tool)}
          >
            <span>
              <b>{local(unitOf(session, tool.unit)?.name ?? {})}</b>
              <small class="muted">{why}</small>
            </span>
            <Icon name="dice" size={22} />
          </button>
        ))}
      </div>
    </section>
  );
}

/** Each melee that goes on from last period, and each charge, once. */
function meleesToFight(session: Umpire): DueTest[] {
  const listed = new Set<string>();
  return session.view.value.units.flatMap((unit) => {
    const able = unit.presence === "present" && unit.nerve === "steady" && unit.charging;
    if (unit.fought || listed.has(unit.id) || (unit.melee.length === 0 && !able)) return [];
    for (const { enemy } of unit.melee) listed.add(enemy);
    const enemies = listOf(unit.melee.map(({ enemy }) => local(unitOf(session, enemy)?.name ?? {})));
    const why = enemies ? t("umpire.state.fighting", { enemies }) : t("umpire.due.charger");
    return [{ tool: { kind: "melee", unit: unit.id }, why }];
  });
}

function LastEntry({ session }: { session: Umpire }) {
  const entry = session.events.value.find((one) => one.number === session.view.value.last_entry);
  if (!entry || (entry.type === "next" && entry.changes.length + entry.remarks.length === 0)) return null;
  return (
    <section class="card last-entry" tabIndex={-1} key={entry.number} aria-label={t("umpire.last")}>
      <EntryText scenario={session.scenario} entry={entry} />
      {session.myGo.value && entry.workings.length > 0 && (
        <button type="button" class="button" onClick={() => openTool(session, { kind: "overrule" })}>
          {t("umpire.tool.overrule")}
        </button>
      )}
    </section>
  );
}

export function PhasePane({ session }: { session: Umpire }) {
  const { phase, due, result, armies, units } = session.view.value;
  if (result) {
    return (
      <section class="card phase-card">
        <h2>{t("shell.end.over")}</h2>
        <p>{result === "draw" ? t("shell.end.draw") : t("shell.end.wins", { side: armyName(session, result) })}</p>
      </section>
    );
  }
  const step = PHASES.indexOf(phase);
  const next = PHASES[(step + 1) % PHASES.length] as string;
  const tools = TOOLS[phase] ?? [];
  const acts = session.myGo.value;
  const chores = (now: boolean) => due.filter((one) => one.now === now).map((one) => choreOf(session, one));
  const owed = due.filter((one) => one.now && one.test !== "sight").length;
  return (
    <>
      <section class="card phase-card">
        <h2 tabIndex={-1}>
          {step + 1}. {word("phase", phase)} <RuleLink rule="A3" />
        </h2>
        <p class="muted">{t(`umpire.phase.${phase}.help`)}</p>
        {acts && units.length > 0 && <Tools session={session} names={tools} />}
        {acts && units.length === 0 && (
          <button
            type="button"
            class="button"
            onClick={() => {
              pane.value = "rosters";
              openTool(session, { kind: "enlist", side: armies[0]?.side });
            }}
          >
            {t("umpire.tool.enlist")}
          </button>
        )}
      </section>
      {armies.map((army) => (
        <Broken key={army.side} army={army} />
      ))}
      <LastEntry session={session} />
      <DueTests session={session} title={t("umpire.due.now")} chores={chores(true)} />
      {phase === "melee" && (
        <DueTests session={session} title={t("umpire.due.melees")} chores={meleesToFight(session)} />
      )}
      <DueTests session={session} title={t("umpire.due.later")} chores={chores(false)} />
      {acts && (
        <>
          <details>
            <summary>{t("umpire.other-tools")}</summary>
            <Tools session={session} names={ANY_TIME.filter((kind) => !tools.includes(kind))} />
          </details>
          <button
            type="button"
            class={owed > 0 ? "button confirm" : "button primary confirm"}
            onClick={async ({ detail }) => {
              // From the keyboard, the new phase's tools would otherwise lie a whole page of tabs away.
              if ((await session.act("next")) && detail === 0)
                document.querySelector<HTMLElement>(".phase-card h2")?.focus();
            }}
          >
            {next === PHASES[0] ? t("umpire.next.period") : t("umpire.next", { phase: word("phase", next) })}
            {owed > 0 && <small>{t("umpire.next.owed", { count: owed })}</small>}
            <Icon name="advance" />
          </button>
        </>
      )}
    </>
  );
}
