// Who may take the other seat.

import { hasServer } from "made:edition";
import { isComputer } from "../../client/participants";
import type { About, NewGame, SideId } from "../../protocol";
import { ownName } from "../player-names";

/** These exist to be measured against, so they come last and are never the default. */
const SPARRING = ["passive", "random"];

/** One of the computer's levels of strength. */
export const isLevel = (player: string): boolean => isComputer(player) && !SPARRING.includes(player);

export function opponentsAmong(computers: string[]): string[] {
  return [...computers.filter(isLevel), "open", "human", ...SPARRING.filter((player) => computers.includes(player))];
}

/** A friend by link stays among the choices without a server, so that the player learns what it takes. */
export const canPlay = (opponent: string): boolean => hasServer || opponent !== "open";

/** This player on `side`, and the opponent on the other. Only a distant friend is told his name. */
export function seating({ sides }: About, side: SideId, opponent: string): Pick<NewGame, "players" | "names"> {
  const name = (opponent === "open" && ownName.peek().trim()) || null;
  return {
    players: sides.map(({ id }) => (id === side ? "human" : opponent)),
    names: sides.map(({ id }) => (id === side ? name : null)),
  };
}
