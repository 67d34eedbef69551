// What the player has picked and is pointing at, and the actions that follow from it.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { announce } from "../../../base/announcer";
import { t } from "../../../base/messages";
import { justPressed } from "../../../base/presses";
import type { Session } from "../../../client/session";
import type { Animator } from "../board/animator";
import { type Army, choiceOf, positionOf } from "../board/army";
import type { OwnTerrain } from "../board/ground";
import { lastPeriod } from "../board/keyframes";
import type { GameEvent, MarkerKind, Preview, Scenario, View } from "../protocol";
import { bodyOf, postingsOf } from "./deployment";
import { Deputy } from "./deputy";
import { type Draft, Drafts, markersInWords, type Objection, textOf } from "./drafts";
import { hintFrom, NO_ONE_REASON } from "./hint";
import { type Aim, MOVES, markerAction, type Tool } from "./intent";

export type AiglesSession = Session<Scenario, View, GameEvent>;

export class Controller {
  readonly army: Army;
  readonly deputy: Deputy = new Deputy(this);
  /** One piece of either side, or several of the player's units. */
  readonly selection = signal<string[]>([]);
  readonly tool = signal<Tool | null>(null);
  readonly aim = signal<Aim | null>(null);
  readonly draft = signal<Draft | null>(null);
  /** Of the markers placed so far. */
  readonly preview = signal<Preview | null>(null);
  /** Why the last thing tried could not be done. */
  readonly objections = signal<Objection[]>([]);
  readonly hint = signal<Draft | null>(null);
  /** The scenario's own terrain that is under the pointer, or was last tapped. */
  readonly terrain = signal<OwnTerrain | undefined>(undefined);

  /** The player may give markers now. It holds while one is on its way, since the next waits its turn. */
  readonly active = computed(
    () => this.session.myGo.value && !this.session.curtain.value && !this.animator.animation.value,
  );
  readonly free = computed(() => {
    const { own, phase } = this.session.view.value;
    const { brigades, scenario } = this.army;
    // In the roster's order.
    const ids = new Set([...brigades.flatMap((brigade) => brigade.units), ...scenario.units.map(({ id }) => id)]);
    const isFree = (id: string) => (phase === "deploy" ? own[id] && this.army.deploys(id) : own[id]?.free);
    return [...ids].filter((id) => isFree(id) && this.session.commands(id));
  });
  readonly unmarked = computed(() => this.free.value.filter((id) => !choiceOf(this.session.view.value, id)));
  /** A13: the commander's seat sends the orders, to any unit of its side. */
  readonly sendsOrders = computed(() => this.session.participants.teamSeat.value?.commander ?? true);
  private readonly selectsOwnSide = computed(
    () => this.active.value && this.army.side(this.selection.value[0] ?? "") === this.session.side.value,
  );
  readonly mayOrder = computed(
    () => this.selectsOwnSide.value && this.sendsOrders.value && this.view.phase === "markers",
  );
  /** The selection is the player's own, and he may act. */
  readonly commanding = computed(
    () => this.selectsOwnSide.value && this.selection.value.every((id) => this.session.commands(id)),
  );
  /** Pointing at the table asks for an action. */
  readonly aiming = computed(() => this.commanding.value || (this.mayOrder.value && this.tool.value?.kind === "order"));
  /** One side's go in one phase: nothing chosen in it may leak into the next. */
  readonly go = computed(() => {
    const { turn, phase } = this.session.view.value;
    return [turn, phase, this.session.side.value, this.session.curtain.value].join();
  });

  /** Something is on its way, a press is still settling, or it is someone else's go. */
  readonly busy = computed(
    () =>
      this.session.queued.value > 0 ||
      justPressed.value ||
      this.deputy.due.value ||
      !this.session.settled.value ||
      !(this.active.value || this.view.result),
  );

  /** The view that `preview` was last asked and answered for. */
  private readonly previewedView = signal<View | null>(null);
  private readonly drafting = signal(false);
  /** The table may lack a warning, or show an old one, because the server has yet to answer. */
  readonly unanswered = computed(
    () => this.active.value && !this.deploying && (this.previewedView.value !== this.view || this.drafting.value),
  );

  private readonly drafts: Drafts;
  private queue: Promise<unknown> = Promise.resolve();
  private wanted: (() => Promise<Draft | null>) | null = null;

  constructor(
    readonly session: AiglesSession,
    readonly animator: Animator,
  ) {
    this.army = animator.army;
    this.army.isPlayers = (id) => session.participants.isUmpire || session.commands(id);
    this.drafts = new Drafts(session, animator.army);
  }

  get view(): View {
    return this.session.view.value;
  }

  get deploying(): boolean {
    return this.view.phase === "deploy";
  }

  /** Returns the way to stop. */
  start(): () => void {
    const stops = [
      this.deputy.start(),
      this.go.subscribe(() => untracked(() => this.beginGo())),
      effect(() => {
        const { view } = this;
        const placing =
          this.session.participants.isSeated && !this.session.curtain.value && !view.result && !this.deploying;
        if (placing) this.askForPreview(view);
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      this.animator.reset();
    };
  }

  select(ids: string[]): void {
    batch(() => {
      this.selection.value = ids;
      this.arm(null);
    });
  }

  /** Selects pieces, and brings the first into sight. */
  find(ids: string[]): void {
    this.select(ids);
    const place = positionOf(this.view, ids[0] ?? "");
    // A group is sent far, so the view stays wide.
    if (ids.length > 1) this.animator.show(place);
    else this.animator.closeIn(place);
  }

  /** The next unit that has no marker or, when all have, the next of all. */
  selectNext(step = 1): void {
    const all = step > 0 ? this.free.value : [...this.free.value].reverse();
    const from = all.indexOf(this.selection.value.at(-1) ?? "") + 1;
    const order = [...all.slice(from), ...all.slice(0, from)];
    const next = (step > 0 && order.find((id) => this.unmarked.value.includes(id))) || order[0];
    if (next) this.find([next]);
  }

  /** The units of a unit's brigade that are on the table, and in the same hands. */
  comrades(id: string): string[] {
    const { units, team } = this.view;
    const isComrade = (unit: string) => units[unit]?.presence === "present" && team?.owners[unit] === team?.owners[id];
    return (this.army.brigadeOf(id)?.units ?? [id]).filter(isComrade);
  }

  arm(tool: Tool | null): void {
    batch(() => {
      this.tool.value = tool;
      this.objections.value = [];
      this.point(null);
    });
  }

  dismiss(): void {
    if (this.animator.animation.value) this.animator.stop();
    else if (this.hint.value) this.hint.value = null;
    else if (this.tool.value || this.aim.value) this.arm(null);
    else this.select([]);
  }

  /** Shows what a tap there would do. */
  point(aim: Aim | null): void {
    this.aim.value = aim;
    this.consider(aim && (() => this.resolve(aim)));
  }

  /** Shows what an action would do. */
  weigh(action: string | null): void {
    this.consider(action ? async () => ({ commands: [action], objections: [] }) : null);
  }

  /** A tap on the table. `adding` joins a unit to the selection. */
  press(aim: Aim, adding = false): void {
    const { piece } = aim;
    const selection = this.selection.value;
    const tool = this.tool.value;
    const own = this.army.side(piece ?? "") === this.session.side.value;
    const wantsFriend = tool?.kind === "order" || tool?.kind === "join";
    if (piece && adding && piece in this.view.own && selection.every((id) => id in this.view.own)) {
      this.select(selection.includes(piece) ? selection.filter((id) => id !== piece) : [...selection, piece]);
    } else if (!this.aiming.value) {
      this.find(piece ? [piece] : []);
    } else if (piece && own && !wantsFriend) {
      this.find(selection.join() === piece ? [] : [piece]);
    } else {
      this.commit(aim);
    }
  }

  commit(aim: Aim): void {
    const draft = this.resolve(aim).catch((error) => this.drafts.refused(error));
    this.enqueue(async () => this.carryOut(await draft));
  }

  /** A marker's button. One that needs a place or a target waits for it. */
  choose(kind: MarkerKind): void {
    const { view } = this;
    const units = this.selection.value.filter((id) => view.own[id]?.kinds.includes(kind));
    const [first = this.selection.value[0] ?? ""] = units;
    const refusal = units.length === 0 && view.own[first]?.refused[kind];
    if (refusal) {
      this.arm(refusal.code === "against-order" ? { kind } : null);
      this.object([this.army.refusalInWords(refusal)]);
      return;
    }
    const { targets = [] } = view.own[first] ?? {};
    const marker = choiceOf(view, first);
    const target = targets.length === 1 || kind !== "charge" ? targets[0] : targets.find((id) => id === marker?.target);
    if (kind.endsWith("charge") && units.length === 1 && target && marker?.kind !== kind) {
      this.act(`${kind} ${first} ${target}`);
    } else if (kind === "forced-march" && units.length === 1 && marker?.kind === "advance") {
      this.act(markerAction(first, { ...marker, kind }));
    } else if ([...MOVES, "charge", "turn", "form"].includes(kind)) {
      this.arm(this.tool.value?.kind === kind ? null : { kind });
    } else {
      this.act(
        units.map((id) => `${kind} ${id}`),
        kind === "hold" ? { kind } : null,
      );
    }
  }

  /** Takes one command, or several as one action. `next` is the tool to hold afterwards. */
  act(action: string | string[], next: Tool | null = null): void {
    this.enqueue(() => this.carryOut({ commands: [action].flat(), objections: [] }));
    this.arm(next);
  }

  leave(): void {
    this.act(this.selection.value.flatMap((id) => (this.view.own[id]?.free ? `leave ${id}` : [])));
  }

  /** In the deployment. Quick presses add up, since each starts from where the last left off. */
  turnInPlace(turn: number): void {
    const selection = this.selection.value;
    this.enqueue(async () => {
      const body = bodyOf(postingsOf(this.army, this.view, selection));
      if (body)
        await this.carryOut(await this.drafts.aimed(selection, null, { point: body, facing: body.facing + turn }));
    });
  }

  seal(): void {
    this.select([]);
    this.enqueue(() => this.session.act("done"));
  }

  undo(): void {
    this.enqueue(async () => this.view.can_undo && this.session.act("undo"));
  }

  repeat(units?: string[]): void {
    if (this.deploying) return;
    this.enqueue(async () => this.carryOut(await this.drafts.repeated(units)));
  }

  /** The computer's markers, for the selected units or else for all. */
  askForHint(): void {
    if (!this.session.mayAdvise.value || this.deploying) return;
    this.enqueue(async () => {
      const { commands, reasons } = await this.drafts.hinted();
      const chosen = this.selection.value.filter((id) => this.view.own[id]?.free);
      const wanted = hintFrom(this.army, this.view, commands, chosen);
      const reason = reasons.find(({ piece }) => piece && wanted.some(({ who }) => who === piece)) ?? NO_ONE_REASON;
      this.hint.value = await this.drafts.previewed({
        commands: wanted.map(({ text }) => text),
        objections: [],
        reason,
      });
    });
  }

  review(): void {
    if (!this.animator.animation.value) this.animator.review(this.view, lastPeriod(this.session.events.value));
  }

  private beginGo(): void {
    batch(() => {
      this.preview.value = null;
      this.hint.value = null;
      this.select([]);
      this.animator.straighten();
      if (this.view.phase === "reaction" && this.session.myGo.value && !this.session.curtain.value) this.selectNext();
    });
  }

  private async askForPreview(view: View): Promise<void> {
    const preview = await this.drafts.placed().catch(() => null);
    if (this.session.view.peek() !== view || this.session.curtain.peek()) return;
    batch(() => {
      this.preview.value = preview;
      this.previewedView.value = preview && view;
    });
  }

  /** Quick taps are all carried out, in order. */
  enqueue(task: () => Promise<unknown>): Promise<unknown> {
    const go = this.go.value;
    this.session.queued.value++;
    this.queue = this.queue
      .then(() => go === this.go.value && !this.animator.animation.value && task())
      .catch((error) => {
        this.session.failure.value = error;
      })
      .finally(() => this.session.queued.value--);
    return this.queue;
  }

  private resolve(aim: Aim): Promise<Draft> {
    return this.drafts.aimed(this.selection.value, this.tool.value, aim);
  }

  /** One question is out at a time, and only the latest waits behind it. */
  private async consider(wanted: (() => Promise<Draft | null>) | null): Promise<void> {
    this.wanted = wanted;
    // In an outage the last draft would stand for every place that is pointed at.
    if (!wanted || !this.session.connected.peek()) this.draft.value = null;
    if (this.drafting.peek() || !wanted) return;
    this.drafting.value = true;
    for (let asked = null; this.wanted && asked !== this.wanted; ) {
      asked = this.wanted;
      const draft = await asked()
        .then((one) => one && this.drafts.previewed(one))
        .catch(() => null);
      if (this.wanted !== null) this.draft.value = draft;
    }
    this.drafting.value = false;
  }

  private object(objections: Objection[]): void {
    this.objections.value = objections;
    for (const { text, rule } of objections) announce(`${text} ${rule}`);
  }

  private async carryOut(wanted: Draft): Promise<void> {
    const [tool, selection] = [this.tool.value, this.selection.value];
    const { commands, objections, preview } = await this.drafts.previewed(wanted);
    if (commands.length > 0 && (await this.session.act(textOf(commands)))) {
      const marker = preview?.commands[0]?.marker;
      const awaitsTarget = commands.length === 1 && marker?.kind === "hold" && !marker.target;
      batch(() => {
        this.preview.value = preview ?? null;
        this.hint.value = null;
        // Unless the player has moved on meanwhile.
        if (this.tool.value === tool && this.selection.value === selection) this.arm(awaitsTarget ? tool : null);
      });
      announce((preview && markersInWords(this.army, preview)) || t("aigles.noted"));
    } else this.point(null);
    this.object(objections);
  }
}
