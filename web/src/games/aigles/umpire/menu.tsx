import { useState } from "preact/hooks";
import { Choice } from "../../../base/choice";
import { Icon } from "../../../base/icon";
import { LanguageSwitch } from "../../../base/language-switch";
import { linkTo } from "../../../base/links";
import { t } from "../../../base/messages";
import { savedGame } from "../../../client/saved-games";
import { LinkBox } from "../../../shell/link-box";
import { ReachNote } from "../../../shell/reach-note";
import { openRuleBook } from "../../../shell/rule-book/rule-book";
import { SaveItem } from "../../../shell/save-game";
import { Confirm, openTool, type ToolProps } from "./commit";
import { ScaleSettings } from "./scale";
import { armyName } from "./words";

export function MenuTool({ session }: ToolProps) {
  return (
    <>
      <ScaleSettings figureWidth={session.scenario.figure_width} />
      <LanguageSwitch />
      <div class="menu-items">
        <button type="button" onClick={() => openRuleBook("aigles")}>
          <Icon name="book" /> {t("shell.rule-book", { game: "Aigles" })}
        </button>
        <SaveItem id={session.id} />
        {session.side.value && (
          <button type="button" onClick={() => openTool(session, { kind: "links" })}>
            <Icon name="link" /> {t("umpire.tool.links")}
          </button>
        )}
        {session.myGo.value && (
          <button type="button" onClick={() => openTool(session, { kind: "end" })}>
            <Icon name="flag" /> {t("umpire.tool.end")}
          </button>
        )}
        <a href={linkTo.start()}>
          <Icon name="home" /> {t("shell.home")} <small class="muted">{t("shell.saved")}</small>
        </a>
      </div>
    </>
  );
}

export function LinksTool({ session }: ToolProps) {
  const tokens = Object.values(savedGame(session.id)?.tokens ?? {});
  return (
    <>
      <LinkBox primary words="umpire.link" link={linkTo.seat(session.id, tokens)} />
      <LinkBox words="umpire.link.players" link={linkTo.watch(session.id)} />
      <ReachNote />
      <p class="muted">{t("umpire.links.file")}</p>
      <div class="menu-items">
        <SaveItem id={session.id} />
      </div>
    </>
  );
}

export function EndTool({ session }: ToolProps) {
  const [winner, setWinner] = useState("draw");
  return (
    <>
      <Choice
        kind="chips"
        legend={t("umpire.winner")}
        value={winner}
        choices={[...session.view.value.armies.map((army) => army.side), "draw"]}
        label={(side) => (side === "draw" ? t("shell.end.draw") : armyName(session, side))}
        onChange={setWinner}
      />
      <p class="note danger">{t("umpire.end.warning")}</p>
      <Confirm session={session} entry={`end winner=${winner}`}>
        {t("umpire.tool.end")}
      </Confirm>
    </>
  );
}
