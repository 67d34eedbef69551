// The people at a game, as against the game itself: who has which seat, their chat, and what this one has seen.

import { computed, type Signal, signal } from "@preact/signals";
import type { GameState, Message, SeatClock, SeatNumber, SeatState, Seen, SideId, Table, TeamSeat } from "../protocol";
import { hasStatus, persist } from "./connection";
import { note } from "./notes";
import { randomHex, type Seat } from "./routes";
import type { Frame, Subscriber } from "./transport";

/** A quick run of moves is reported as seen once. */
const SEEN_DELAY_MS = 800;
/** The server reads it as the latest. */
const LAST_SEQ = 2 ** 31 - 1;

export const isComputer = (player: string): boolean => player !== "human" && player !== "open";

/** Whether a person sits on that side, has sat there, or is invited to. */
export function isPersonal({ seats, team_seats }: Table, side: SideId): boolean {
  const all = team_seats?.filter((seat) => seat.side === side) ?? [seats[side]];
  return all.some((seat) => seat && (seat.person || !isComputer(seat.player)));
}

interface Watcher extends Pick<Subscriber, "onConnection" | "onGone"> {
  since(): number;
  onFrame?(frame: Frame): void;
  onSeat?(state: SeatState): void;
}

export class Participants {
  readonly side: SideId | null;
  readonly number: SeatNumber | null;
  readonly isUmpire: boolean;
  /** What the host offers: the address of an ntfy service, and a club page. */
  readonly offers: Pick<GameState, "ntfy" | "club">;
  readonly table: Signal<Table>;
  /** This seat, in a game of teams. */
  readonly teamSeat = computed((): TeamSeat | undefined => this.table.value.team_seats?.[this.number ?? -1]);
  /** As they stood `at` that `performance.now()`. */
  readonly clocks: Signal<{ at: number; seats: SeatClock[] }>;
  /** The computer players that can take a seat. */
  readonly computers: string[];
  readonly chat = signal<Message[]>([]);
  readonly seen: Signal<Omit<Seen, "revision">>;
  readonly unread = computed(
    () => this.chat.value.filter((one) => one.number > this.seen.value.chat && !one.drawing && !this.isOwn(one)).length,
  );

  private unreported: ReturnType<typeof setTimeout> | undefined;
  /** The position that this page showed last. */
  private shown: { seq: number; revision: number } | null = null;
  /** The message whose sending failed. Sent again, it keeps its id, and so is never posted twice. */
  private unsent: { text: string; to?: string; request_id: string } | null = null;

  /** `seats` are all those held here. */
  constructor(
    readonly seat: Seat,
    game: GameState,
    private readonly seats: Seat[] = [seat],
  ) {
    this.side = game.side;
    this.number = game.seat;
    this.isUmpire = !game.side && typeof game.seat === "number";
    this.offers = { ntfy: game.ntfy, club: game.club };
    this.table = signal(game.table);
    this.clocks = signal({ at: performance.now(), seats: game.clocks ?? [] });
    this.computers = game.computers;
    this.seen = signal(game.seen ?? { seq: 0, chat: 0 });
  }

  private get lastMessage(): number {
    return this.chat.peek().at(-1)?.number ?? 0;
  }

  get isSeated(): boolean {
    return !!this.side || this.isUmpire;
  }

  /** Whether this seat resigns for its side, and answers for take-backs. */
  get leads(): boolean {
    return this.teamSeat.value?.leads ?? !!this.side;
  }

  isOwn({ seat, side }: Message): boolean {
    return seat === undefined ? side === this.side : seat === this.number;
  }

  playerAt(side: SideId | null): string {
    return this.table.value.seats[side ?? ""]?.player ?? "human";
  }

  /** Keeps the table and the chat up to date through `seat`, and passes the rest on. Returns the way to stop. */
  watch(seat: Seat, watcher: Watcher): () => void {
    const stop = seat.subscribe({
      ...watcher,
      known: () => ({ since: watcher.since(), chat: this.lastMessage }),
      onUpdate: (update, since) => {
        if (this.isRestored(update.table) || (update.seq ?? since) < since) {
          stop();
          return this.startAfresh();
        }
        if (update.table) this.receiveTable(update.table);
        if (update.clocks) this.clocks.value = { at: performance.now(), seats: update.clocks };
        if (update.chat) this.receiveChat(update.chat);
        if (update.view) watcher.onFrame?.(update as Frame);
        if (update.seat) watcher.onSeat?.(update.seat);
      },
    });
    return stop;
  }

  /** Whether the server has gone back to a backup since this page read the game. */
  private isRestored(table?: Table): boolean {
    return !!table && table.restored !== this.table.peek().restored;
  }

  /** After a restore, nothing that this page holds can be built on. */
  private startAfresh(): void {
    note(this.seat.game, { rewound: true });
    this.shown = null;
    location.reload();
  }

  receiveTable(table: Table): void {
    if (this.isRestored(table)) this.startAfresh();
    else if (table.revision > this.table.peek().revision) this.table.value = table;
  }

  private receiveChat(messages: Message[]): void {
    this.chat.value = [...this.chat.peek(), ...messages.filter(({ number }) => number > this.lastMessage)];
  }

  /** The message shows when it comes back through the socket, in its place among the others. */
  async say(text: string, spectators: boolean, to?: string): Promise<void> {
    if (this.unsent?.text !== text || this.unsent.to !== to) this.unsent = { text, to, request_id: randomHex(16) };
    const message = { ...this.unsent, spectators };
    await persist(() => this.seat.request("/chat", message), { again: (error) => hasStatus(error, 0) });
    this.unsent = null;
  }

  async changeSeat(change: { name?: string; player?: string; side?: SideId }): Promise<void> {
    this.receiveTable((await this.seat.request("/seat", change)).table);
  }

  /** What the player has seen, here or on another device. */
  receiveSeen({ seq = 0, chat = 0 }: Partial<Seen>): void {
    const before = this.seen.peek();
    if (seq > before.seq || chat > before.chat)
      this.seen.value = { seq: Math.max(seq, before.seq), chat: Math.max(chat, before.chat) };
  }

  seePosition(seq: number, revision: number): void {
    if (this.shown?.seq === seq && this.shown.revision === revision) return;
    this.shown = { seq, revision };
    this.see({ seq });
  }

  seeChat(chat: number): void {
    if (chat > this.seen.peek().chat) this.see({ chat });
  }

  reportSeen(): void {
    if (this.unreported === undefined) return;
    clearTimeout(this.unreported);
    this.unreported = undefined;
    // Seats at one screen each count their own seq, and whoever sits there has seen which of them is to act.
    const whole = this.shown && this.seats.length > 1 && { seq: LAST_SEQ };
    const seen = { ...this.shown, ...whole, chat: this.seen.peek().chat };
    for (const seat of this.seats) {
      let retried = false;
      const report = async () => {
        // Numbers from before a restore would cover moves and messages that are yet to come.
        if (retried && this.isRestored((await seat.brief()).table)) return;
        retried = true;
        await seat.reportSeen(seen);
      };
      // If it is refused, the player is only told again what he knows.
      persist(report).catch(() => {});
    }
  }

  private see(seen: Partial<Seen>): void {
    this.receiveSeen(seen);
    if (this.isSeated) this.unreported ??= setTimeout(() => this.reportSeen(), SEEN_DELAY_MS);
  }
}
