// Which troops a seat has, and the ids by which the host knows them.
import type { Armies, Formation } from "../../game-api/armies";
import { gameFor } from "../../game-api/registry";
import type { BaseScenario, SideId } from "../../protocol";
import { useLoaded } from "../loading";

/** Of one side. */
export const MOST_SEATS = 6;

/** By the id of each piece, the number of its seat. */
export type Owners = Record<string, number>;

export function useArmies(scenario: BaseScenario): Armies | undefined {
  return useLoaded(async () => (await gameFor(scenario.rules)?.armies?.())?.(scenario), [scenario]).value;
}

/** A whole formation goes by its own id. */
export function commandsOf(formations: Formation[], isHis: (piece: string) => boolean): string[] {
  return formations.flatMap(({ id, troops }) => {
    const his = troops.map((troop) => troop.id).filter(isHis);
    return id && his.length === troops.length ? id : his;
  });
}

/** Shares of about one size, for seats numbered from 0. The commander keeps the officers who belong to no formation. */
export function dealOut({ formations }: Armies, side: SideId, seats: number): Owners {
  const own = formations.filter((formation) => formation.side === side);
  const loose = own.flatMap(({ id, troops }) => (id ? [] : troops));
  const hands = [
    ...own.flatMap(({ id, troops }) => (id ? [[...troops, ...loose.filter(({ follows }) => follows === id)]] : [])),
    ...loose.filter(({ arm }) => arm !== "officer").map((troop) => [troop]),
  ];
  const owners: Owners = Object.fromEntries(loose.map(({ id }) => [id, 0]));
  const sizes = Array.from({ length: seats }, () => 0);
  for (const hand of hands) {
    const seat = sizes.indexOf(Math.min(...sizes));
    sizes[seat] = (sizes[seat] ?? 0) + hand.length;
    for (const { id } of hand) owners[id] = seat;
  }
  return owners;
}
