// A game's past, and the place in it that is being watched.

import { batch, computed, signal } from "@preact/signals";
import { clamp } from "../../base/geometry";
import { Pace } from "../../base/motion";
import { isTemporary, persist } from "../../client/connection";
import { afterUndos } from "../../client/followed-game";
import { isComputer } from "../../client/participants";
import { Seat } from "../../client/routes";
import { anySeat, seatsOf } from "../../client/saved-games";
import { gameFor } from "../../game-api/registry";
import type { ReplayAdapter } from "../../game-api/replay-adapter";
import type { BaseEvent, BaseScenario, BaseView, SideId, Table, TimelineStep, WholeGame } from "../../protocol";
import { goToOwnPage, secretsBetween } from "../../shell/open-game";
import { Plans } from "./plans";
import { turnFrom } from "./timeline";

/** The least time, in milliseconds, for which playing shows a step; one in which nothing happened gets none. */
const DWELL = 160;
const VIEWS_KEPT = 200;

export interface Past {
  seat: Seat;
  game: WholeGame;
  steps: TimelineStep[];
  events: BaseEvent[];
  opening: BaseView;
}

export class ReplayController {
  readonly id: string;
  readonly seat: Seat;
  readonly scenario: BaseScenario;
  readonly name: string | null;
  readonly finished: boolean;
  /** The seats held here. */
  readonly seats: Map<SideId, Seat>;
  readonly table: Table;
  readonly ownDice: boolean;
  readonly computers: string[];
  readonly steps: TimelineStep[];
  readonly events: BaseEvent[];
  readonly last: number;
  readonly adapter: ReplayAdapter;
  readonly plans: Plans;

  /** The step asked for. The board follows as fast as it can. */
  readonly wanted = signal(0);
  readonly shown;
  readonly playing = signal(false);
  readonly failure = signal<unknown>(null);
  /** The history up to what the board shows, even in the middle of a step. */
  readonly history = computed(() => {
    const { index, view } = this.shown.value;
    const seq = this.steps[index]?.seq ?? 0;
    return [...this.events.filter((event) => event.seq <= seq), ...this.adapter.animator.playedSince(view)];
  });

  private readonly views = new Map<number, BaseView>();
  /** The step that the board is on its way to. */
  private heading: number | null = null;
  private animated = false;
  private closed = false;
  private readonly stopPlans?: () => void;

  constructor({ seat, game, steps, events, opening }: Past, makeAdapter: (pace: Pace) => ReplayAdapter) {
    this.id = seat.game;
    this.seat = seat;
    this.scenario = game.scenario;
    this.name = game.name;
    this.finished = game.view.result !== null;
    this.seats = seatsOf(this.id);
    this.table = game.table;
    this.ownDice = game.own_dice;
    this.computers = game.computers;
    this.steps = steps;
    this.events = events;
    this.last = steps.length - 1;
    this.shown = signal({ index: 0, view: opening });
    this.adapter = makeAdapter(new Pace(() => this.heading !== this.wanted.peek() || !this.animated));
    this.plans = new Plans(seat, () => steps[this.shown.value.index]?.seq ?? 0);
    const { imported, seats } = this.table;
    const mayHavePlans = imported || Object.values(seats).some(({ player, minded }) => minded || isComputer(player));
    if (this.finished && mayHavePlans) this.stopPlans = this.plans.start();
  }

  get seated(): boolean {
    return this.seats.size > 0;
  }

  eventsAt(index: number): BaseEvent[] {
    return this.events.filter(({ seq }) => seq === this.steps[index]?.seq);
  }

  /** Goes straight there. */
  seek(index: number): void {
    this.playing.value = false;
    this.want(index, false);
  }

  step(direction: 1 | -1): void {
    this.playing.value = false;
    this.want(this.wanted.peek() + direction, true);
  }

  jumpTurn(direction: 1 | -1): void {
    this.seek(turnFrom(this.steps, this.wanted.peek(), direction));
  }

  pause(): void {
    this.playing.value = false;
    this.hold(true);
  }

  /** At the end, playing starts again from the beginning. */
  toggle(): void {
    if (this.playing.peek()) {
      this.pause();
      return;
    }
    this.playing.value = true;
    this.want(this.shown.peek().index === this.last ? 0 : this.wanted.peek(), true);
  }

  close(): void {
    this.closed = true;
    this.stopPlans?.();
    this.playing.value = false;
    this.animated = false;
    this.hold(false);
  }

  private hold(still: boolean): void {
    const { paused } = this.adapter.animator;
    if (paused) paused.value = still;
  }

  private want(index: number, animated: boolean): void {
    this.animated = animated;
    this.hold(false);
    this.wanted.value = clamp(index, 0, this.last);
    if (this.heading === null) this.follow();
  }

  /** One request at a time, so that a scrub skips whatever it has already passed. */
  private async follow(): Promise<void> {
    this.failure.value = null;
    try {
      for (;;) {
        const { index } = this.shown.peek();
        if (index === this.wanted.peek()) {
          if (index === this.last) this.pause();
          if (!this.playing.peek()) break;
          this.wanted.value = index + 1;
        }
        await this.show(this.wanted.peek());
      }
    } catch (error) {
      this.failure.value = error;
      this.pause();
      this.adapter.animator.reset();
      this.wanted.value = this.shown.peek().index;
    }
    this.heading = null;
  }

  private async show(index: number): Promise<void> {
    this.heading = index;
    const before = this.shown.peek();
    const events = this.eventsAt(index);
    const dwell = this.playing.peek() && events.length > 0 && new Promise((done) => setTimeout(done, DWELL));
    const playing = index === before.index + 1 && this.adapter.animator.play(before.view, events);
    const [view] = await Promise.all([this.viewAt(index), playing]);
    batch(() => {
      this.adapter.animator.reset();
      this.shown.value = { index, view };
    });
    await dwell;
  }

  async viewAt(index: number): Promise<BaseView> {
    if (this.views.size > VIEWS_KEPT) this.views.clear();
    const view = this.views.get(index) ?? (await this.fetchView(index));
    this.views.set(index, view);
    return view;
  }

  /** An outage is shown for as long as it lasts, and then the replay goes on. */
  private async fetchView(index: number): Promise<BaseView> {
    const again = (error: unknown) => {
      this.failure.value = error;
      return isTemporary(error);
    };
    const view = await persist(() => viewOf(this.seat, this.steps[index]), { again, wanted: () => !this.closed });
    this.failure.value = null;
    return view;
  }
}

async function viewOf(seat: Seat, step?: TimelineStep): Promise<BaseView> {
  return (await seat.request(`/view?seq=${step?.seq ?? 0}`)).view;
}

export async function openReplay(id: string): Promise<ReplayController> {
  let seat = anySeat(id);
  let game = await seat.whole();
  goToOwnPage(id, game.rules);
  const rules = gameFor(game.scenario.rules);
  if (!rules) throw new Error(`no screen for ${game.scenario.rules}`);
  // Two players at one screen must not read each other's secrets here.
  if (!game.view.result && (await secretsBetween(seatsOf(id), game)).keepsSecrets) {
    seat = new Seat(id);
    game = await seat.whole();
  }
  const { steps } = await seat.request("/timeline");
  const [events, opening, makeAdapter] = await Promise.all([
    seat.events(-1, Number.POSITIVE_INFINITY),
    viewOf(seat),
    rules.replay(),
  ]);
  const { scenario } = game;
  return new ReplayController({ seat, game, steps, events: afterUndos([], events), opening }, (pace) =>
    makeAdapter(scenario, pace),
  );
}
