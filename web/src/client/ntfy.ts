// Being told of one's turn with no tab open. One key gives this browser the same topic in all its games.
import { language } from "../base/messages";
import { stored } from "../base/stored";
import { randomHex, type Seat } from "./routes";
import { anySeat, savedGames } from "./saved-games";

/** The key outlasts being turned off, so that the subscription on a phone stays good. */
export const ntfy = stored<{ key: string; on: boolean } | null>("ntfy", null);

export const tellSeat = (seat: Seat) => seat.request("/notify", { ...ntfy.peek(), language: language.peek() });

/** It holds for `seat` at once, for this browser's other games as far as they can be reached, and for any opened later. */
export async function setNotifying(seat: Seat, on: boolean): Promise<void> {
  ntfy.value = { key: ntfy.peek()?.key ?? randomHex(32), on };
  await tellSeat(seat);
  for (const { id, tokens } of savedGames.peek()) {
    if (id !== seat.game && Object.keys(tokens).length === 1) await tellSeat(anySeat(id)).catch(() => {});
  }
}
