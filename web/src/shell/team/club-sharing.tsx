// Bringing a game to the club page: to be watched, or as a challenge.
import { useEffect, useState } from "preact/hooks";
import { linkTo } from "../../base/links";
import { listOf, t } from "../../base/messages";
import { memberKey, postChallenge, showAtClub } from "../../client/club";
import { request } from "../../client/routes";
import { savedGame, UMPIRE } from "../../client/saved-games";
import type { Session } from "../../client/session";
import type { ClubGameState } from "../../protocol";
import { ErrorNote, useAttempt } from "../attempt";
import { everySeat, personIn } from "../player-names";

const REFRESH_MS = 4000;

function useClubState(game: string) {
  const [state, setState] = useState<ClubGameState>();
  const [failure, setFailure] = useState<unknown>();
  useEffect(() => {
    const refresh = () => request(`club/games/${game}`).then(setState, setFailure);
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, [game]);
  return { state, setState, failure };
}

export function ClubSharing({ session: { id, participants, scenario, view } }: { session: Session }) {
  const { state, setState, failure } = useClubState(id);
  const attempt = useAttempt();
  if (!state) return failure ? <ErrorNote error={failure} /> : null;
  const table = participants.table.value;
  const agrees = state.agreed.includes(participants.number ?? -1);
  const others = everySeat(scenario.about, table).filter(({ seat, person }) => person && !state.agreed.includes(seat));
  const status = state.shown ? "shown" : state.agreed.length > 0 ? "asked" : "private";
  const stands = state.shown && (state.binding || !!view.value.result);
  const mayAgree = agrees || state.agreed.length > 0 || !!memberKey();
  return (
    <div class="stack">
      <p>{t("club.show.help")}</p>
      <p class="note" role="status">
        {t(`club.show.${status}`, { names: listOf(others.map((seat) => personIn(scenario.about, table, seat))) })}
      </p>
      {attempt.note}
      {!stands && mayAgree && (
        <button
          type="button"
          class={agrees ? "button" : "button primary"}
          onClick={attempt.handler(() => showAtClub(id, !agrees).then(setState))}
        >
          {t(agrees ? "club.show.no" : "club.show.yes")}
        </button>
      )}
      <a class="link" href={linkTo.club()}>
        {t(mayAgree || stands ? "club.go" : "club.show.join")}
      </a>
    </div>
  );
}

/** For a member whose browser has the game's invitation. */
export function PostChallenge({ game }: { game: string }) {
  const { state, setState } = useClubState(game);
  const attempt = useAttempt();
  const saved = savedGame(game);
  const invitation =
    saved?.invitation ?? Object.entries(saved?.invitations ?? {}).find(([side]) => side !== UMPIRE)?.[1];
  if (!state || !invitation || !memberKey()) return null;
  const toggle = attempt.handler(() =>
    (state.challenge ? showAtClub(game, false) : postChallenge(game, invitation, "")).then(setState),
  );
  return (
    <div class="row">
      <button type="button" class="button" onClick={toggle}>
        {t(state.challenge ? "club.challenge.withdraw" : "club.challenge.post")}
      </button>
      <small class="muted" role="status">
        {t(state.challenge ? "club.challenge.posted" : "club.challenge.public")}
      </small>
      {attempt.note}
    </div>
  );
}
