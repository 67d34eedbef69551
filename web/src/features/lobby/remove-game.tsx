import { hasServer } from "made:edition";
import { Dialog } from "../../base/dialog";
import { t } from "../../base/messages";
import { deleteGame, forgetGame } from "../../client/saved-games";
import type { Summary } from "../../protocol";
import { useAttempt } from "../../shell/attempt";

interface RemoveGameProps {
  id: string;
  /** Without it the server has not shown the game, and it can only be forgotten. */
  summary?: Summary;
  /** Another person holds a seat. */
  shared: boolean;
  onClose(): void;
}

export function RemoveGame({ id, summary, shared, onClose }: RemoveGameProps) {
  const attempt = useAttempt();
  const playing = shared && !!summary?.table.started && !summary.result;
  const kind = playing ? "playing" : shared ? "shared" : "own";
  const erase = attempt.handler(() => deleteGame(id, playing).then(onClose));
  // With no server there is no seat link, and a forgotten game would only take up room.
  const forgettable = hasServer || !summary;
  const forget = () => {
    forgetGame(id);
    onClose();
  };
  return (
    <Dialog title={t("lobby.saved.remove")} onClose={onClose}>
      <div class="stack">
        {summary && (
          <>
            <p>{t(`lobby.saved.delete.${kind}`)}</p>
            <button type="button" class="button danger" onClick={erase}>
              {t(playing ? "lobby.saved.delete.resign" : "lobby.saved.delete")}
            </button>
            {attempt.note}
          </>
        )}
        {forgettable && <p>{t(summary ? "lobby.saved.forget.warning" : "lobby.saved.forget.unread")}</p>}
        <div class="row">
          {forgettable && (
            <button type="button" class="button" onClick={forget}>
              {t("lobby.saved.forget")}
            </button>
          )}
          <button type="button" class="button primary" onClick={onClose} autofocus>
            {t("lobby.saved.keep")}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
