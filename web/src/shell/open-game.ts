// From a game's id to a session, through the seats that this browser holds.

import { linkTo } from "../base/links";
import { hasStatus } from "../client/connection";
import { noteTable } from "../client/dice/witness";
import type { Opening } from "../client/followed-game";
import { ntfy, tellSeat } from "../client/ntfy";
import { Seat } from "../client/routes";
import { anySeat, forgetGame, getReady, savedGame, saveGame, seatsOf } from "../client/saved-games";
import { Session } from "../client/session";
import { gameFor, ownPageFor } from "../game-api/registry";
import type { SideId, WholeGame } from "../protocol";
import { loadTeamParts } from "./team-parts";

export interface OpenedGame {
  seat: Seat;
  seats: Map<SideId, Seat>;
  game: WholeGame;
}

/** Whatever page was asked for, a game with a page of its own has only that. */
export function goToOwnPage(id: string, rules: string): void {
  if (ownPageFor(rules)) location.replace(linkTo.ownPage(rules, id));
}

/** A rematch that was called off leads back to the game before, which says so. */
function leaveRematch(id: string): void {
  const before = savedGame(id)?.follows;
  if (!before) return;
  forgetGame(id);
  location.replace(linkTo.game(before));
}

/** Reads a game through the seats that this browser holds, and says that they are ready if the game waits for them. */
export async function openGame(id: string, watching = false): Promise<OpenedGame> {
  const seats = watching ? new Map<SideId, Seat>() : seatsOf(id);
  const seat = watching ? new Seat(id) : anySeat(id);
  let game = await seat.whole().catch((error) => {
    if (hasStatus(error, 404)) leaveRematch(id);
    throw error;
  });
  goToOwnPage(id, game.rules);
  if (await getReady(id, game, seats)) game = { ...game, ...(await seat.brief()) };
  noteTable(id, game);
  if (game.table.team_seats || game.table.clock) await loadTeamParts();
  const wantsTelling = game.ntfy && seats.size === 1 && ntfy.peek()?.on && !game.topic && !game.view.result;
  // If that fails, the next opening tries again.
  if (wantsTelling) tellSeat(seat).catch(() => {});
  const saved = savedGame(id);
  if (saved) saveGame({ ...saved, follows: game.table.started ? undefined : saved.follows });
  return { seat, seats, game };
}

/** What the players at one screen must keep from each other. */
export async function secretsBetween(
  seats: Map<SideId, Seat>,
  { scenario, side }: WholeGame,
): Promise<Pick<Opening, "keepsSecrets" | "knowsBySide">> {
  if (seats.size < 2) return { keepsSecrets: false, knowsBySide: false };
  const others = await Promise.all([...seats].filter(([id]) => id !== side).map(([, seat]) => seat.whole()));
  const knowsBySide = [scenario, ...others.map((game) => game.scenario)].some(({ terms }) =>
    terms?.events.some((event) => event.known_to),
  );
  const deploys = !!scenario.terms?.zones.length;
  return { knowsBySide, keepsSecrets: knowsBySide || deploys || !!gameFor(scenario.rules)?.keepsSecrets(scenario) };
}

export async function sessionAt({ seat, seats, game }: OpenedGame): Promise<Session> {
  const events = await seat.events(-1, game.seq);
  return new Session({ game, events, seat, seats, ...(await secretsBetween(seats, game)) });
}

/** The caller closes it. */
export const openSession = async (id: string): Promise<Session> => sessionAt(await openGame(id));
