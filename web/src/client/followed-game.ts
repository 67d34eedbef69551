// One game as this browser follows it: the frames that wait to be shown, and at one screen whose view they give.

import { batch, computed, type Signal, signal } from "@preact/signals";
import type {
  BaseEvent,
  BaseScenario,
  BaseView,
  Delegated,
  GameState,
  Instructions,
  MatchEvent,
  Restore,
  SeatState,
  SideId,
  WholeGame,
} from "../protocol";
import { type ApiError, persist, reachable } from "./connection";
import { NOTHING_DELEGATED } from "./delegation";
import type { OwnDice } from "./own-dice";
import { isComputer, isPersonal, Participants } from "./participants";
import { keepSeenReported } from "./report-seen";
import type { Seat } from "./routes";
import type { Frame } from "./transport";

export interface Opening {
  game: WholeGame;
  events: BaseEvent[];
  /** The seat through which `game` was read. */
  seat: Seat;
  /** All the seats held here. */
  seats: Map<SideId, Seat>;
  keepsSecrets: boolean;
  /** The seats held here know different parts of the scenario. */
  knowsBySide: boolean;
}

/** `events` after `before`, less what an undo has withdrawn. */
export function afterUndos<E extends BaseEvent>(before: E[], events: E[]): E[] {
  const undos = (events as BaseEvent[] as MatchEvent[]).filter((event) => event.type === "undo");
  const undone = new Set(undos.map((event) => event.undone));
  return [...before, ...events].filter((event) => event.type !== "undo" && !undone.has(event.seq));
}

/** A new scenario gets a new screen, whose `animate` must play what follows. */
const screenMadeAgain = (): Promise<void> => new Promise((made) => setTimeout(made));

export abstract class FollowedGame<
  S extends BaseScenario = BaseScenario,
  V extends BaseView = BaseView,
  E extends BaseEvent = BaseEvent,
> {
  readonly id: string;
  /** As much of the scenario as the side shown may know. It changes when a secret comes out. */
  readonly known: Signal<S>;
  /** The built-in scenario's id. */
  readonly name: string | null;
  readonly participants: Participants;
  readonly ownDice: boolean;
  readonly seats: Map<SideId, Seat>;
  abstract readonly dice: OwnDice;
  /** With the seqs of the side shown. */
  restores: Restore[];

  /** Whose view is shown; null for a spectator. At one screen it follows the go. */
  readonly side = signal<SideId | null>(null);
  /** What is on screen: it trails the server while frames are being animated. */
  private readonly shown;
  readonly view = computed(() => this.shown.value.view);
  readonly seq = computed(() => this.shown.value.seq);
  /** The history up to `view`. */
  readonly events = computed(() => this.shown.value.events);

  readonly animating = signal(false);
  /** Asks animations to finish at once; it clears when the screen has caught up. */
  readonly hurry = signal(false);
  /** How many queries and actions await their answers. */
  readonly awaited = signal(0);
  private readonly following = signal(true);
  readonly connected = computed(() => this.following.value && reachable.value);
  /** Why there is no more playing here: the game has been deleted, or the seat reissued. */
  readonly gone = signal<ApiError | null>(null);
  /** The side that must take the screen before anything more is shown. */
  readonly curtain = signal<SideId | null>(null);
  /** The last thing that went wrong, until the next action. */
  readonly failure = signal<unknown>(null);
  /** The computer plays this player's side. */
  readonly handedOver = computed(() =>
    isComputer(this.participants.teamSeat.value?.player ?? this.participants.playerAt(this.side.value)),
  );
  /** The opponent is a person at another screen. */
  readonly distant = computed(() => {
    const table = this.participants.table.value;
    const isFriends = (side: SideId) => !this.seats.has(side) && isPersonal(table, side);
    return this.seats.size === 1 && (!!table.team_seats || Object.keys(table.seats).some(isFriends));
  });
  readonly myGo = computed(() => {
    const { to_act, team } = this.view.value;
    const { teamSeat, clocks } = this.participants;
    const [side, seat] = [this.side.value, teamSeat.value?.seat];
    const isOut = clocks.value.seats.some(
      (one) => one.out && (seat === undefined ? one.side === side : one.seat === seat),
    );
    const isAwaited = seat === undefined ? to_act.includes(side ?? "") : !!team?.waiting.includes(seat);
    return isAwaited && !isOut && !this.handedOver.value;
  });
  /** What the server keeps for the seat shown, beside its game. */
  readonly kept: Signal<Pick<SeatState, "notes" | "topic">>;
  readonly instructions = signal<Instructions | null>(null);
  protected readonly delegated = signal<Delegated>(NOTHING_DELEGATED);
  /** What came after this seq happened while the player was away, and he has yet to take it in. */
  readonly missed = signal<number | null>(null);
  /** `view` is a past one, from which the events since are being played again. */
  readonly rewatching = signal(false);

  private currentSeat: Seat;
  private readonly keepsSecrets: boolean;
  private readonly knowsBySide: boolean;
  private readonly queue: Frame<V, E>[] = [];
  /** What each side had seen when it gave up the screen. */
  private readonly left = new Map<SideId | null, Frame<V, E>>();
  protected received: number;
  protected caughtUp = Promise.resolve();
  private unwatch = () => {};
  protected readonly stops: (() => void)[] = [];
  protected closed = false;

  constructor({ game, events, seat, seats, keepsSecrets, knowsBySide }: Opening) {
    this.id = seat.game;
    this.known = signal(game.scenario as S);
    this.knowsBySide = knowsBySide;
    this.name = game.name;
    this.participants = new Participants(seat, game, [...seats.values()]);
    this.restores = game.restores;
    this.instructions.value = game.instructions;
    this.delegated.value = game.delegated ?? NOTHING_DELEGATED;
    this.kept = signal(game);
    this.ownDice = game.own_dice;
    this.seats = seats;
    this.currentSeat = seat;
    this.keepsSecrets = keepsSecrets && this.hotSeat;
    this.side.value = game.side;
    this.shown = signal({ seq: game.seq, view: game.view as V, events: afterUndos([], events as E[]) });
    this.received = game.seq;
    if (this.keepsSecrets) this.curtain.value = this.nextSide() ?? (game.view.result ? null : game.side);
  }

  protected start(): void {
    this.stops.push(keepSeenReported(this));
    this.watch();
    if (!this.curtain.value) this.catchUp();
  }

  get scenario(): S {
    return this.known.peek();
  }

  get hotSeat(): boolean {
    return this.seats.size > 1;
  }

  get seat(): Seat {
    return this.currentSeat;
  }

  /** Whether a piece of the side shown is this player's, and not a team-mate's. */
  commands(piece: string): boolean {
    const seat = this.participants.teamSeat.value?.seat;
    return seat === undefined || this.view.value.team?.owners[piece] === seat;
  }

  /** The screen replaces this, to play a frame's events; `view` is the one before them until it has finished. */
  async animate(_frame: Frame<V, E>): Promise<void> {}

  close(): void {
    this.closed = true;
    this.hurry.value = true;
    this.unwatch();
    for (const stop of this.stops) stop();
  }

  /** Plays what has happened after `since` on the board again. */
  async rewatch(since: number): Promise<void> {
    this.catchUp(async () => {
      const now = this.shown.peek();
      const { steps } = await this.seat.request("/timeline");
      const seq = steps.filter((step) => step.seq <= since).at(-1)?.seq ?? 0;
      const { view } = await this.seat.request(`/view?seq=${seq}`);
      batch(() => {
        this.rewatching.value = true;
        this.shown.value = { seq, view: view as V, events: now.events.filter((event) => event.seq <= seq) };
      });
      await this.show({ ...now, events: now.events.filter((event) => event.seq > seq) });
      this.rewatching.value = false;
    });
    await this.caughtUp;
  }

  /** The player named on the curtain has taken the screen. */
  async liftCurtain(): Promise<void> {
    const side = this.curtain.peek();
    if (!side || this.animating.peek()) return;
    this.catchUp(async () => {
      if (side !== this.side.peek()) await this.turnTo(side);
      this.curtain.value = null;
    });
    await this.caughtUp;
  }

  protected async awaiting<T>(answer: Promise<T>): Promise<T> {
    // A query may be asked while something is being computed or drawn, when no signal should change.
    queueMicrotask(() => this.awaited.value++);
    try {
      return await answer;
    } finally {
      this.awaited.value--;
    }
  }

  protected ask<T>(task: () => Promise<T>): Promise<T> {
    return this.awaiting(persist(task, { wanted: () => !this.closed }));
  }

  private receiveSeat({ seen, instructions, delegated, bound, notes, topic }: SeatState): void {
    batch(() => {
      this.kept.value = { notes, topic };
      if (seen) this.participants.receiveSeen(seen);
      this.instructions.value = instructions;
      this.delegated.value = delegated ?? NOTHING_DELEGATED;
      this.dice.bind(bound ?? null);
    });
  }

  private watch(): void {
    this.unwatch();
    if (this.closed) return;
    this.unwatch = this.participants.watch(this.seat, {
      since: () => this.received,
      onFrame: (frame) => this.receive(frame),
      onSeat: (state) => this.receiveSeat(state),
      onConnection: (connected) => {
        this.following.value = connected;
      },
      onGone: (error) => {
        this.gone.value = error;
      },
    });
  }

  private fetchSince(seat: Seat, since: number): Promise<Frame<V, E> & GameState> {
    return this.ask(async () => {
      const game = await seat.brief();
      return { ...game, view: game.view as V, events: (await seat.events(since, game.seq)) as E[] };
    });
  }

  protected async resync(): Promise<void> {
    const { seat } = this;
    const news = await this.fetchSince(seat, this.received);
    if (seat !== this.seat) return;
    this.receive(news);
    this.receiveSeat(news);
  }

  /** The same change may come both as a reply and through the socket. */
  protected receive(frame: Frame): void {
    if (frame.seq <= this.received) return;
    this.queue.push({ ...frame, events: frame.events.filter((event) => event.seq > this.received) } as Frame<V, E>);
    this.received = frame.seq;
    this.catchUp();
  }

  /** Shows the frames that wait, then hands the screen to the other seat if the go has passed to it. */
  private catchUp(first?: () => Promise<void>): void {
    if (this.animating.peek()) return;
    this.animating.value = true;
    this.caughtUp = (async () => {
      try {
        await first?.();
        do {
          for (let frame = this.queue.shift(); frame; frame = this.queue.shift()) await this.show(frame);
          const next = this.nextSide();
          if (next && this.keepsSecrets) this.curtain.value = next;
          else if (next) await this.turnTo(next);
        } while (this.queue.length > 0);
      } catch (error) {
        this.failure.value = error;
      }
      batch(() => {
        this.hurry.value = this.closed;
        this.animating.value = false;
      });
    })();
  }

  private async scenarioFor(seat: Seat): Promise<S> {
    return (await this.ask(() => seat.whole())).scenario as S;
  }

  private async show(frame: Frame<V, E>): Promise<void> {
    if ((frame.view.battle?.pieces ?? 0) > (this.scenario.terms?.pieces ?? 0)) {
      this.known.value = await this.scenarioFor(this.seat);
      await screenMadeAgain();
    }
    await this.animate(frame).catch((error) => console.error(error));
    this.shown.value = { ...frame, events: afterUndos(this.events.peek(), frame.events) };
  }

  private nextSide(): SideId | undefined {
    const { to_act } = this.view.peek();
    return to_act.includes(this.side.peek() ?? "") ? undefined : to_act.find((side) => this.seats.has(side));
  }

  private async turnTo(side: SideId): Promise<void> {
    const seat = this.seats.get(side) as Seat;
    const seen = this.left.get(side);
    const news = await this.fetchSince(seat, seen?.seq ?? -1);
    const scenario = this.knowsBySide ? await this.scenarioFor(seat) : this.scenario;
    this.left.set(this.side.peek(), this.shown.peek());
    this.queue.length = 0;
    this.currentSeat = seat;
    this.received = news.seq;
    this.restores = news.restores;
    // A player who sat behind the curtain has yet to watch what happened meanwhile.
    const missed = this.keepsSecrets && seen && news.seq > seen.seq;
    if (missed) this.queue.push(news);
    batch(() => {
      this.side.value = side;
      this.known.value = scenario;
      this.kept.value = news;
      this.delegated.value = news.delegated ?? NOTHING_DELEGATED;
      this.dice.bind(news.bound ?? null);
      this.shown.value = missed ? seen : { ...news, events: afterUndos(seen?.events ?? [], news.events) };
    });
    this.watch();
    if (this.knowsBySide) await screenMadeAgain();
  }
}
