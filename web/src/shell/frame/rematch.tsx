// Another game of the same battle.

import { linkTo } from "../../base/links";
import { t } from "../../base/messages";
import { keepRematch, offersRematch, startGame } from "../../client/saved-games";
import type { Session } from "../../client/session";
import type { SideId } from "../../protocol";
import { useAttempt } from "../attempt";
import { otherSide } from "../flag";
import { personAt, personIn } from "../player-names";
import { NewsCard } from "./news-card";

/** Friends change sides. The tokens stay, and opening the new game is what accepts it. */
async function rematch(session: Session): Promise<string> {
  // The host swaps teams if it can.
  const swap = session.participants.teamSeat.value ? undefined : session.distant.value;
  const { id = "", side } = await session.seat.request("/rematch", { swap });
  const { about } = session.scenario;
  const there = (here: SideId) => (side === session.side.value ? here : otherSide(about, here));
  keepRematch(session.id, id, Object.fromEntries(about.sides.map((one) => [one.id, there(one.id)])));
  return id;
}

async function playAgain(session: Session): Promise<void> {
  const { name, participants, scenario, ownDice } = session;
  const { about, options } = scenario;
  const players = about.sides.map(({ id }) => (session.seats.has(id) ? "human" : participants.playerAt(id)));
  // A game has only one rematch, but a built-in battle can be started afresh as often as one likes.
  const afresh = name && !session.distant.value;
  const id = await (afresh ? startGame({ scenario: name, players, options, own_dice: ownDice }) : rematch(session));
  location.hash = linkTo.game(id);
}

export function RematchButtons({ session, kind }: { session: Session; kind: string }) {
  const table = session.participants.table.value;
  const attempt = useAttempt();
  const offered = offersRematch(table, session.side.value);
  const words = offered
    ? "online.rematch.accept"
    : !session.distant.value
      ? "shell.end.again"
      : table.rematch && table.rematch.state !== "declined"
        ? "online.rematch.open"
        : table.team_seats
          ? "shell.end.again"
          : "online.rematch";
  const decline = attempt.handler(() => session.seat.request("/rematch", { decline: true }));
  return (
    <>
      <button type="button" class={kind} onClick={attempt.handler(() => playAgain(session))}>
        {t(words)}
      </button>
      {offered && !table.team_seats && (
        <button type="button" class="button" onClick={decline}>
          {t("online.rematch.decline")}
        </button>
      )}
      {attempt.note}
    </>
  );
}

/** Where a rematch between friends stands, if there is anything to say. */
export function rematchNews({ participants, scenario, side, distant }: Session): string | null {
  const table = participants.table.value;
  const { rematch } = table;
  if (!rematch || !distant.value) return null;
  const by = table.team_seats?.[rematch.seat ?? -1];
  if (by)
    return rematch.state === "declined"
      ? null
      : t("online.rematch.offered", { name: personIn(scenario.about, table, by) });
  const name = personAt(scenario.about, table, otherSide(scenario.about, side.value));
  if (offersRematch(table, side.value)) return t("online.rematch.offered", { name });
  if (rematch.state === "declined") return rematch.by === side.value ? null : t("online.rematch.declined", { name });
  return t(rematch.state === "offered" ? "online.waiting.rematch" : "online.rematch.accepted", { name });
}

export function RematchOffer({ session }: { session: Session }) {
  if (!offersRematch(session.participants.table.value, session.side.value)) return null;
  return (
    <NewsCard title={rematchNews(session) ?? ""}>
      <RematchButtons session={session} kind="button primary" />
    </NewsCard>
  );
}
