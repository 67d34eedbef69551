// The seats that this browser holds. The games themselves are on the server.

import type { NewGame, SideId, Table } from "../protocol";
import { backedUpList } from "./backed-up-list";
import { hasStatus } from "./connection";
import { contributionTo, forgetWitness, mayContribute, noteAccepted, noteTable } from "./dice/witness";
import { note } from "./notes";
import { request, Seat } from "./routes";

/** Stands for a side's id where the seat is the umpire's. */
export const UMPIRE = "(umpire)";

export interface SavedGame {
  id: string;
  /** In a game of teams it has only one. */
  tokens: Record<SideId, string>;
  /** In a game of teams, those of the other seats that this browser has held. */
  spare?: string[];
  /** For the seats that were open when it was created here. */
  invitations?: Record<SideId, string>;
  /** The same for a game of teams, from which people pick a seat. */
  invitation?: string;
  /** The id of the scenario that it was started from here. */
  scenario?: string;
  /** Its rematch, once that has been saved here. */
  rematch?: string;
  /** Until it starts, the game whose rematch it is. */
  follows?: string;
  /** If it came from a file, what tells that game from others. */
  origin?: string;
  /** When it was last opened, in milliseconds since 1970. */
  opened: number;
}

const games = backedUpList<SavedGame>("games", "opened", ({ id }) => id);

/** The most recent first. */
export const savedGames = games.all;

export const savedGame = (id: string): SavedGame | undefined => savedGames.peek().find((game) => game.id === id);

export function forgetGame(id: string): void {
  forgetWitness(id);
  note(id, null);
  games.forget(id);
}

/** Adds to whatever is held of that game already. */
export function saveGame(game: Omit<SavedGame, "opened">): void {
  const { id, tokens, spare, invitations, invitation, scenario, follows, origin } = game;
  const before = savedGame(id);
  games.put({
    id,
    tokens: spare ? tokens : { ...before?.tokens, ...tokens },
    spare: spare ?? before?.spare,
    invitation: invitation ?? before?.invitation,
    invitations: invitations ?? before?.invitations,
    scenario: scenario ?? before?.scenario,
    rematch: before?.rematch,
    follows,
    origin: origin ?? before?.origin,
    opened: Date.now(),
  });
}

/** A seat of a game of teams takes the place of any other, since a screen shows only one. */
export function saveSeat(id: string, { side, table }: { side: SideId | null; table: Table }, token: string): void {
  const { tokens = {}, spare = [] } = savedGame(id) ?? {};
  const others = [...Object.values(tokens), ...spare].filter((one) => one !== token);
  saveGame({ id, tokens: { [side ?? UMPIRE]: token }, spare: table.team_seats && others });
}

/** The seats held in a game are held in its rematch too. `sides` gives each one's side there. */
export function keepRematch(id: string, rematch: string, sides: Record<SideId, SideId>): void {
  const saved = savedGame(id);
  if (!saved) return;
  const tokens = Object.fromEntries(Object.entries(saved.tokens).map(([side, token]) => [sides[side] ?? side, token]));
  games.put({ ...saved, rematch });
  saveGame({ id: rematch, tokens, scenario: saved.scenario, follows: id });
}

/** Lists a rematch that the player offered or accepted on another device, and drops one that was called off. */
export function followRematch(id: string, { rematch }: Table): void {
  const saved = savedGame(id);
  if (!saved || !rematch) return;
  const stands = rematch.state !== "declined";
  const known = savedGame(saved.rematch ?? "");
  if (known?.follows && (known.id !== rematch.id || !stands)) forgetGame(known.id);
  const agreed = rematch.state === "accepted" || (rematch.by ?? UMPIRE) in saved.tokens;
  if (stands && agreed && saved.rematch !== rematch.id) keepRematch(id, rematch.id, rematch.sides);
}

/** Whether the other player's offer of a rematch awaits an answer from this browser. */
export const offersRematch = ({ rematch }: Table, you: SideId | null): boolean =>
  rematch?.state === "offered" && you !== null && rematch.by !== you && !savedGame(rematch.id);

/** Asks that the server delete the game, and forgets it. `resigning` gives it up first if a friend is still playing. */
export async function deleteGame(id: string, resigning: boolean): Promise<void> {
  const [token, other_token] = Object.values(savedGame(id)?.tokens ?? {});
  const seat = new Seat(id, token);
  const ask = () => seat.request("/delete", { other_token });
  await ask().catch(async (error) => {
    if (hasStatus(error, 404)) return;
    if (!(resigning && hasStatus(error, 409) && error.reply.code === "resign-first")) throw error;
    await seat.request("/actions", { seq: (await seat.brief()).seq, action: "resign" });
    await ask();
  });
  forgetGame(id);
}

/**
 * Adds this browser's share to the dice of a game that waits for it, and resolves to whether it did. The seed's hash is
 * noted first, so that the server cannot choose the seed to suit a contribution.
 */
export async function getReady(
  id: string,
  game: { table: Table; own_dice: boolean; seat?: number | null },
  seats = seatsOf(id),
): Promise<boolean> {
  noteTable(id, game);
  const { started, team_seats } = game.table;
  const own = team_seats?.[game.seat ?? -1];
  const awaited = [...seats].filter(([side]) => !started && !(own ?? game.table.seats[side])?.ready);
  for (const [side, seat] of awaited) {
    const contributes = mayContribute(game.table, side, game.seat);
    await seat.request("/ready", { contribution: contributes ? contributionTo(id, side) : undefined });
  }
  return awaited.length > 0;
}

/** Starts a game and keeps its seats; returns its id. */
export async function startGame(game: NewGame): Promise<string> {
  const created = await request("games", undefined, { ...game, wait: true });
  const { id, table } = created;
  const own = table.team_seats && created.seats.find(({ token }) => token);
  const tokens = own ? { [own.side ?? UMPIRE]: own.token as string } : created.tokens;
  const umpires = created.seats.find(({ umpire }) => umpire)?.invitation;
  saveGame({ ...created, tokens, ...(umpires && { invitations: { [UMPIRE]: umpires } }), scenario: game.scenario });
  // The game exists by now, and its page tries again if this fails.
  const ready = await getReady(id, { table, own_dice: game.own_dice ?? false, seat: own?.seat }).catch(() => false);
  if (ready) for (const side of Object.keys(tokens)) noteAccepted(id, side);
  return created.id;
}

export function seatsOf(id: string): Map<SideId, Seat> {
  const tokens = savedGame(id)?.tokens ?? {};
  return new Map(Object.entries(tokens).map(([side, token]) => [side, new Seat(id, token)]));
}

/** The first seat held, or else a spectator's. */
export function anySeat(id: string): Seat {
  return [...seatsOf(id).values()][0] ?? new Seat(id);
}
