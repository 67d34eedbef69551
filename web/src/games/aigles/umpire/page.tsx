// The umpire's page: one pane at a time on a phone, and all three side by side on a desktop.
import "../../../shell/shell.css";
import "./frame.css";
import "./phase.css";
import "./log.css";
import "./rosters.css";
import "./tools.css";
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { announce, plainText } from "../../../base/announcer";
import { Dialog } from "../../../base/dialog";
import { Icon, type IconName } from "../../../base/icon";
import { linkTo } from "../../../base/links";
import { local, t } from "../../../base/messages";
import { useTitle } from "../../../base/title";
import { ConnectionNotices, Gone } from "../../../shell/connection-notices";
import { Pending, useLoaded } from "../../../shell/loading";
import { openSession } from "../../../shell/open-game";
import { useRulesOf } from "../../../shell/rule-book/rule-book";
import { Failure, openTool, pane, type ToolProps, tool } from "./commit";
import { ChargeTool, FireTool } from "./fighting";
import { Log } from "./log";
import { headline, spoken } from "./log-entries";
import { MeleeTool } from "./melee";
import { EndTool, LinksTool, MenuTool } from "./menu";
import { PhasePane } from "./phase";
import { Rosters } from "./rosters";
import { RulingsTool } from "./rulings";
import { CaughtTool, FormTool, MoraleTool, OverruleTool, RestTool, SendTool, TransmitTool, UpsetTool } from "./tools";
import { ArmyTool, EnlistTool, SetTool, UnitTool } from "./unit-form";
import type { Umpire } from "./words";
import { PHASES, unitOf, word } from "./words";

const TOOLS: Record<string, ComponentType<ToolProps>> = {
  army: ArmyTool,
  caught: CaughtTool,
  charge: ChargeTool,
  end: EndTool,
  enlist: EnlistTool,
  fire: FireTool,
  form: FormTool,
  links: LinksTool,
  melee: MeleeTool,
  menu: MenuTool,
  morale: MoraleTool,
  overrule: OverruleTool,
  rest: RestTool,
  rulings: RulingsTool,
  send: SendTool,
  set: SetTool,
  transmit: TransmitTool,
  unit: UnitTool,
  upset: UpsetTool,
};
const PANES: [string, IconName][] = [
  ["phase", "dice"],
  ["rosters", "flag"],
  ["log", "book"],
];
const NOTICE_MS = 5000;

function OpenTool({ session }: { session: Umpire }) {
  const open = tool.value;
  const Tool = TOOLS[open?.kind ?? ""];
  if (!open || !Tool) return null;
  const title = open.kind === "set" ? local(unitOf(session, open.unit)?.name ?? {}) : t(`umpire.tool.${open.kind}`);
  return (
    <Dialog key={open.kind} kind="tool" title={title} onClose={() => openTool(session, null)}>
      <div class="stack">
        <Tool session={session} {...open} />
      </div>
      <Failure session={session} error={session.failure.value} />
    </Dialog>
  );
}

function Bar({ session, onStrike }: { session: Umpire; onStrike(): void }) {
  const { turn, phase, last_entry } = session.view.value;
  const { about, turns } = session.scenario;
  return (
    <header class="umpire-bar">
      <a class="icon-button" href={linkTo.start()} aria-label={t("shell.home")}>
        <Icon name="back" />
      </a>
      <h1>
        {t("umpire.turn", { turn })} {turn <= turns && <span>{t("shell.of", { last: turns })}</span>}
        <small>{local(about.name)}</small>
      </h1>
      <ol class="plain steps" aria-label={t("umpire.pane.phase")}>
        {PHASES.map((one, index) => (
          <li key={one} aria-current={one === phase ? "step" : undefined}>
            {index + 1} <span>{word("phase", one)}</span>
          </li>
        ))}
      </ol>
      {session.myGo.value && (
        <button type="button" class="strike" disabled={last_entry === null} onClick={onStrike}>
          <Icon name="undo" /> {t("shell.undo")}
        </button>
      )}
      <button
        type="button"
        class="icon-button"
        aria-label={t("shell.menu")}
        onClick={() => openTool(session, { kind: "menu" })}
      >
        <Icon name="menu" />
      </button>
    </header>
  );
}

function Screen({ session }: { session: Umpire }) {
  const [notice, setNotice] = useState("");
  useTitle(t("umpire.title"), local(session.scenario.about.name));
  useRulesOf(session.scenario);
  useEffect(() => {
    pane.value = session.view.peek().units.length > 0 ? "phase" : "rosters";
    session.animate = async ({ events }) => {
      for (const entry of events) if (entry.number) announce(spoken(entry));
    };
    return () => {
      tool.value = null;
      session.close();
    };
  }, [session]);
  useEffect(() => {
    const timer = setTimeout(() => setNotice(""), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  const strike = async () => {
    const last = session.events.peek().find((entry) => entry.number === session.view.peek().last_entry);
    if ((await session.act("strike")) && last) setNotice(t("umpire.struck", { entry: plainText(headline(last)) }));
  };
  const owed = session.view.value.due.filter((due) => due.now).length;
  return (
    <div class="umpire" data-pane={pane.value}>
      <Bar session={session} onStrike={strike} />
      <div class="umpire-notices">
        <div role="alert">
          <ConnectionNotices session={session} />
        </div>
        {!tool.value && <Failure session={session} error={session.failure.value} />}
        {notice && <p class="note">{notice}</p>}
      </div>
      <main>
        {PANES.map(([name]) => (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
          <section key={name} class={`pane ${name}-pane`} tabIndex={0} aria-label={word("pane", name)}>
            {name === "phase" && <PhasePane session={session} />}
            {name === "rosters" && <Rosters session={session} />}
            {name === "log" && <Log session={session} />}
          </section>
        ))}
      </main>
      <nav class="umpire-tabs">
        {PANES.map(([name, icon]) => (
          <button
            key={name}
            type="button"
            aria-current={pane.value === name}
            onClick={() => {
              pane.value = name;
            }}
          >
            <Icon name={icon} size={21} /> {word("pane", name)}
            {name === "phase" && owed > 0 && <i>{owed}</i>}
          </button>
        ))}
        {session.side.value && (
          <button type="button" class="ask" onClick={() => openTool(session, { kind: "rulings" })}>
            <Icon name="unknown" size={21} /> {t("umpire.tool.rulings")}
          </button>
        )}
      </nav>
      <OpenTool session={session} />
      <Gone session={session} />
    </div>
  );
}

export function UmpirePage({ id }: { id: string }) {
  const opened = useLoaded(async () => {
    const session = await openSession(id);
    if (session.scenario.rules === "umpire") return session as unknown as Umpire;
    session.close();
    location.replace(linkTo.game(id));
  }, [id]);
  return opened.value ? <Screen session={opened.value} /> : <Pending of={opened} />;
}
