// What the players are called.
import type { Signal } from "@preact/signals";
import { hasMessage, t } from "../base/messages";
import { stored } from "../base/stored";
import { isComputer } from "../client/participants";
import type { About, SeatNumber, SideId, Table, TableSeat } from "../protocol";
import { sideName } from "./flag";

const LONGEST_NAME = 40;

/** Offered again for the next game. */
export const ownName = stored<string>("name", "");

/** A kind of player, such as "colonel". */
export const playerName = (player: string): string =>
  hasMessage(`lobby.player.${player}`) ? t(`lobby.player.${player}`) : player;

/** The person at a seat, by name or else by side. */
export const personAt = (about: About, { seats }: Table, side: SideId | null): string =>
  seats[side ?? ""]?.name ?? sideName(about, side);

/** Who is playing a seat now; empty for a person with no name. */
function holderAt({ player = "human", name = null }: Partial<TableSeat> = {}): string {
  if (!isComputer(player)) return name ?? "";
  return name ? t("online.stand-in", { computer: playerName(player), name }) : playerName(player);
}

/** The same for a side. A team has no one holder. */
export const holderOf = ({ seats, team_seats }: Table, side: SideId): string =>
  team_seats ? "" : holderAt(seats[side]);

export type NumberedSeat = TableSeat & { seat: SeatNumber; side: SideId | null };

export const everySeat = ({ sides }: About, { seats, team_seats }: Table): NumberedSeat[] =>
  team_seats ?? sides.map(({ id }, seat) => ({ ...(seats[id] as TableSeat), seat, side: id }));

/** From 0, for the commander. */
export function placeInSide({ team_seats = [] }: Table, { seat, side }: Pick<NumberedSeat, "seat" | "side">): number {
  return team_seats.filter((one) => one.side === side && !one.commander).findIndex((one) => one.seat === seat) + 1;
}

/** The person at a seat, by name or else by his place. */
export function personIn(about: About, table: Table, seat: NumberedSeat): string {
  if (seat.name || !seat.side) return seat.name ?? t("online.umpire");
  return [sideName(about, seat.side), table.team_seats ? placeInSide(table, seat) + 1 : []].flat().join(" ");
}

/** Whoever plays each of these seats now, be it the computer. */
export const holdersOf = (about: About, table: Table, seats: SeatNumber[]): string[] =>
  everySeat(about, table).flatMap((seat) =>
    seats.includes(seat.seat) ? holderAt(seat) || personIn(about, table, seat) : [],
  );

export function NameField({ name = ownName }: { name?: Signal<string> }) {
  return (
    <label class="text-field">
      <span class="eyebrow">{t("online.name")}</span>
      <input
        type="text"
        autocomplete="nickname"
        maxLength={LONGEST_NAME}
        placeholder={t("online.name.optional")}
        value={name.value}
        onInput={({ currentTarget }) => {
          name.value = currentTarget.value;
        }}
      />
    </label>
  );
}
