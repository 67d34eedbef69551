// All that the client needs of a host, wherever that runs.
import type { BaseEvent, BaseView, Message, SeatClock, SeatState, Table } from "../protocol";
import type { ApiError } from "./connection";

export interface RequestOptions {
  /** Without it, a POST if there is a body and otherwise a GET. */
  method?: "DELETE";
  /** The request outlives the page. */
  keepalive?: boolean;
  /** How long to wait for the reply, in milliseconds. */
  limit?: number;
  /** The reply is a `File`, with the name and the type that the host gives it. */
  asFile?: boolean;
}

/** For what a host answers at once: past it, the one connection that carries the request is taken to be stuck. */
export const PROMPT: RequestOptions = { limit: 15_000 };

export interface HostRequest extends RequestOptions {
  /** What follows "/api/", with its query. */
  path: string;
  token?: string;
  body?: object;
}

export interface Frame<V extends BaseView = BaseView, E extends BaseEvent = BaseEvent> {
  seq: number;
  view: V;
  events: E[];
}

/** Whatever has changed in a game. The first after each connection has the table and the view. */
export type Update = Partial<Frame & { table: Table; chat: Message[]; seat: SeatState; clocks: SeatClock[] }>;

export interface Subscriber {
  /** The last seq and the last chat message that it has. */
  known(): { since: number; chat: number };
  /** `since` is the seq from which this connection began. */
  onUpdate(update: Update, since: number): void;
  onConnection(connected: boolean): void;
  /** The game has been deleted, or the seat reissued. Nothing more will come. */
  onGone(error: ApiError): void;
}

export interface Transport {
  /** Rejects with an `ApiError`. */
  request<Reply>(request: HostRequest): Promise<Reply>;
  /** Follows a game as the token's seat, or else a spectator, sees it. Returns the way to stop. */
  subscribe(game: string, token: string | undefined, subscriber: Subscriber): () => void;
  /** Only a server can be out of reach. Resolves, once it answers, to whether it had been. */
  outlastOutage?(): Promise<boolean>;
}
