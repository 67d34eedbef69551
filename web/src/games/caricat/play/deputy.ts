// Plays for the commands that the player has delegated. Dice cannot be undone, so it acts only when he has said so: for
// one orders step or one activation at a press, or for every activation if he has asked not to be waited for.
import { computed, effect, signal } from "@preact/signals";
import { stored } from "../../../base/stored";
import { visible } from "../../../base/visible";
import { until } from "../../../client/connection";
import type { Session } from "../../../client/session";
import type { Roster } from "../board/roster";
import type { GameEvent, Scenario, View } from "../protocol";
import { offeredIn } from "./actions";

export const unprompted = stored("caricat.unprompted", false);

/** What a press of the main button has the computer do. `command` is empty where it is for several. */
export interface Duty {
  kind: "orders" | "activate" | "cavalry" | "carry-on";
  command: string;
}

export class Deputy {
  readonly working = signal(false);
  /** The part of the turn for which it has the player's word, and the one in which he has stopped it. */
  private readonly allowed = signal<string | null>(null);
  private readonly stopped = signal<string | null>(null);
  /** A view in which it has found nothing to do. */
  private readonly idle = signal<View | null>(null);
  /** The seq that its own last action led to. */
  private readonly reached = signal(-1);
  private closed = false;

  readonly duty = computed((): Duty | null => {
    const { view, myGo, mayAdvise, delegation } = this.session;
    if (!myGo.value || !mayAdvise.value || delegation.tasks.length === 0 || this.idle.value === view.value) return null;
    const { step, active } = view.value;
    if (step === "orders")
      return this.offered("order").some((id) => delegation.taskOf(id)) ? { kind: "orders", command: "" } : null;
    if (step === "choose") return this.choice();
    const isOpen = (step === "move" || step === "attack") && view.value.actions.join() !== "done";
    const isHis = active && (this.roster.leaders.has(active) ? delegation.taskOf(active) : delegation.has(active));
    return isOpen && isHis ? { kind: "carry-on", command: active } : null;
  });

  /** It is about to act by itself. */
  readonly due = computed(() => {
    const { view, canAct, mayAdvise, delegation, missed } = this.session;
    if (!canAct.value || !mayAdvise.value || !delegation.settled.value || this.idle.value === view.value) return false;
    if (this.allowed.value === this.part()) return true;
    if (!visible.value || missed.value !== null || this.stopped.value === this.part() || this.wasRewound())
      return false;
    // The enemy's go should not wait for an answer that the player has handed over.
    if (view.value.step === "withdraw") return delegation.has(view.value.pending?.defender ?? "");
    const losesUndo = view.value.can_undo && this.reached.value !== this.session.seq.value;
    const leaders = this.offered("activate").filter((id) => this.roster.leaders.has(id));
    const isOnlyChoice = view.value.step === "choose" && leaders.every((id) => this.actsAlone(id));
    return unprompted.value && !losesUndo && isOnlyChoice && this.duty.value !== null;
  });

  constructor(
    private readonly session: Session<Scenario, View, GameEvent>,
    private readonly roster: Roster,
  ) {}

  /** Returns the way to stop. */
  start(): () => void {
    const stop = effect(() => {
      if (this.due.value && !this.working.value) queueMicrotask(() => this.work());
    });
    return () => {
      this.closed = true;
      stop();
    };
  }

  allow(): void {
    this.stopped.value = null;
    this.allowed.value = this.part();
  }

  stop(): void {
    this.stopped.value = this.part();
    this.allowed.value = null;
  }

  /** The pieces that are offered such an action. */
  private offered(verb: string): string[] {
    return offeredIn(this.session.view.value).flatMap((action) => (action.verb === verb ? action.piece : []));
  }

  /** A leader with units that the player has kept is only activated, so that they can move first. */
  private actsAlone(leader: string): boolean {
    const { delegation, view } = this.session;
    return !!delegation.taskOf(leader) && !delegation.keptOf(leader).some((id) => view.value.units[id]?.hex);
  }

  /** Delegated cavalry waits for the last leader, unless the player tries it sooner. */
  private choice(): Duty | null {
    const pieces = this.offered("activate");
    const leader = pieces.find((id) => this.roster.leaders.has(id));
    if (leader) return this.actsAlone(leader) ? { kind: "activate", command: leader } : null;
    return pieces.some((id) => this.session.delegation.has(id)) ? { kind: "cavalry", command: "" } : null;
  }

  /** It is the same all through one activation, though the enemy may have a choice to make in the middle. */
  private part(active?: string): string {
    const view = this.session.view.value;
    return [this.session.side.value, view.turn, active ?? view.active ?? view.step].join();
  }

  private wasRewound(): boolean {
    return !!this.session.events.value.at(-1)?.type.endsWith("-take-back");
  }

  private async work(): Promise<void> {
    if (this.closed || this.working.peek() || !this.due.peek()) return;
    const { session } = this;
    // A choice about a withdrawal falls within the enemy's activation, and gives no leave for the rest of it.
    const isAnswer = session.view.peek().step === "withdraw";
    this.working.value = true;
    this.allowed.value = this.part();
    try {
      if (!(await this.playAll(await this.nextActions()))) this.stop();
    } catch (error) {
      session.failure.value = error;
      this.stop();
    }
    if (isAnswer) this.allowed.value = null;
    this.working.value = false;
  }

  private async nextActions(): Promise<string[]> {
    const { session } = this;
    const [view, duty] = [session.view.peek(), this.duty.peek()];
    if (duty?.kind === "activate") return [`activate ${duty.command}`];
    if (view.actions.join() === "done" || (view.step === "orders" && !duty)) return ["done"];
    const { plan, seq } = await session.carryOut();
    // Another tab may have played meanwhile.
    await until(() => session.seq.value >= seq || session.gone.value !== null);
    if (session.view.peek() !== view) return [];
    if (plan.length > 0) return plan;
    const isLastWord = view.step === "choose" && this.offered("activate").every((id) => session.delegation.has(id));
    if (view.step === "orders" || isLastWord) return ["done"];
    this.idle.value = view;
    this.allowed.value = null;
    return [];
  }

  /** Resolves to false if one was not taken. */
  private async playAll(actions: string[]): Promise<boolean> {
    const { session } = this;
    for (const action of actions) {
      if (this.closed || this.allowed.peek() === null || !session.delegation.settled.peek()) break;
      const [verb, piece] = action.split(" ");
      const seq = session.seq.peek();
      if (verb === "activate") this.allowed.value = this.part(piece);
      if (!(await session.act(action, { isOffered: true }))) return false;
      this.reached.value = session.seq.peek();
      const failedToActivate = verb === "activate" && session.view.peek().active !== piece;
      if (verb === "done" || failedToActivate) this.allowed.value = null;
      if (session.seq.peek() !== seq + 1) break;
    }
    return true;
  }
}
