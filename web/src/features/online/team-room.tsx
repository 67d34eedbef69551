// A game of teams that has not started.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { linkTo } from "../../base/links";
import { t } from "../../base/messages";
import { useTitle } from "../../base/title";
import { Participants } from "../../client/participants";
import { deleteGame, savedGame } from "../../client/saved-games";
import { useAttempt } from "../../shell/attempt";
import { Chat } from "../../shell/frame/chat";
import { OtherLinks, Renaming } from "../../shell/frame/game-links";
import { PostChallenge, TeamPanel } from "../../shell/team";
import { battleTitle } from "../../shell/top-bar";
import { BeforeGame } from "./before-game";
import { Terms } from "./terms";
import type { WaitingRoomProps } from "./waiting-room";

export function WaitingRoom({ seat, game, onChange }: WaitingRoomProps) {
  const { scenario } = game;
  const participants = useMemo(() => new Participants(seat, game), [seat, game]);
  const [connected, onConnection] = useState(true);
  const [view, setView] = useState(game.view);
  const table = participants.table.value;
  const leaving = useRef(false);
  useEffect(
    () =>
      participants.watch(seat, {
        onConnection,
        since: () => game.seq,
        onFrame: (frame) => setView(frame.view),
        onGone: () => leaving.current || onChange(),
      }),
    [participants],
  );
  useEffect(() => {
    if (table.started) onChange();
  }, [table.started]);
  useTitle(t("team.waiting.title"), battleTitle(scenario.about));

  const attempt = useAttempt();
  const start = attempt.handler(async () =>
    participants.receiveTable((await seat.request("/ready", { start: true })).table),
  );
  const leave = attempt.handler(async () => {
    const { spare = [] } = savedGame(seat.game) ?? {};
    leaving.current = true;
    await deleteGame(seat.game, false);
    location.hash = spare.length > 0 ? linkTo.seat(seat.game, spare.slice(0, 1)) : linkTo.start();
  });
  const missing = table.team_seats?.filter(({ ready }) => !ready).length;
  const directs = participants.leads || participants.isUmpire;
  return (
    <BeforeGame game={seat.game} scenario={scenario} table={table} you={game.side}>
      <div class="team-room-head">
        <p class={connected ? "awaited" : "note danger"} role="status">
          {connected ? t("team.waiting", { count: missing }) : t("shell.offline")}
        </p>
        <Chat participants={participants} about={scenario.about} />
      </div>
      <Terms game={game} />
      <TeamPanel {...{ participants, scenario, view }} />
      {game.club && <PostChallenge game={seat.game} />}
      {participants.isSeated && (
        <>
          <div class="row">
            {directs && (
              <button type="button" class="button primary" onClick={start}>
                {t("team.start")}
              </button>
            )}
            <button type="button" class="button" onClick={leave}>
              {t("team.leave")}
            </button>
          </div>
          {attempt.note}
          {directs && <p class="muted">{t("team.start.help")}</p>}
          <Renaming participants={participants} />
          <details>
            <summary>
              <b>{t("online.links.other")}</b>
            </summary>
            <div class="stack">
              <OtherLinks game={seat.game} participants={participants} />
            </div>
          </details>
        </>
      )}
    </BeforeGame>
  );
}
