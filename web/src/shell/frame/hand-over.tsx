import { useState } from "preact/hooks";
import { Choice } from "../../base/choice";
import { Dialog } from "../../base/dialog";
import { t } from "../../base/messages";
import type { Participants } from "../../client/participants";
import type { SideId } from "../../protocol";
import { useAttempt } from "../attempt";
import { isLevel } from "../new-game/opponents";
import { playerName } from "../player-names";

/** Gives the computer the player's own seat or, with `side`, the one that nobody has taken. */
export function HandOver({
  participants,
  side,
  onClose,
}: {
  participants: Participants;
  side?: SideId;
  onClose(): void;
}) {
  const levels = participants.computers.filter(isLevel);
  const [player, setPlayer] = useState(levels[0] ?? "");
  const attempt = useAttempt();
  const submit = attempt.handler(() => participants.changeSeat({ player, side }).then(onClose));
  const words = side ? "online.hand-over.open" : "online.hand-over";
  return (
    <Dialog title={t(words)} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <p>{t(`${words}.help`)}</p>
        <Choice
          legend={t("online.hand-over.level")}
          value={player}
          choices={levels}
          label={playerName}
          onChange={setPlayer}
        />
        {attempt.note}
        <button type="submit" class="button primary">
          {t("online.hand-over.confirm")}
        </button>
      </form>
    </Dialog>
  );
}
