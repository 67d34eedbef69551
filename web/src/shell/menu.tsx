// What the menus of a game, a replay and a game's own pages share.

import { Choice } from "../base/choice";
import { download } from "../base/download";
import { Icon } from "../base/icon";
import { LanguageSwitch } from "../base/language-switch";
import { t } from "../base/messages";
import { type Speed, speed, speeds } from "../base/motion";
import type { Session } from "../client/session";

type Exportable = Pick<Session, "id" | "name" | "seat" | "failure">;

export async function exportGame(session: Exportable): Promise<void> {
  try {
    const record = await session.seat.request("/export");
    const name = `${session.name ?? "battle"}-${session.id.slice(0, 8)}.json`;
    download(name, new Blob([JSON.stringify(record)], { type: "application/json" }));
  } catch (error) {
    session.failure.value = error;
  }
}

export function ExportItem({ game, finished }: { game: Exportable; finished: boolean }) {
  return (
    <button type="button" onClick={() => exportGame(game)}>
      <Icon name="download" />{" "}
      <span>
        {t("shell.export")}
        {!finished && <small class="muted beneath">{t("replay.export.unfinished")}</small>}
      </span>
    </button>
  );
}

export function Preferences() {
  return (
    <>
      <Choice
        legend={t("shell.speed")}
        value={speed.value}
        choices={Object.keys(speeds) as Speed[]}
        label={(choice) => t(`shell.speed.${choice}`)}
        onChange={(choice) => {
          speed.value = choice;
        }}
      />
      <LanguageSwitch />
    </>
  );
}
