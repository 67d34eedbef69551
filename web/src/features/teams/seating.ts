// The host's plan of a game of teams, and the request that it comes to.
import type { Armies } from "../../game-api/armies";
import type { SideId, WantedSeat } from "../../protocol";
import { commandsOf, dealOut, type Owners } from "../../shell/team/armies";

export interface Team {
  side: SideId;
  /** The commander's first. "human" is the host himself. */
  players: string[];
  /** By place in `players`. */
  owners: Owners;
}

export interface Seating {
  teams: Team[];
  /** "human", "open", or empty for none. */
  umpire: string;
}

export const teamOf = (armies: Armies, side: SideId, players: string[]): Team => ({
  side,
  players,
  owners: dealOut(armies, side, players.length),
});

/** The host has one seat, so taking another leaves the last one open. */
export function withoutHost({ teams, umpire }: Seating): Seating {
  const opened = (player: string) => (player === "human" ? "open" : player);
  return { teams: teams.map((team) => ({ ...team, players: team.players.map(opened) })), umpire: opened(umpire) };
}

export function seatsOf({ formations }: Armies, { teams, umpire }: Seating, name: string): WantedSeat[] {
  const seats: WantedSeat[] = teams.flatMap(({ side, players, owners }) =>
    players.map((player, place) => ({
      side,
      player,
      commands: place === 0 ? undefined : commandsOf(formations, (piece) => owners[piece] === place),
    })),
  );
  if (umpire) seats.push({ umpire: true, player: umpire });
  return seats.map((seat) => (seat.player === "human" ? { ...seat, name } : seat));
}

/** What stands in the way of asking for these seats, as the end of a message's key. */
export function problemWith(seats: WantedSeat[]): "no-troops" | "no-host" | null {
  if (seats.some(({ commands }) => commands?.length === 0)) return "no-troops";
  return seats.some(({ player }) => player === "human") ? null : "no-host";
}
