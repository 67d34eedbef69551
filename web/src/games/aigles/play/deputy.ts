// Lays the markers of the commands that the player has delegated. They are secret and can be changed until he seals, so
// it needs no word from him. It leaves alone whatever he has laid himself, unless he has since given a new task.
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { announce } from "../../../base/announcer";
import { t } from "../../../base/messages";
import { visible } from "../../../base/visible";
import type { Session } from "../../../client/session";
import { type Army, choiceOf } from "../board/army";
import type { Command, GameEvent, Scenario, View } from "../protocol";
import { textOf } from "./drafts";

/** What it needs of the screen's controller. */
interface Controller {
  session: Session<Scenario, View, GameEvent>;
  army: Army;
  view: View;
  deploying: boolean;
  active: ReadonlySignal<boolean>;
  free: ReadonlySignal<string[]>;
  go: ReadonlySignal<string>;
  enqueue(task: () => Promise<unknown>): Promise<unknown>;
}

export class Deputy {
  readonly working = signal(false);
  /** The go in which it last laid markers. One that the player then takes off stays off. */
  private readonly served = signal("");

  /** The units that are waiting for it. */
  private readonly waiting = computed(() => {
    const { session, active, free, view, deploying, go } = this.controller;
    const { delegation, mayAdvise } = session;
    if (!active.value || deploying || !mayAdvise.value || !delegation.settled.value) return [];
    const isWaiting = (id: string) =>
      delegation.fresh.value.has(id) || (this.served.value !== go.value && !choiceOf(view, id));
    return free.value.filter((id) => delegation.has(id) && isWaiting(id));
  });

  /** It is about to lay some. */
  readonly due = computed(() => visible.value && this.controller.session.canAct.value && this.waiting.value.length > 0);

  constructor(private readonly controller: Controller) {}

  /** Returns the way to stop. */
  start(): () => void {
    return effect(() => {
      if (this.due.value && !this.working.value) queueMicrotask(() => this.work());
    });
  }

  private async work(): Promise<void> {
    if (this.working.peek() || !this.due.peek()) return;
    this.working.value = true;
    await this.controller.enqueue(() => this.lay());
    this.working.value = false;
  }

  private async lay(): Promise<void> {
    const { session, go, view, army } = this.controller;
    const { delegation } = session;
    const [units, now] = [this.waiting.peek(), go.peek()];
    if (units.length === 0) return;
    this.served.value = now;
    delegation.fresh.value = new Set([...delegation.fresh.peek()].filter((id) => !units.includes(id)));
    const commands = (await session.carryOut()).commands as Command[];
    if (now !== go.peek()) return;
    // Another tab may have laid some meanwhile.
    const isAsItWas = (id: string) =>
      JSON.stringify(choiceOf(this.controller.view, id)) === JSON.stringify(choiceOf(view, id));
    const open = units.filter((id) => isAsItWas(id) && delegation.has(id));
    const isWanted = ({ verb, who = "" }: Command) =>
      verb === "mark"
        ? open.includes(who)
        : verb !== "order" || open.some((id) => [id, army.commandOf(id)].includes(who));
    const action = textOf(commands.filter(isWanted).map(({ text }) => text));
    if (open.length === 0 || !action) return;
    if (await session.act(action, { isOffered: true })) announce(t("aigles.delegate.laid", { count: open.length }));
  }
}
