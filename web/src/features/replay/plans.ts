// The computer's plans at the step that a replay shows. The host works each out when it is asked.
import { computed, effect, signal } from "@preact/signals";
import { isTemporary, persist } from "../../client/connection";
import type { Seat } from "../../client/routes";
import type { SidePlan } from "../../protocol";

const STEPS_KEPT = 500;

export class Plans {
  readonly on = signal(false);
  readonly failure = signal<unknown>(null);
  private readonly latest = signal<{ seq: number; plans: SidePlan[] } | null>(null);
  /** Until those of a step have come, the last ones stand in for them. */
  readonly plans = computed(() => this.latest.value?.plans ?? []);
  readonly exist = computed(() => this.plans.value.length > 0);
  readonly isBehind = computed(() => this.on.value && this.latest.value?.seq !== this.seq());

  private readonly known = new Map<number, SidePlan[]>();
  private asking = false;
  private closed = false;

  constructor(
    private readonly seat: Seat,
    private readonly seq: () => number,
  ) {}

  /** Asks once even while they are off, to learn whether any computer had a plan. Returns the way to stop. */
  start(): () => void {
    const stop = effect(() => {
      if (this.isBehind.value || !this.latest.value) queueMicrotask(() => this.catchUp());
    });
    return () => {
      this.closed = true;
      stop();
    };
  }

  /** One request at a time, so that a scrub skips whatever it has already passed. */
  private async catchUp(): Promise<void> {
    if (this.asking) return;
    this.asking = true;
    try {
      while (!this.closed && (this.isBehind.peek() || !this.latest.peek())) {
        const seq = this.seq();
        this.latest.value = { seq, plans: this.known.get(seq) ?? (await this.fetch(seq)) };
        this.failure.value = null;
      }
    } catch (error) {
      this.failure.value = error;
    }
    this.asking = false;
  }

  private async fetch(seq: number): Promise<SidePlan[]> {
    const again = (error: unknown) => {
      this.failure.value = error;
      return isTemporary(error);
    };
    const { plans } = await persist(() => this.seat.request(`/plans?seq=${seq}`), {
      again,
      wanted: () => !this.closed,
    });
    if (this.known.size > STEPS_KEPT) this.known.clear();
    this.known.set(seq, plans);
    return plans;
  }
}
