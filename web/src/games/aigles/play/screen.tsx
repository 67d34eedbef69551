import "./screen.css";
import { useComputed } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { announce } from "../../../base/announcer";
import { Choice } from "../../../base/choice";
import { Icon } from "../../../base/icon";
import { listOf, rich, t } from "../../../base/messages";
import { Pace } from "../../../base/motion";
import type { Session } from "../../../client/session";
import { Camera } from "../../../map";
import { isLesson } from "../../../shell/coach/invitations";
import { otherSide, sideName } from "../../../shell/flag";
import { GameFrame } from "../../../shell/frame/game-frame";
import { Log } from "../../../shell/log";
import { phoneOnItsSide } from "../../../shell/small-screen";
import { Animator } from "../board/animator";
import { Army } from "../board/army";
import { Caption } from "../board/caption";
import { entriesOf } from "../board/log-entries";
import { Strip } from "../board/phase-strip";
import { brokenArmies, scoreLines } from "../board/score";
import { Drill } from "../lesson/drill";
import { Cards } from "./cards";
import { type AiglesSession, Controller } from "./controller";
import { Tasks } from "./delegating";
import { KeyHelp, useKeys } from "./keys";
import { PlayBoard } from "./play-board";
import { Presets } from "./presets";
import { Buttons, promptOf } from "./prompt";
import { Roster } from "./roster";

const TABS = ["own", "enemy", "log"] as const;
type Tab = (typeof TABS)[number];

function useController(session: AiglesSession): Controller {
  const controller = useMemo(() => {
    const pace = new Pace(
      () => session.hurry.peek(),
      () => session.rewatching.peek(),
    );
    return new Controller(session, new Animator(new Army(session.scenario), new Camera(), pace));
  }, [session]);
  useLayoutEffect(() => {
    const { animator, army } = controller;
    session.animate = async ({ events, view }) => {
      const before = session.view.peek();
      await animator.play(before, events);
      // As one speech, and without the sums, which are in the log.
      announce(entriesOf(army, events).map(({ text }) => [text, ". "]));
      if (view.turn !== before.turn) announce(t("aigles.turn", { turn: view.turn }));
    };
    return controller.start();
  }, [controller, session]);
  useKeys(controller);
  return controller;
}

function History({ controller: { session, animator, army } }: { controller: Controller }) {
  const entries = useComputed(() => {
    const past = session.events.value;
    // A period that is being watched again is in the log already.
    const news = animator.playedSince(session.view.value).filter(({ seq }) => seq > session.seq.value);
    return entriesOf(army, [...past, ...news]);
  }).value;
  return <Log scenario={session.scenario} entries={entries} />;
}

function Panel({ controller }: { controller: Controller }) {
  const { session, army, animator } = controller;
  const [chosen, choose] = useState<Tab>("own");
  const [watching, watch] = useState<Tab>("log");
  const playing = animator.animation.value !== null;
  const tab = playing ? watching : chosen;
  const own = session.side.value ?? army.about.sides[0].id;
  const sides = { own, enemy: otherSide(army.about, own) };
  if (session.curtain.value) return null;
  return (
    <div class="ag-panel">
      <Choice<Tab>
        legend={t("aigles.panel")}
        value={tab}
        choices={TABS}
        label={(choice) => (choice === "log" ? t("shell.log") : sideName(army.about, sides[choice]))}
        onChange={playing ? watch : choose}
      />
      {tab === "log" ? <History controller={controller} /> : <Roster controller={controller} side={sides[tab]} />}
    </div>
  );
}

function Status({ controller: { session, animator, army, view } }: { controller: Controller }) {
  const enemy = otherSide(army.about, session.side.value);
  if (view.phase === "reaction" || view.result || animator.animation.value || !session.side.value) return null;
  const phase = view.phase === "deploy" ? "aigles.deploy" : "aigles";
  const sealed = !view.to_act.includes(enemy);
  return (
    <span class="ag-status">
      {sealed && <Icon name="lock" size={15} />}{" "}
      {t(`${phase}.${sealed ? "sealed" : "unsealed"}`, { side: sideName(army.about, enemy) })}
    </span>
  );
}

function Battle({ controller }: { controller: Controller }) {
  const { session, animator, army, view } = controller;
  // These follow the controller by themselves, and need no rendering from here.
  const [field, drill, cards, actions, panel, status] = useMemo(
    () =>
      [PlayBoard, Drill, Cards, Buttons, Panel, Status].map((Part, index) => (
        <Part key={index} controller={controller} />
      )),
    [controller],
  );
  const carded = useComputed(
    () => !animator.animation.value && (controller.selection.value.length > 0 || !!controller.hint.value),
  ).value;
  const waiting = rich(`aigles.waiting.${view.phase === "over" ? "markers" : view.phase}`, {
    side: listOf(view.to_act.map((side) => sideName(army.about, side))),
  });
  return (
    <GameFrame
      session={session}
      status={status}
      prompt={promptOf(controller)}
      meanwhile={waiting}
      actions={actions}
      coach={isLesson(session) && drill}
      board={field}
      crowded={carded}
      strip={!view.result && <Strip animator={animator} view={view} />}
      cards={[cards, phoneOnItsSide.value && <Caption key="caption" animator={animator} />]}
      panel={panel}
      panelLabel={t("aigles.panel")}
      scoreLines={() => scoreLines(army, view, session.events.value)}
      ending={view.result && brokenArmies(army, view)}
      describeAction={() => t("aigles.roll", { turn: view.turn })}
      entriesSince={(since) =>
        entriesOf(
          army,
          session.events.value.filter(({ seq }) => seq > since),
        )
      }
      instructions={<Presets controller={controller} />}
      menu={<KeyHelp controller={controller} />}
    />
  );
}

export function Screen({ session }: { session: Session }) {
  const controller = useController(session as AiglesSession);
  return (
    <>
      <Battle controller={controller} />
      <Tasks controller={controller} />
    </>
  );
}
