// The player's side of the board: what is selected and pointed at, and what a click then does.
import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import { isSecondPress, justPressed } from "../../../base/presses";
import type { Session } from "../../../client/session";
import type { Reason, Why } from "../../../protocol";
import type { Animator } from "../board/animator";
import { hexOf, type Roster, unitsOwing } from "../board/roster";
import type { GameEvent, Moves, Odds, Scenario, View } from "../protocol";
import { type Action, isAttack, offeredAs, offeredIn } from "./actions";
import { Deputy } from "./deputy";
import { type Option, optionsAt, pieceAt, questionsAt, readyPieces, type Situation, type Spot } from "./options";

export type CaricatSession = Session<Scenario, View, GameEvent>;
export type Device = "mouse" | "touch" | "keyboard";

/** These are never done by the first click on their spot. */
const DELIBERATE = ["order", "leave"];

const sameSpot = (a: Spot | null, b: Spot | null) => a?.hex === b?.hex && a?.leader === b?.leader;

const onlyDone = (view: View) => view.phase !== "deploy" && view.actions.join() === "done" && !view.can_undo;

export class Controller {
  readonly roster: Roster;
  readonly deputy: Deputy;
  readonly device = signal<Device>("mouse");
  /** Under the mouse or the keyboard's cursor. */
  readonly pointed = signal<Spot | null>(null);
  /** Clicked or tapped, where that did not act at once: its choices and refusals stay open. */
  readonly pinned = signal<Spot | null>(null);
  /** A leader or unit pointed at outside the board. */
  readonly noticed = signal<string | null>(null);
  /** The action whose button has the pointer or the focus. */
  readonly favoured = signal<string | null>(null);
  readonly hint = signal<(Action & { reason?: Reason }) | null>(null);
  /** A hint has been asked for, and has yet to come. */
  readonly consulting = signal(false);
  /** Owed moves are being made for the player. */
  readonly delegating = signal(false);
  private readonly picked = signal<{ view: View; piece?: string } | null>(null);
  private readonly answers = new WeakMap<View, Map<string, Signal<unknown>>>();

  readonly active = computed(
    () => this.session.canAct.value && !this.delegating.value && !this.deputy.working.value && !this.deputy.due.value,
  );
  /** Only `done` can be said, and saying it would sweep away nothing that the player has yet to read or answer. */
  private readonly forced = computed(() => {
    const { view, events, missed } = this.session;
    const rewound = events.value.at(-1)?.type.endsWith("-take-back");
    return onlyDone(view.value) && !rewound && missed.value === null;
  });
  /** The battle is going on without the player, or his last press is still settling. */
  readonly busy = computed(
    () => !this.session.view.value.result && (!this.active.value || this.forced.value || justPressed.value),
  );
  private readonly actions = computed(() => offeredIn(this.session.view.value));
  /** None while an action is on its way. */
  readonly offered = computed(() => (this.active.value ? this.actions.value : []));
  private readonly able = computed(() =>
    readyPieces({ roster: this.roster, view: this.session.view.value, offered: this.actions.value }).filter((id) =>
      this.session.commands(id),
    ),
  );
  readonly ready = computed(() => (this.active.value ? this.able.value : []));
  /** The piece whose turn it is in this view: the player's pick, or else the most pressing. None presses in a deployment. */
  readonly current = computed(() => {
    const [view, { view: then, piece = null } = {}] = [this.session.view.value, this.picked.value ?? undefined];
    // What team-mates deploy meanwhile leaves his pick alone.
    const isUnmoved = then && view.team && view.phase === "deploy" && hexOf(then, piece) === hexOf(view, piece);
    const picked = then === view || isUnmoved ? piece : null;
    const pressing = this.session.view.value.phase === "deploy" ? null : this.able.value[0];
    return this.able.value.find((id) => id === picked) ?? pressing ?? null;
  });
  readonly selected = computed(() => (this.active.value ? this.current.value : null));

  readonly moves = computed(() => {
    const piece = this.selected.value;
    const movable = this.offered.value.some((action) => action.verb === "move" && action.piece === piece);
    return movable ? this.ask<Moves>({ cmd: "moves", piece }) : undefined;
  });

  readonly spot = computed(() => this.pinned.value ?? this.pointed.value);
  readonly options = computed(() => (this.spot.value ? optionsAt(this.situation(), this.spot.value) : []));
  /** The one that the board and the odds card show. */
  readonly option = computed((): Option | undefined => {
    const options = this.options.value;
    return options.find(({ action }) => action.text === this.favoured.value) ?? options[0];
  });

  /** Why what the player may have meant at the pinned spot is not allowed. */
  readonly refusals = computed(() => {
    const spot = this.pinned.value;
    const answered = this.options.value.some(({ action }) => !isAttack(action) || action.piece !== this.selected.value);
    if (!spot || !this.active.value || answered) return [];
    return questionsAt(this.situation(), spot, this.session.side.value)
      .map((action) => this.ask<Why>({ cmd: "why", action }))
      .flatMap((why) => (why && !why.allowed ? [why] : []))
      .filter((why, index, all) => all.findIndex((other) => other.error === why.error) === index);
  });

  constructor(
    readonly session: CaricatSession,
    readonly animator: Animator,
  ) {
    this.roster = animator.roster;
    this.deputy = new Deputy(session, this.roster);
  }

  /** Sets going what happens by itself; returns the way to stop it. */
  start(): () => void {
    const { session } = this;
    let tried: View | null = null;
    const stops = [
      this.deputy.start(),
      effect(() => {
        session.view.value;
        untracked(() => this.dismiss());
      }),
      // `done` is said for the player where there is nothing else to say and nothing to take back.
      effect(() => {
        const view = session.view.value;
        if (!session.connected.value) tried = null;
        if (!session.connected.value || !this.active.value || view === tried || !this.forced.value) return;
        tried = view;
        queueMicrotask(() => session.act("done"));
      }),
      effect(() => {
        const wanted = this.wantedInSight();
        untracked(() => this.animator.show(wanted));
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  offers(text: string): boolean {
    return this.offered.value.some((action) => action.text === text);
  }

  odds({ action, next }: Option): Odds | undefined {
    if (next) return this.ask({ cmd: "odds", action: next.text, after: action.text });
    return isAttack(action) ? this.ask({ cmd: "odds", action: action.text }) : undefined;
  }

  /** What the server has yet to say about an option, which must not pass for safe meanwhile. */
  unknownOf(option: Option): "danger" | "odds" | null {
    const { action, route } = option;
    if (action.verb === "move") return !route && this.roster.units.has(action.piece) ? "danger" : null;
    return isAttack(action) && !this.odds(option) ? "odds" : null;
  }

  point(spot: Spot | null, device: Device): void {
    batch(() => {
      this.device.value = device;
      if (!sameSpot(spot, this.pointed.peek())) this.pointed.value = spot;
      if (device === "keyboard") this.pinned.value = null;
    });
  }

  /** A click acts if it can mean only one thing. A finger has no hover, so its first tap shows and its second acts. */
  press(spot: Spot | null, device: Device): void {
    const again = spot !== null && sameSpot(spot, this.pinned.peek());
    const shown = this.option.peek();
    // A double tap may make a move that can be undone. Anything else must have been seen first.
    if (isSecondPress() && !(again && shown?.route?.firers.length === 0)) return;
    this.dismiss();
    this.device.value = device;
    this.pointed.value = device === "touch" ? null : spot;
    if (!spot) return;
    const view = this.session.view.peek();
    if (view.phase === "deploy" && pieceAt(view, spot) === this.selected.peek()) {
      this.pick();
      return;
    }
    const [only, other] = optionsAt(this.situation(), spot);
    const harmless =
      only?.action.verb === "select" ||
      only?.action.verb === "deploy" ||
      this.roster.leaders.has(only?.action.verb === "activate" ? only.action.piece : "");
    const blind = only && !this.session.connected.peek() && this.unknownOf(only) !== null;
    if (again) this.choose(shown?.action.verb === "order" ? undefined : shown?.action);
    else if (only && !other && !blind && !DELIBERATE.includes(only.action.verb) && (device !== "touch" || harmless))
      this.choose(only.action);
    else this.pinned.value = spot;
  }

  choose(action?: Action): void {
    if (!action || !this.active.peek()) return;
    this.dismiss();
    this.pick(action.piece);
    if (action.verb !== "select") this.act(action.text);
  }

  act(text: string): void {
    if (this.active.peek()) this.session.act(text);
  }

  /** The main button. Where that is for a delegated command, the computer does the rest. */
  goOn(text: string): void {
    if (this.active.peek() && this.deputy.duty.peek()) this.deputy.allow();
    else this.act(text);
  }

  pick(piece?: string): void {
    this.picked.value = { view: this.session.view.peek(), piece };
  }

  dismiss(): void {
    batch(() => {
      this.pinned.value = null;
      this.favoured.value = null;
      this.hint.value = null;
      this.noticed.value = null;
    });
  }

  selectNext(): void {
    const ready = this.ready.peek();
    this.dismiss();
    this.pick(ready[(ready.indexOf(this.selected.peek() ?? "") + 1) % ready.length]);
  }

  async makeOwedMoves(): Promise<void> {
    const { session } = this;
    if (!this.active.peek()) return;
    this.delegating.value = true;
    try {
      while (session.canAct.peek() && unitsOwing(session.view.peek(), "move").length > 0) {
        if (!(await session.act((await session.suggest("adjutant")).action))) break;
      }
    } catch (error) {
      session.failure.value = error;
    }
    this.delegating.value = false;
  }

  async askForHint(): Promise<void> {
    const view = this.session.view.peek();
    if (!this.active.peek() || view.phase === "deploy" || this.consulting.peek() || !this.session.mayAdvise.peek())
      return;
    this.consulting.value = true;
    try {
      const advice = await this.session.suggest();
      const action = offeredAs(view, advice.action);
      if (!action || view !== this.session.view.peek()) return;
      const hex = hexOf(view, action.target) ?? (action.hex || hexOf(view, action.piece));
      const leader = !action.hex && this.roster.leaders.has(action.piece) ? action.piece : undefined;
      batch(() => {
        this.hint.value = { ...action, reason: advice.reasons?.find((reason) => reason.action === 0) };
        this.pick(action.piece);
        this.favoured.value = action.text;
        this.pinned.value = hex ? { hex, leader } : null;
      });
      this.animator.show([hex, hexOf(view, action.piece)]);
    } catch (error) {
      this.session.failure.value = error;
    } finally {
      this.consulting.value = false;
    }
  }

  private situation(): Situation {
    const { roster, session, offered, selected, moves } = this;
    return { roster, view: session.view.value, offered: offered.value, selected: selected.value, moves: moves.value };
  }

  private wantedInSight(): (string | null)[] {
    const view = this.session.view.value;
    if (!this.active.value) return [];
    // A mouse deploys on the whole field, where a finger needs it closer.
    if (view.phase === "deploy")
      return this.selected.value && this.device.peek() === "touch" ? [hexOf(view, this.selected.value)] : [];
    if (view.pending) return [view.pending.hex];
    if (view.step === "choose") return [hexOf(view, this.offered.value[0]?.piece ?? null)];
    const selected = this.selected.value;
    const actions = this.roster.units.has(selected ?? "")
      ? this.offered.value.filter(({ piece }) => piece === selected)
      : [];
    return [
      hexOf(view, selected),
      ...actions.filter(({ piece }) => view.units[piece]?.owes).map(({ hex, target }) => hexOf(view, target) ?? hex),
    ];
  }

  /** The answer to a query about the present view: undefined until it comes, and asked for only once. */
  private ask<Reply>(question: { cmd: string } & Record<string, unknown>): Reply | undefined {
    const view = this.session.view.value;
    const answers = this.answers.get(view) ?? new Map<string, Signal<unknown>>();
    this.answers.set(view, answers);
    const key = JSON.stringify(question);
    if (!answers.has(key)) {
      const answer = signal<unknown>(undefined);
      answers.set(key, answer);
      this.session.query(question).then(
        (reply) => {
          answer.value = reply;
        },
        // The session asks again through an outage. After a refusal, the next look does.
        () => answers.delete(key),
      );
    }
    return answers.get(key)?.value as Reply | undefined;
  }
}
