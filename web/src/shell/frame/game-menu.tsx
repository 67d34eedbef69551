// The menu of a game in progress, and the pages that it leads to.
import "./game-menu.css";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Confirm } from "../../base/confirm";
import { Dialog } from "../../base/dialog";
import { Icon, type IconName } from "../../base/icon";
import { linkTo } from "../../base/links";
import { t } from "../../base/messages";
import { savedGame } from "../../client/saved-games";
import { myScenarios } from "../../client/scenarios/my-scenarios";
import type { Session } from "../../client/session";
import type { EntriesSince } from "../../game-api/log-entry";
import { mayDelegate, openTasks } from "../advice/task-list";
import { BattleHistory } from "../briefing";
import { DiceTrust } from "../dice-proof";
import { sideName } from "../flag";
import { Preferences } from "../menu";
import { SaveItem } from "../save-game";
import { TeamPart } from "../team-parts";
import { NotifyButton, SoundButton } from "../turn-alert";
import { LinksDialog } from "./game-links";
import { HandOver } from "./hand-over";
import { AskTakeBack, noTakeBack } from "./take-back";

export type MenuPage =
  | "menu"
  | "history"
  | "resign"
  | "links"
  | "dice"
  | "hand-over"
  | "take-back"
  | "instructions"
  | "team"
  | "notes"
  | "ntfy"
  | "club";

/** Which of the menu's pages is open. A game's own buttons may open one too. */
const menuPage = signal<MenuPage | null>(null);

export const openMenu = (page: MenuPage | null) => (): void => {
  menuPage.value = page;
};

const PARTS = { notes: "PrivateNotes", ntfy: "PhoneAlerts", club: "ClubSharing" } as const;

interface MenuProps {
  session: Session;
  entriesSince: EntriesSince;
  /** The page of standing instructions, if this game has any to give. */
  instructions?: ComponentChildren;
  /** The game's own additions, such as its keys. */
  children?: ComponentChildren;
}

function Items({ session, instructions }: MenuProps) {
  const view = session.view.value;
  const { table, offers, leads, isSeated } = session.participants;
  const playing = session.side.value !== null && !view.result;
  const commanding = playing && !session.handedOver.value;
  const draft = myScenarios.value.find(({ id }) => id === savedGame(session.id)?.scenario);
  const item = (page: MenuPage, icon: IconName, words: string) => (
    <button type="button" onClick={openMenu(page)}>
      <Icon name={icon} /> {words}
    </button>
  );
  const delegate = () => {
    openMenu(null)();
    openTasks(session)();
  };
  return (
    <div class="menu-items">
      {item("history", "info", t("shell.story"))}
      {table.value.team_seats && item("team", "people", t("online.team"))}
      {isSeated && item("notes", "pencil", t("online.notes"))}
      {mayDelegate(session) && (
        <button type="button" onClick={delegate}>
          <Icon name="delegate" /> {t("advice.delegate")}
        </button>
      )}
      {commanding && instructions && item("instructions", "stand", t("online.instructions"))}
      {commanding && view.can_take_back && item("take-back", "undo", t("online.take-back"))}
      {commanding && leads && !view.can_take_back && (
        <button type="button" aria-disabled="true">
          <Icon name="undo" />{" "}
          <span>
            {t("online.take-back")}
            <small class="beneath">{noTakeBack(session)}</small>
          </span>
        </button>
      )}
      {playing && session.distant.value && <NotifyButton />}
      {playing && session.distant.value && <SoundButton />}
      {playing && session.distant.value && offers.ntfy && item("ntfy", "bell", t("online.ntfy"))}
      {offers.club && isSeated && !session.hotSeat && !table.value.imported && item("club", "eye", t("online.club"))}
      {item("links", "link", t("online.links"))}
      {session.participants.table.value.dice && item("dice", "dice", t("dice.title"))}
      <a href={linkTo.replay(session.id)}>
        <Icon name="play" /> {t("replay.watch")}
      </a>
      <SaveItem id={session.id} shared={!view.result && (session.distant.value || session.side.value === null)} />
      {commanding &&
        !session.hotSeat &&
        !session.dice.bound.value &&
        item("hand-over", "computer", t("online.hand-over"))}
      {playing && leads && item("resign", "flag", t("shell.resign"))}
      {draft && (
        <a href={linkTo.workshop(draft.id)}>
          <Icon name="pencil" /> {t("shell.editor")}
        </a>
      )}
      <a href={linkTo.start()}>
        <Icon name="home" /> {t("shell.home")} <small class="muted">{t("shell.saved")}</small>
      </a>
    </div>
  );
}

export function Menu(props: MenuProps) {
  const { session, entriesSince, instructions, children } = props;
  const { participants, scenario } = session;
  const onClose = openMenu(null);
  useEffect(() => onClose, []);
  const page = menuPage.value;
  switch (page) {
    case null:
      return null;
    case "history":
      return <BattleHistory scenario={scenario} onClose={onClose} />;
    case "links":
      return <LinksDialog game={session.id} named={session.distant.value} {...{ participants, onClose }} />;
    case "dice":
      return <DiceTrust {...{ session, onClose }} />;
    case "hand-over":
      return <HandOver {...{ participants, onClose }} />;
    case "take-back":
      return <AskTakeBack {...{ session, entriesSince, onClose }} />;
    case "instructions":
      return (
        <Dialog key="instructions" title={t("online.instructions")} onClose={onClose}>
          {instructions}
        </Dialog>
      );
    case "team":
      return (
        <Dialog key="team" kind="wide" title={t("online.team")} onClose={onClose}>
          <TeamPart part="TeamPanel" {...{ participants, scenario }} view={session.view.value} />
        </Dialog>
      );
    case "notes":
    case "ntfy":
    case "club":
      return (
        <Dialog key={page} title={t(`online.${page}`)} onClose={onClose}>
          <TeamPart part={PARTS[page]} session={session} />
        </Dialog>
      );
    case "resign":
      return (
        <Confirm
          title={t("shell.resign.title")}
          no={t("shell.resign.no")}
          yes={t("shell.resign")}
          onYes={() => session.act("resign")}
          onClose={onClose}
        >
          {t("shell.resign.warning", { side: sideName(scenario.about, session.side.value) })}
        </Confirm>
      );
    case "menu":
      return (
        <Dialog key="menu" kind="drawer" title={t("shell.menu")} onClose={onClose}>
          <div class="stack">
            <Preferences />
            <Items {...props} />
            {children}
          </div>
        </Dialog>
      );
  }
}
