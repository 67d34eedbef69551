// A game that has not started: its invitation is unused, or its rematch unanswered.

import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../base/messages";
import { useTitle } from "../../base/title";
import { Participants } from "../../client/participants";
import { Seat } from "../../client/routes";
import { savedGame } from "../../client/saved-games";
import type { WholeGame } from "../../protocol";
import { useAttempt } from "../../shell/attempt";
import { otherSide } from "../../shell/flag";
import { Invitation, OtherLinks } from "../../shell/frame/game-links";
import { HandOver } from "../../shell/frame/hand-over";
import { personAt } from "../../shell/player-names";
import { ReachNote } from "../../shell/reach-note";
import { TeamPart } from "../../shell/team-parts";
import { battleTitle } from "../../shell/top-bar";
import { NotifyButton } from "../../shell/turn-alert";
import { BeforeGame } from "./before-game";
import { Terms } from "./terms";

export interface WaitingRoomProps {
  seat: Seat;
  game: WholeGame;
  /** The game has started, or is gone, and must be read again. */
  onChange(): void;
}

export function WaitingRoom({ seat, game, onChange }: WaitingRoomProps) {
  const { scenario, side } = game;
  const { about } = scenario;
  const participants = useMemo(() => new Participants(seat, game), [seat, game]);
  const [connected, onConnection] = useState(true);
  const [handing, setHanding] = useState(false);
  const table = participants.table.value;
  useEffect(() => participants.watch(seat, { onConnection, since: () => game.seq, onGone: onChange }), [participants]);
  useEffect(() => {
    if (table.started) onChange();
  }, [table.started]);
  useTitle(t("online.waiting.title"), battleTitle(about));

  const other = otherSide(about, side);
  const inviting = side !== null && participants.playerAt(other) === "open";
  const waiting = !side ? "spectator" : inviting ? "friend" : "rematch";
  const { follows, tokens } = savedGame(seat.game) ?? {};
  const attempt = useAttempt();
  const withdraw = attempt.handler(async () => {
    await new Seat(follows as string, tokens?.[side as string]).request("/rematch", { decline: true });
    onChange();
  });
  const links = { game: seat.game, participants };
  return (
    <BeforeGame game={seat.game} scenario={scenario} table={table} you={side}>
      <p class={connected ? "awaited" : "note danger"} role="status">
        {connected ? t(`online.waiting.${waiting}`, { name: personAt(about, table, other) }) : t("shell.offline")}
      </p>
      <Terms game={game} />
      {inviting && <ReachNote />}
      {inviting && <Invitation {...links} />}
      {inviting && !savedGame(seat.game)?.invitations?.[other] && <p class="note">{t("online.waiting.elsewhere")}</p>}
      {inviting && game.club && <TeamPart part="PostChallenge" game={seat.game} />}
      {side && (
        <>
          <p class="muted">{t("online.waiting.leave")}</p>
          <div class="row">
            <NotifyButton kind="button" />
            {inviting && (
              <button type="button" class="button" onClick={() => setHanding(true)}>
                {t("online.hand-over.open")}
              </button>
            )}
            {follows && (
              <button type="button" class="button" onClick={withdraw}>
                {t("online.rematch.withdraw")}
              </button>
            )}
          </div>
          {attempt.note}
          <details>
            <summary>
              <b>{t("online.links.other")}</b>
            </summary>
            <div class="stack">
              <OtherLinks {...links} />
            </div>
          </details>
        </>
      )}
      {handing && <HandOver participants={participants} side={other} onClose={() => setHanding(false)} />}
    </BeforeGame>
  );
}
