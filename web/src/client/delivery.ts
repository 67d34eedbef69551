// Gets an action to the server through an outage or a reload, or leaves a note that it never got there.

import { ApiError, hasStatus, persist } from "./connection";
import { note, notesLast, notesOn, type Unsent } from "./notes";
import type { Seat } from "./routes";
import type { Frame } from "./transport";

const warn = (event: Event) => event.preventDefault();

/** The server applies a request id once, so it is safe to send again. `delayed` says that it has been tried before. */
export async function deliver(seat: Seat, unsent: Unsent, delayed = false): Promise<Frame> {
  const { game } = seat;
  note(game, { unsent });
  if (!notesLast()) globalThis.addEventListener?.("beforeunload", warn);
  const send = async () => {
    // After a restore the same seq may stand for another position.
    if (delayed && ((await seat.brief()).table?.restored ?? null) !== unsent.restored)
      throw new ApiError(409, { error: "the server has gone back to a backup" });
    return seat.act(unsent.request);
  };
  const again = (error: unknown) => {
    const unanswered = hasStatus(error, 0, 429);
    delayed ||= unanswered;
    return unanswered;
  };
  try {
    return await persist(send, { again });
  } catch (error) {
    if (delayed && !(error instanceof ApiError && error.reply.needs)) note(game, { lost: true });
    throw error;
  } finally {
    globalThis.removeEventListener?.("beforeunload", warn);
    if (notesOn(game).unsent?.request.request_id === unsent.request.request_id) note(game, { unsent: undefined });
  }
}

/** Sends the action that an earlier page left unsent, if it is for one of these seats. */
export function deliverLeftover(game: string, seats: Map<string, Seat>): Promise<Frame> | undefined {
  const { unsent } = notesOn(game);
  const seat = unsent && seats.get(unsent.side);
  return seat && deliver(seat, unsent, true);
}
