// The server's routes, one function each.

import type { About, BaseEvent, BaseScenario, BaseView, Restore, SeatState, Seen, SideId, Table } from "../protocol";
import { exchange } from "./connection";
import { type Watcher, watchLive } from "./http/live-feed";

/** For what the server answers at once: past it, the one connection that carries the request is taken to be stuck. */
const PROMPT = { limit: 15_000 };

/** Not crypto.randomUUID, which a plain-HTTP LAN lacks. */
export const randomHex = (bytes: number): string =>
  [...crypto.getRandomValues(new Uint8Array(bytes))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

interface Manner {
  /** The request outlives the page. */
  keepalive?: boolean;
  /** How long to wait for the reply, in milliseconds. */
  limit?: number;
}

/** A POST if there is a body. `path` follows "/api/". */
export function request<Reply>(path: string, token?: string, body?: object, manner: Manner = {}): Promise<Reply> {
  const headers: Record<string, string> = body ? { "Content-Type": "application/json" } : {};
  // Not Authorization, which a proxy may need for a password of its own.
  if (token) headers["Vedette-Token"] = token;
  const init = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body), keepalive: manner.keepalive };
  return exchange(path, init, manner.limit);
}

export interface Listing {
  id: string;
  /** The computer players, weakest first. */
  players: string[];
  scenario: BaseScenario;
}

export async function listScenarios(): Promise<Listing[]> {
  return (await request<{ scenarios: Listing[] }>("scenarios")).scenarios;
}

export interface NewGame {
  scenario: string;
  players: string[];
  options?: Record<string, unknown>;
  own_dice?: boolean;
  advice?: boolean;
  /** In the order of `players`. */
  names?: (string | null)[];
}

export interface Created {
  id: string;
  sides: SideId[];
  tokens: Record<SideId, string>;
  invitations?: Record<SideId, string>;
  table: Table;
}

export interface Summary extends Pick<BaseView, "turn" | "to_act" | "result" | "score"> {
  id: string;
  side: SideId | null;
  rules: string;
  about: About;
  table: Table;
  /** Who asks for one. */
  take_back: SideId | null;
  your_turn: boolean;
  /** In seconds since 1970. */
  changed: number;
  unread: number;
}

type Summarised = Summary | { id: string; error: string; status: number };

const MOST_SUMMARIES = 200;

export async function summarise(games: { id: string; token?: string }[]): Promise<Summarised[]> {
  if (games.length === 0) return [];
  const first = await request<{ games: Summarised[] }>("summaries", undefined, {
    games: games.slice(0, MOST_SUMMARIES),
  });
  return [...first.games, ...(await summarise(games.slice(MOST_SUMMARIES)))];
}

export interface Frame<V extends BaseView = BaseView, E extends BaseEvent = BaseEvent> {
  seq: number;
  view: V;
  events: E[];
}

export interface GameState extends SeatState {
  seq: number;
  view: BaseView;
  rules: string;
  name: string | null;
  side: SideId | null;
  players: Record<SideId, string>;
  own_dice: boolean;
  table: Table;
  computers: string[];
  /** Oldest first. */
  restores: Restore[];
}

export interface ActionRequest {
  seq: number;
  action: string;
  request_id: string;
  dice?: number[];
}

/** One game, as one seat or (with no token) a spectator sees it. */
export class Seat {
  constructor(
    readonly game: string,
    private readonly token?: string,
  ) {}

  /** `path` follows the game's own, as in "/timeline". */
  request<Reply>(path: string, body?: object, manner?: Manner): Promise<Reply> {
    return request(`games/${this.game}${path}`, this.token, body, manner);
  }

  whole(): Promise<GameState & { scenario: BaseScenario }> {
    return this.request("");
  }

  brief(): Promise<GameState & Pick<BaseScenario, "about">> {
    return this.request("?brief=1", undefined, PROMPT);
  }

  /** The events after `since`, up to `until`. */
  async events(since: number, until: number): Promise<BaseEvent[]> {
    const { events } = await this.request<{ events: BaseEvent[] }>(since < 0 ? "/events" : `/events?since=${since}`);
    return events.filter((event) => event.seq <= until);
  }

  act(action: ActionRequest): Promise<Frame> {
    return this.request("/actions", action, PROMPT);
  }

  query<Reply>(question: object): Promise<Reply> {
    return this.request("/query", question, PROMPT);
  }

  reportSeen(seen: Partial<Seen>): Promise<unknown> {
    return this.request("/seen", seen, { ...PROMPT, keepalive: true });
  }

  /** Returns the way to stop. */
  watch(watcher: Watcher): () => void {
    return watchLive(this, this.token, watcher);
  }
}
