// A game's news, kept coming through any loss of the network or the server.

import type { ErrorReply, Message, SeatState, Table } from "../../protocol";
import { ApiError, addressOf, hasStatus } from "../connection";
import type { Participants } from "../participants";
import type { Frame, Seat } from "../routes";

export interface Watcher {
  participants: Participants;
  since(): number;
  onFrame(frame: Frame): void;
  onSeat(state: SeatState): void;
  onConnection(connected: boolean): void;
  /** The game has been deleted, or the seat reissued. Nothing more will come. */
  onGone(error: ApiError): void;
}

type News = Partial<Frame & ErrorReply & { table: Table; chat: Message[]; seat: SeatState; status: number }>;

const LONGEST_RETRY_MS = 4000;
/** Time is counted in ticks, so that a page that was busy or asleep does not take that for the server's silence. */
const TICK_MS = 1000;
const TICKS_TO_PING = 3;
/** A slow line gets longer with each failure. */
const [LEAST_SILENCE, MOST_SILENCE] = [6, 30];

class Feed {
  private socket: WebSocket | undefined;
  /** What brought the latest news, if anything still does. */
  private source: "socket" | "polling" | null = null;
  private failures = 0;
  private ticks = 0;
  private silence = 0;
  private polling = false;
  private retry = 0;
  private readonly clock = window.setInterval(() => this.tick(), TICK_MS);
  private readonly listening = new AbortController();

  constructor(
    private readonly seat: Seat,
    private readonly token: string | undefined,
    private readonly watcher: Watcher,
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
    const { token, watcher } = this;
    const socket = new WebSocket(addressOf(`games/${this.seat.game}/live`).replace(/^http/, "ws"));
    let since = 0;
    // Nothing is built on until the table has said that the server has not gone back to a backup.
    let first: News | null = {};
    this.socket = socket;
    this.silence = 0;
    socket.onopen = () => {
      since = watcher.since();
      socket.send(JSON.stringify({ token, since, table: true, seat: !!token, chat: watcher.participants.lastMessage }));
    };
    socket.onmessage = ({ data }) => {
      const news: News = { ...first, ...JSON.parse(data) };
      this.silence = 0;
      if (news.error) return this.fail(new ApiError(news.status ?? 400, news as ErrorReply));
      first = first && !(news.table && news.view) ? news : null;
      if (first) return;
      this.failures = 0;
      this.take(news, since, "socket");
    };
    socket.onclose = () => this.drop(this.source === "socket");
  }

  private take(news: News, since: number, source: Feed["source"]): void {
    const { watcher } = this;
    const { participants } = watcher;
    if (participants.isRestored(news.table) || (news.seq ?? since) < since) {
      this.stop();
      participants.startAfresh();
      return;
    }
    if (news.table) participants.receiveTable(news.table);
    if (news.chat) participants.receiveChat(news.chat);
    if (news.view) watcher.onFrame(news as Frame);
    if (news.seat) watcher.onSeat(news.seat);
    if (!this.source) watcher.onConnection(true);
    this.source = source;
  }

  private fail(error: unknown): void {
    if (!hasStatus(error, 403, 404)) return;
    this.stop();
    this.watcher.onGone(error);
  }

  private lose(): void {
    this.source = null;
    this.watcher.onConnection(false);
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
    const { seat, watcher } = this;
    const wanted = () => !this.listening.signal.aborted && this.failures > 0;
    try {
      const since = watcher.since();
      const game = await seat.brief();
      const events = game.seq > since ? await seat.events(since, game.seq) : [];
      const { chat } = await seat.request<News>(`/chat?since=${watcher.participants.lastMessage}`);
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

/** Returns the way to stop. */
export function watchLive(seat: Seat, token: string | undefined, watcher: Watcher): () => void {
  const feed = new Feed(seat, token, watcher);
  return () => feed.stop();
}
