import "./screen.css";
import { useComputed } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { announce } from "../../../base/announcer";
import { rich, t } from "../../../base/messages";
import { Pace } from "../../../base/motion";
import type { Session } from "../../../client/session";
import { Camera } from "../../../map";
import { isLesson } from "../../../shell/coach/invitations";
import { GameFrame } from "../../../shell/frame/game-frame";
import { announceEntry, Latest, Log } from "../../../shell/log";
import { Phases } from "../../../shell/top-bar";
import { Animator } from "../board/animator";
import { InForce } from "../board/in-force";
import { entriesOf } from "../board/log-entries";
import { Queue } from "../board/queue";
import { orderName, Roster } from "../board/roster";
import { scoreLines } from "../board/score";
import { FirstBattle } from "../lesson/first-battle";
import { actionInWords, offeredAs } from "./actions";
import { Cards, needsRoom } from "./cards";
import { type CaricatSession, Controller } from "./controller";
import { DelegatedList, Tasks } from "./delegating";
import { CavalryInstructions, cavalryToInstruct } from "./instructions";
import { KeyHelp, useKeys } from "./keys";
import { PlayBoard } from "./play-board";
import { Buttons, promptOf } from "./prompt";

const PHASES = ["orders", "activations", "recovery"];

/** Wires a board to a session for as long as the component lasts. */
export function useController(session: CaricatSession): Controller {
  const controller = useMemo(() => {
    const pace = new Pace(
      () => session.hurry.peek(),
      () => session.rewatching.peek(),
    );
    return new Controller(session, new Animator(new Roster(session.scenario), new Camera(), pace));
  }, [session]);
  useLayoutEffect(() => {
    const { animator, roster } = controller;
    session.animate = async ({ events, view }) => {
      const before = session.view.peek();
      await animator.play(before, events);
      entriesOf(roster, events).forEach(announceEntry);
      if (view.turn !== before.turn) announce(t("caricat.turn", { turn: view.turn }));
    };
    return controller.start();
  }, [controller, session]);
  useKeys(controller);
  return controller;
}

function meanwhile({ roster, session, animator }: Controller) {
  const { active, leaders, step } = animator.during(session.view.value);
  if (step === "deploy") return rich("caricat.meanwhile.deploy", { own: String(!!session.side.value) });
  if (step === "orders" || step === "withdraw") return rich(`caricat.meanwhile.${step}`);
  if (!active) return null;
  const leader = leaders[active];
  return rich(`caricat.meanwhile.${leader ? "leader" : "cavalry"}`, {
    name: roster.name(active),
    order: orderName(leader?.order ?? null),
  });
}

export function Battle({ controller }: { controller: Controller }) {
  const { session, animator, roster } = controller;
  const view = animator.during(session.view.value);
  const played = animator.playedSince(session.view.value);
  const entries = useComputed(() =>
    entriesOf(roster, [...session.events.value, ...animator.playedSince(session.view.value)]),
  ).value;
  const crowded = useComputed(() => needsRoom(controller)).value;
  const latest = entries.at(-1);
  const phase = view.phase === "over" ? 3 : played.at(-1)?.type === "recovery" ? 2 : view.phase === "orders" ? 0 : 1;
  // The end screen tells of any other ending by itself.
  const annihilated = session.events.value.some((event) => event.type === "end" && event.reason === "annihilation");
  const deploying = view.phase === "deploy";
  // These follow the controller by themselves, and need no rendering from here.
  const [board, cards, actions] = useMemo(
    () => [PlayBoard, Cards, Buttons].map((Part, index) => <Part key={index} controller={controller} />),
    [controller],
  );
  return (
    <GameFrame
      session={session}
      lastTurn={view.last_turn}
      status={
        <Phases
          names={(deploying ? ["deploy"] : PHASES).map((name) => t(`caricat.phase.${name}`))}
          current={deploying ? 0 : phase}
        />
      }
      prompt={promptOf(controller)}
      meanwhile={meanwhile(controller)}
      actions={actions}
      coach={isLesson(session) && <FirstBattle controller={controller} />}
      board={board}
      crowded={crowded}
      strip={view.phase !== "over" && !deploying && <Queue controller={controller} view={view} />}
      cards={cards}
      panel={
        <>
          <DelegatedList controller={controller} />
          <InForce scenario={session.scenario} view={view} />
          <Log scenario={session.scenario} entries={entries} />
        </>
      }
      panelLabel={latest && <Latest entry={latest} />}
      ending={annihilated && latest?.text}
      scoreLines={() => scoreLines(roster, view, session.events.value)}
      describeAction={(text) => {
        const action = offeredAs(session.view.value, text);
        return action ? actionInWords(roster, action) : text;
      }}
      entriesSince={(since) =>
        entriesOf(
          roster,
          session.events.value.filter(({ seq, type }) => seq > since || type === "turn"),
        )
      }
      instructions={cavalryToInstruct(controller).length > 0 && <CavalryInstructions controller={controller} />}
      menu={<KeyHelp controller={controller} />}
    />
  );
}

export function Screen({ session }: { session: Session }) {
  const controller = useController(session as CaricatSession);
  return (
    <>
      <Battle controller={controller} />
      <Tasks controller={controller} />
    </>
  );
}
