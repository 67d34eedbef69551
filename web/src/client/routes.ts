// The host's routes, one function each.

import { transport } from "made:edition";
import type { ActionRequest, BaseEvent, BriefGame, Frame, MissingSummary, Seen, Summary, WholeGame } from "../protocol";
import type { ReplyTo } from "../protocol/replies";
import { PROMPT, type RequestOptions, type Subscriber } from "./transport";

/** Not crypto.randomUUID, which a plain-HTTP LAN lacks. */
export const randomHex = (bytes: number): string =>
  [...crypto.getRandomValues(new Uint8Array(bytes))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** A POST if there is a body. `path` follows "/api/". */
export function request<Path extends string, Body extends object | undefined = undefined>(
  path: Path,
  token?: string,
  body?: Body,
  options?: RequestOptions,
): Promise<ReplyTo<Path, Body>> {
  return transport.request({ path, token, body, ...options });
}

/** What a route gives as a download. */
export const requestFile = (path: string, token?: string): Promise<File> =>
  transport.request({ path, token, asFile: true });

const MOST_SUMMARIES = 200;

export async function summarise(games: { id: string; token?: string }[]): Promise<(Summary | MissingSummary)[]> {
  if (games.length === 0) return [];
  const first = await request("summaries", undefined, {
    games: games.slice(0, MOST_SUMMARIES),
  });
  return [...first.games, ...(await summarise(games.slice(MOST_SUMMARIES)))];
}

/** One game, as one seat or (with no token) a spectator sees it. */
export class Seat {
  constructor(
    readonly game: string,
    private readonly token?: string,
  ) {}

  /** `path` follows the game's own, as in "/timeline". */
  request<Path extends string, Body extends object | undefined = undefined>(
    path: Path,
    body?: Body,
    options?: RequestOptions,
  ): Promise<ReplyTo<`games/ID${Path}`, Body>> {
    return transport.request({ path: `games/${this.game}${path}`, token: this.token, body, ...options });
  }

  whole(): Promise<WholeGame> {
    return this.request("") as Promise<WholeGame>;
  }

  brief(): Promise<BriefGame> {
    return this.request("?brief=1", undefined, PROMPT) as Promise<BriefGame>;
  }

  /** The events after `since`, up to `until`. */
  async events(since: number, until: number): Promise<BaseEvent[]> {
    const { events } = await this.request(since < 0 ? "/events" : `/events?since=${since}`);
    return events.filter((event) => event.seq <= until);
  }

  act(action: ActionRequest): Promise<Frame> {
    return this.request("/actions", action, PROMPT);
  }

  query<Reply>(question: object): Promise<Reply> {
    return this.request("/query", question, PROMPT) as Promise<Reply>;
  }

  reportSeen(seen: Partial<Seen>): Promise<unknown> {
    return this.request("/seen", seen, { ...PROMPT, keepalive: true });
  }

  /** Returns the way to stop. */
  subscribe(subscriber: Subscriber): () => void {
    return transport.subscribe(this.game, this.token, subscriber);
  }
}
