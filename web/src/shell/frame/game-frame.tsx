// What surrounds the board of any game in progress.
import "./game-frame.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hush } from "../../base/announcer";
import { Dialog } from "../../base/dialog";
import { Icon } from "../../base/icon";
import { useLasting } from "../../base/lasting";
import { listOf, rich, t } from "../../base/messages";
import { useTitle } from "../../base/title";
import { hasStatus } from "../../client/connection";
import { isComputer } from "../../client/participants";
import type { Session } from "../../client/session";
import type { EntriesSince } from "../../game-api/log-entry";
import { ActionButton } from "../action-button";
import { TaskNotices } from "../advice/task-list";
import { BattleNews } from "../battle/news";
import { ConnectionNotices, Gone } from "../connection-notices";
import { explain } from "../errors";
import { Flag, otherSide, sideName } from "../flag";
import { Layout, type LayoutProps, type PromptProps } from "../layout";
import { Notice } from "../notice";
import { holderOf, holdersOf } from "../player-names";
import { resultText } from "../result";
import { RuleLink } from "../rule-book/rule-book";
import { smallScreen } from "../small-screen";
import { TeamPart } from "../team-parts";
import { battleTitle, TopBar, type TopBarProps } from "../top-bar";
import { useTurnAlert, useTurnSound } from "../turn-alert";
import { Chat } from "./chat";
import { DiceDialog } from "./dice-dialog";
import { EndScreen, type ScoreLine } from "./end-screen";
import { Menu, openMenu } from "./game-menu";
import { Recap } from "./recap";
import { RematchOffer } from "./rematch";
import { SeatNews } from "./seat-news";
import { TakeBack } from "./take-back";

interface GameFrameProps extends Omit<LayoutProps, "top" | "prompt">, Pick<TopBarProps, "status" | "lastTurn"> {
  session: Session;
  /** Shown on this player's go. The frame words the waits and the end itself. With a badge, it is nobody's go. */
  prompt: Pick<PromptProps, "text" | "rule"> & { badge?: string };
  /** What is being shown while someone else acts. */
  meanwhile?: ComponentChildren;
  /** Asked for once the game is over. */
  scoreLines(): ScoreLine[];
  /** What ended the battle, where the result alone does not say. */
  ending?: ComponentChildren;
  /** Words for an action that waits for the players' own dice. */
  describeAction?(action: string): ComponentChildren;
  entriesSince: EntriesSince;
  /** The menu's page of standing instructions, if there are any to give. */
  instructions?: ComponentChildren;
  menu?: ComponentChildren;
}

function promptOf({ session, prompt, meanwhile, describeAction }: GameFrameProps): PromptProps {
  const { about } = session.scenario;
  const view = session.view.value;
  if (view.result) return { badge: t("shell.badge.over"), text: <b>{resultText(about, view)}</b> };
  if (prompt.badge) return { ...prompt, badge: prompt.badge, quiet: true };
  if (session.rewatching.value) return { badge: t("replay.name"), quiet: true, text: meanwhile || t("online.recap") };
  const side = session.side.value;
  const badge = session.hotSeat ? sideName(about, side) : t("shell.badge.you");
  const bound = session.dice.bound.value;
  if (bound) return { badge, text: rich("shell.dice.awaited", { action: describeAction?.(bound.action) ?? "" }) };
  if (session.myGo.value) return { ...prompt, badge };
  const acting = listOf(view.to_act.map((one) => sideName(about, one)));
  const table = session.participants.table.value;
  const people = table.team_seats && view.team && listOf(holdersOf(about, table, view.team.waiting));
  return {
    badge: view.to_act.length > 1 ? t("online.both") : acting,
    quiet: true,
    text: (!people && meanwhile) || rich("shell.waiting", { side: people || acting }),
  };
}

function Curtain({ session, side }: { session: Session; side: string }) {
  useEffect(hush, []);
  const { about } = session.scenario;
  const names = { side: sideName(about, side), other: sideName(about, otherSide(about, side)) };
  return (
    <Dialog kind="curtain" title={t("shell.curtain.title", names)}>
      <div class="stack">
        <Flag about={about} side={side} width={84} />
        <p>{t("shell.curtain.help", names)}</p>
        <button type="button" class="button" onClick={() => session.liftCurtain()}>
          {t("shell.curtain.lift", names)}
        </button>
        {!session.connected.value && <p role="alert">{t("shell.offline")}</p>}
      </div>
    </Dialog>
  );
}

/** A shorter wait passes unremarked, or the note would flicker between a quick player's actions. */
const NOTICEABLE_MS = 500;

function Thinking({ session }: { session: Session }) {
  const { to_act, team } = session.view.value;
  const computerToAct = !team && to_act.some((side) => isComputer(session.participants.playerAt(side)));
  const waiting = computerToAct && !session.myGo.value && session.settled.value && session.connected.value;
  const long = useLasting(waiting, NOTICEABLE_MS, session.seq.value);
  return <div role="status">{long && <p class="thinking">{t("shell.thinking")}</p>}</div>;
}

function Notices({ session, children }: { session: Session; children: ComponentChildren }) {
  const error = session.failure.value;
  const toldAlready = hasStatus(error, 0) && !session.connected.value;
  const failure = error && !toldAlready ? explain(error, session.scenario) : null;
  const dismiss = () => {
    session.failure.value = null;
  };
  return (
    <div class="notices">
      <div role="alert">
        <ConnectionNotices session={session} />
        {failure && (
          <Notice extra={<RuleLink rule={failure.rule} />} onClose={dismiss}>
            {failure.text}
          </Notice>
        )}
        <TaskNotices session={session} />
        {!session.view.value.result && <SeatNews session={session} />}
        {!session.view.value.result && <BattleNews session={session} />}
      </div>
      {children}
    </div>
  );
}

/** The way back to a roll that the player has put aside. */
function DiceButton({ session }: { session: Session }) {
  const resume = () => {
    session.dice.aside.value = false;
  };
  return (
    <button type="button" class="button primary" onClick={resume}>
      <Icon name="dice" /> {t("shell.dice.resume")}
    </button>
  );
}

export function UndoButton({ session }: { session: Session }) {
  return (
    <ActionButton
      kind="compact"
      enabled={session.settled.value && session.view.value.can_undo && !session.dice.bound.value}
      onClick={() => session.act("undo")}
    >
      <Icon name="undo" /> <span>{t("shell.undo")}</span>
    </ActionButton>
  );
}

export function SkipButton({ session }: { session: Session }) {
  const skip = () => {
    session.hurry.value = true;
  };
  return (
    <ActionButton enabled={session.animating.value} onClick={skip}>
      <Icon name="skip" /> {t("shell.skip")}
    </ActionButton>
  );
}

/** In place of the game's own buttons, for someone who only looks on. */
function SpectatorActions({ session }: { session: Session }) {
  const resume = () =>
    session.participants.changeSeat({ player: "human" }).catch((error) => {
      session.failure.value = error;
    });
  return (
    <>
      {session.participants.isUmpire && <TeamPart part="UmpireButtons" session={session} onOpen={openMenu("team")} />}
      {!session.participants.isSeated && (
        <p class="spectator">
          <Icon name="eye" /> {t("online.watching")}
        </p>
      )}
      <SkipButton session={session} />
      {session.handedOver.value && !session.participants.teamSeat.value?.forfeited && (
        <button type="button" class="button primary" onClick={resume}>
          {t("online.hand-over.back")}
        </button>
      )}
    </>
  );
}

/** Says "your turn" in the tab's title and, if the player has asked for that, in a notification. */
function useYourTurnNotice(session: Session): void {
  const { take_back, result } = session.view.value;
  const asked = !!take_back && session.participants.leads && take_back.side !== session.side.value;
  const due = (session.myGo.value || asked) && !result && !session.hotSeat;
  const battle = battleTitle(session.scenario.about);
  const unread = session.participants.unread.value;
  useTitle(due && t("online.your-turn"), unread > 0 && t("lobby.saved.unread", { unread }), battle);
  useTurnAlert(due && session.distant.value, battle, session.id);
  useTurnSound(due && session.distant.value);
}

function Bar({ session, status, lastTurn }: GameFrameProps) {
  const { scenario, participants } = session;
  const social = session.distant.value || !session.side.value;
  const chatting = session.distant.value || participants.chat.value.length > 0;
  return (
    <TopBar
      {...{ scenario, lastTurn, status }}
      view={session.view.value}
      you={session.hotSeat ? null : session.side.value}
      holder={(side) => (social ? holderOf(participants.table.value, side) : "")}
      tools={chatting && <Chat participants={participants} about={scenario.about} />}
      onMenu={openMenu("menu")}
    />
  );
}

export function GameFrame(props: GameFrameProps) {
  const { session, actions, board, scoreLines, describeAction, entriesSince, instructions, menu } = props;
  const over = session.view.value.result !== null;
  const [ended, setEnded] = useState(false);
  // A returning player hears how it went before he is given the score.
  const told = over && session.missed.value === null;
  useEffect(() => {
    setEnded(told);
    if (told) openMenu(null)();
  }, [told]);
  useYourTurnNotice(session);

  const { team_seats, clock } = session.participants.table.value;
  const curtain = session.curtain.value;
  const request = session.diceRequest.value;
  const onlooker = !session.side.value || session.handedOver.value || session.rewatching.value;
  const picksOnSmallMap = smallScreen.value && session.delegation.picking.value !== null;
  const own = session.dice.aside.value ? <DiceButton session={session} /> : actions;
  const result = (
    <button type="button" class="button primary" onClick={() => setEnded(true)}>
      {t("shell.end.show")}
    </button>
  );
  return (
    <>
      <div hidden={curtain !== null} class="behind-curtain">
        <Layout
          {...props}
          cards={!picksOnSmallMap && props.cards}
          top={<Bar {...props} />}
          seats={
            (team_seats || clock) && !over && <TeamPart part="SeatRow" session={session} onOpen={openMenu("team")} />
          }
          prompt={promptOf(props)}
          actions={over ? result : onlooker ? <SpectatorActions session={session} /> : own}
          board={
            <>
              {board}
              <Thinking session={session} />
              <Notices session={session}>
                {!curtain && <TakeBack {...{ session, entriesSince }} />}
                <Recap {...{ session, entriesSince }} />
                {told && !ended && <RematchOffer session={session} />}
              </Notices>
            </>
          }
        />
      </div>
      <Menu {...{ session, entriesSince, instructions }}>{menu}</Menu>
      {ended && (
        <EndScreen session={session} lines={scoreLines()} ending={props.ending} onClose={() => setEnded(false)} />
      )}
      {request && (
        <DiceDialog key={request.given.length} scenario={session.scenario} request={request}>
          {describeAction?.(request.action)}
        </DiceDialog>
      )}
      {curtain && <Curtain session={session} side={curtain} />}
      <Gone session={session} />
    </>
  );
}
