import { useState } from "preact/hooks";
import { Choice } from "../../../base/choice";
import { Icon } from "../../../base/icon";
import { LanguageSwitch } from "../../../base/language-switch";
import { linkTo } from "../../../base/links";
import { t } from "../../../base/messages";
import { exportGame } from "../../../shell/menu";
import { openRuleBook } from "../../../shell/rule-book/rule-book";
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
        <button type="button" onClick={() => exportGame(session)}>
          <Icon name="download" /> {t("shell.export")}
        </button>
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
