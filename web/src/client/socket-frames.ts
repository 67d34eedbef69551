// What is said over a game's socket, whatever carries it.
import type { ErrorReply } from "../protocol";
import { ApiError } from "./connection";
import type { Subscriber, Update } from "./transport";

type SocketMessage = Update & Partial<ErrorReply & { status: number }>;

export interface Conversation {
  /** The first frame to send. */
  hello: string;
  /** The seq from which it begins. */
  since: number;
  /** Null while the first update is still incomplete. */
  read(frame: string): Update | ApiError | null;
}

export function beginConversation(token: string | undefined, subscriber: Subscriber): Conversation {
  const known = subscriber.known();
  // Nothing is built on until the table has said that the server has not gone back to a backup.
  let first: SocketMessage | null = {};
  return {
    hello: JSON.stringify({ token, table: true, clocks: true, seat: !!token, ...known }),
    since: known.since,
    read(frame) {
      const message: SocketMessage = { ...first, ...JSON.parse(frame) };
      if (message.error) return new ApiError(message.status ?? 400, message as ErrorReply);
      first = first && !(message.table && message.view) ? message : null;
      return first ? null : message;
    },
  };
}
