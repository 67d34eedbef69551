// A game's updates, kept coming through any loss of the network or the server.

import type { SeatState } from "../../protocol";
import { ApiError, hasStatus } from "../connection";
import { beginConversation } from "../socket-frames";
import { type Frame, PROMPT, type RequestOptions, type Subscriber, type Update } from "../transport";
import { addressOf, sendRequest } from "./requests";

const LONGEST_RETRY_MS = 4000;
/** Time is counted in ticks, so that a page that was busy or asleep does not take that for the server's silence. */
const TICK_MS = 1000;
const TICKS_TO_PING = 3;
/** A slow line gets longer with each failure. */
const [LEAST_SILENCE, MOST_SILENCE] = [6, 30];

export class LiveFeed {
  private socket: WebSocket | undefined;
  /** What brought the latest update, if anything still does. */
  private source: "socket" | "polling" | null = null;
  private failures = 0;
  private ticks = 0;
  private silence = 0;
  private polling = false;
  private retry = 0;
  private readonly clock = window.setInterval(() => this.tick(), TICK_MS);
  private readonly listening = new AbortController();

  constructor(
    private readonly game: string,
    private readonly token: string | undefined,
    private readonly subscriber: Subscriber,
  ) {
    // After a sleep or a change of network a socket may be dead and not know it.
    const { signal } = this.listening;
    for (const change of ["online", "offline"]) addEventListener(change, () => this.connect(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.connect(), { signal });
    this.connect();
  }

  stop(): void {
    this.listening.abort();
    clearInterval(this.clock);
    this.hangUp();
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = undefined;
  }

  private connect(): void {
    this.hangUp();
    const { token, subscriber } = this;
    const socket = new WebSocket(addressOf(`games/${this.game}/live`).replace(/^http/, "ws"));
    this.socket = socket;
    this.silence = 0;
    socket.onopen = () => {
      const { hello, since, read } = beginConversation(token, subscriber);
      socket.send(hello);
      socket.onmessage = ({ data }) => {
        const update = read(data);
        this.silence = 0;
        if (update instanceof ApiError) return this.fail(update);
        if (!update) return;
        this.failures = 0;
        this.take(update, since, "socket");
      };
    };
    socket.onclose = () => this.drop(this.source === "socket");
  }

  private take(update: Update, since: number, source: LiveFeed["source"]): void {
    this.subscriber.onUpdate(update, since);
    if (!this.source) this.subscriber.onConnection(true);
    this.source = source;
  }

  private fail(error: unknown): void {
    if (!hasStatus(error, 403, 404)) return;
    this.stop();
    this.subscriber.onGone(error);
  }

  private lose(): void {
    this.source = null;
    this.subscriber.onConnection(false);
  }

  private drop(noticeable: boolean): void {
    this.hangUp();
    if (noticeable) this.lose();
    this.retry = window.setTimeout(() => this.connect(), Math.min(LONGEST_RETRY_MS, 200 * 2 ** this.failures++));
    if (!noticeable) this.poll();
  }

  /** A ping also tells the server that the player is watching, so a hidden page sends none. */
  private tick(): void {
    const due = ++this.ticks % TICKS_TO_PING === 0;
    if (due && this.failures > 0) this.poll();
    if (document.hidden || !this.socket) return;
    const patience = Math.min(MOST_SILENCE, LEAST_SILENCE + 2 * this.failures);
    if (++this.silence > patience) this.drop(this.source !== "polling");
    else if (due && this.socket.readyState === WebSocket.OPEN) this.socket.send("ping");
  }

  /** Some proxies pass no socket, and some browsers send a proxy's password with none. */
  private async poll(): Promise<void> {
    if (this.polling) return;
    this.polling = true;
    const get = <Reply>(path: string, options?: RequestOptions) =>
      sendRequest<Reply>({ path: `games/${this.game}${path}`, token: this.token, ...options });
    const wanted = () => !this.listening.signal.aborted && this.failures > 0;
    try {
      const { since, chat: lastMessage } = this.subscriber.known();
      const game = await get<Omit<Frame, "events"> & SeatState>("?brief=1", PROMPT);
      const all = game.seq > since ? (await get<Frame>(`/events?since=${since}`)).events : [];
      const events = all.filter(({ seq }) => seq <= game.seq);
      const { chat } = await get<Update>(`/chat?since=${lastMessage}`);
      if (wanted()) this.take({ ...game, events, chat, seat: game }, since, "polling");
    } catch (error) {
      if (wanted()) {
        this.lose();
        this.fail(error);
      }
    }
    this.polling = false;
  }
}
