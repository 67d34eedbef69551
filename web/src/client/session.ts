// One game as this browser plays it, whichever its rules: the player's actions and questions.
import { batch, computed, effect, signal } from "@preact/signals";
import type {
  AnyCommand,
  BaseEvent,
  BaseScenario,
  BaseView,
  DelegationChange,
  Instructions,
  Reason,
  SideId,
  Why,
} from "../protocol";
import { ApiError, hasStatus, until } from "./connection";
import { Delegation } from "./delegation";
import { deliver, deliverLeftover } from "./delivery";
import { FollowedGame, type Opening } from "./followed-game";
import { note, notesOn } from "./notes";
import { OwnDice } from "./own-dice";
import { randomHex } from "./routes";
import type { Frame } from "./transport";

const HINTING_PLAYER = "colonel";
/** These mean the same whatever moves are still being shown. */
const AT_ANY_TIME = ["resign", "ask-take-back"];

export class Session<
  S extends BaseScenario = BaseScenario,
  V extends BaseView = BaseView,
  E extends BaseEvent = BaseEvent,
> extends FollowedGame<S, V, E> {
  readonly dice: OwnDice;
  private readonly sending = signal(false);
  /** How many gestures the screen has taken and has yet to turn into actions. */
  readonly queued = signal(0);
  readonly diceRequest = computed(() =>
    this.settled.value && !this.view.value.result ? this.dice.request.value : null,
  );
  /** `view` is the latest, and nothing is on its way. */
  readonly settled = computed(
    () => !this.animating.value && !this.sending.value && !this.curtain.value && !this.gone.value,
  );
  readonly mayAdvise = computed(() => this.participants.table.value.advice !== false || !this.distant.value);
  readonly canAct = computed(() => this.settled.value && this.myGo.value && !this.dice.bound.value);
  readonly delegation = new Delegation(
    this.delegated,
    () => this.scenario.terms,
    () => this.delegating(),
  );
  private instructing: Promise<unknown> = Promise.resolve();

  constructor(opening: Opening) {
    super(opening);
    const send = (action: string, dice: number[]) => this.attempt(() => this.send(action, dice));
    this.dice = new OwnDice(this.id, opening.game.bound ?? null, send);
    if (this.seats.size > 0) this.resume();
    this.stops.push(
      effect(() => this.noteQueued()),
      effect(() => this.finishBound()),
    );
    this.start();
  }

  /**
   * Also takes "undo", "resign" and those of a take-back. Resolves once the outcome is on screen, to whether the action
   * was taken. One that `isOffered` by the computer is dropped without a word if another tab has acted first.
   */
  async act(action: string, { isOffered = false } = {}): Promise<boolean> {
    if (AT_ANY_TIME.includes(action) && this.sending.peek()) {
      this.queued.value++;
      await until(() => !this.sending.value);
      this.queued.value--;
    }
    if (this.sending.peek() || this.closed) return false;
    const { bound, aside } = this.dice;
    const taken = await this.attempt(() => this.send(action), isOffered);
    if (taken || !bound.peek() || this.failure.peek()) return taken;
    await until(() => !this.sending.value && (!bound.value || aside.value || !!this.view.value.result));
    return !bound.peek();
  }

  /** At one screen, the side that answers a take-back may not be the one shown. */
  async actAs(side: SideId, action: string): Promise<void> {
    const seat = this.seats.get(side);
    if (!seat || seat === this.seat) return void (await this.act(action));
    await this.attempt(async () => {
      await this.deliver(side, { seq: (await this.ask(() => seat.brief())).seq, action });
      await this.resync();
    });
  }

  /** Asked again through any outage. */
  query<Reply>(question: { cmd: string } & Record<string, unknown>): Promise<Reply> {
    const { seat } = this;
    return this.ask(() => seat.query<Reply>(question));
  }

  /** Changes these units' standing instructions, and no others. Quick changes go one after another. */
  instruct(units: Instructions["units"]): Promise<void> {
    const given = this.instructing.then(async () => {
      const before = this.instructions.peek();
      const reply = await this.ask(() => this.seat.request("/instructions", { units, merge: true }));
      // The socket may have brought something newer meanwhile, and then it brings this change too.
      if (this.instructions.peek() === before) this.instructions.value = reply.instructions;
    });
    this.instructing = given.catch(() => {});
    return given;
  }

  why(action: string): Promise<Why> {
    return this.query({ cmd: "why", action });
  }

  /** With no player named, it is a hint, and comes with its reasons. */
  suggest(player = HINTING_PLAYER): Promise<{ action: string; plan: string[]; reasons?: Reason[] }> {
    return this.seat.request("/suggest", { player, reasons: player === HINTING_PLAYER });
  }

  /** What the computer would now do for the delegated commands. Asked again through any outage. */
  carryOut(): Promise<{ plan: string[]; commands: AnyCommand[]; seq: number }> {
    const { seat } = this;
    return this.ask(() => seat.request("/carry-out", {}));
  }

  private delegating(): (change: DelegationChange) => Promise<void> {
    const { seat } = this;
    return async (change) => {
      const before = this.delegated.peek();
      const reply = await this.ask(() => seat.request("/delegate", change));
      // As with instructions, the socket may have brought something newer.
      if (seat === this.seat && this.delegated.peek() === before) this.delegated.value = reply.delegated;
    };
  }

  /** Resolves once the outcome is on screen, to whether the server took what `send` sent. */
  private async attempt(send: () => Promise<unknown>, isOffered = false): Promise<boolean> {
    if (this.sending.peek()) return false;
    batch(() => {
      this.sending.value = true;
      this.failure.value = null;
      this.missed.value = null;
    });
    let taken = false;
    try {
      await send();
      taken = true;
    } catch (error) {
      const { bound, needs } = error instanceof ApiError ? error.reply : { bound: undefined, needs: undefined };
      if (bound !== undefined) this.dice.bind(bound);
      const toldOtherwise = needs || (hasStatus(error, 409) && (isOffered || notesOn(this.id).lost));
      if (!toldOtherwise) this.failure.value = error;
      if (hasStatus(error, 409)) await this.resync().catch(() => {});
    }
    await this.caughtUp;
    this.sending.value = false;
    return taken;
  }

  private async send(action: string, dice?: number[]): Promise<void> {
    const { seat } = this;
    const seq = AT_ANY_TIME.includes(action) ? this.received : this.seq.peek();
    note(this.id, { lost: undefined });
    const frame = await this.deliver(this.side.peek() as SideId, { seq, action, dice });
    if (seat !== this.seat) return;
    if (dice || action === "resign") this.dice.bind(null);
    if (frame.seq > this.received + 1) await this.resync();
    else this.receive(frame);
  }

  private deliver(side: SideId, action: { seq: number; action: string; dice?: number[] }): Promise<Frame> {
    const request = { ...action, request_id: randomHex(16) };
    const restored = this.participants.table.peek().restored ?? null;
    const seat = this.seats.get(side) ?? this.seat;
    return this.awaiting(deliver(seat, { side, request, restored }, !this.connected.peek()));
  }

  /** Takes up what an earlier page of this game left undone. */
  private resume(): void {
    if (notesOn(this.id).queued) note(this.id, { queued: undefined, lost: true });
    const delivery = deliverLeftover(this.id, this.seats);
    if (delivery) this.attempt(() => this.awaiting(delivery).then(() => this.resync()));
  }

  /** The gesture whose action is on its way is not among those that a reload would lose. */
  private noteQueued(): void {
    if (this.seats.size === 0) return;
    const underWay = this.sending.value || this.dice.bound.value ? 1 : 0;
    const stuck = this.queued.value > underWay && this.awaited.value > 0;
    note(this.id, { queued: stuck || undefined });
  }

  /** Another program may have left an action bound with all the dice that it needs. */
  private finishBound(): void {
    const bound = this.dice.bound.value;
    if (bound && !bound.needs && this.settled.value && !this.failure.value && !this.view.value.result)
      queueMicrotask(() => this.attempt(() => this.send(bound.action, bound.dice)));
  }
}
