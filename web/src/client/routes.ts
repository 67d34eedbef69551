// The host's routes, one function each.

import type { About, BaseEvent, BaseScenario, BaseView, Restore, SeatState, Seen, SideId, Table } from "../protocol";
import { httpTransport } from "./http";
import { type Frame, PROMPT, type RequestOptions, type Subscriber, type Transport } from "./transport";

const transport: Transport = httpTransport;

/** Not crypto.randomUUID, which a plain-HTTP LAN lacks. */
export const randomHex = (bytes: number): string =>
  [...crypto.getRandomValues(new Uint8Array(bytes))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** A POST if there is a body. `path` follows "/api/". */
export const request = <Reply>(path: string, token?: string, body?: object, options?: RequestOptions): Promise<Reply> =>
  transport.request({ path, token, body, ...options });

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
  request<Reply>(path: string, body?: object, options?: RequestOptions): Promise<Reply> {
    return request(`games/${this.game}${path}`, this.token, body, options);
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
  subscribe(subscriber: Subscriber): () => void {
    return transport.subscribe(this.game, this.token, subscriber);
  }
}
