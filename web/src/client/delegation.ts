// The commands that the side shown has handed to the computer, and the player's changes to them.
import { computed, type Signal, signal } from "@preact/signals";
import type { Delegated, DelegationChange, Task, Terms } from "../protocol";

export const NOTHING_DELEGATED: Delegated = { tasks: [], kept: [] };

/** As the host will make it. */
function changed({ tasks, kept }: Delegated, change: DelegationChange): Delegated {
  const given = (change.tasks ?? []).map((task) => ({ objective: null, main_effort: false, ...task }));
  const ended = [...(change.take_back ?? []), ...given.map(({ command }) => command)];
  return {
    tasks: [...tasks.filter(({ command }) => !ended.includes(command)), ...given],
    kept: [...kept.filter((id) => !change.released?.includes(id)), ...(change.kept ?? [])],
  };
}

export class Delegation {
  /** The command at which the list of tasks is open: "" for its head, and null while it is shut. */
  readonly editing = signal<string | null>(null);
  /** The task whose objective is being picked on the map. */
  readonly picking = signal<Task | null>(null);
  /** The units that this page has handed over, or given a new task, and that have yet to act on it. */
  readonly fresh = signal<ReadonlySet<string>>(new Set());
  readonly failure = signal<unknown>(null);
  /** Changes show at once, and go to the host one after another. */
  readonly unsent = signal<DelegationChange[]>([]);
  /** The player has finished changing the tasks and the host has them, so the computer may act on them. */
  readonly settled = computed(
    () => this.editing.value === null && !this.picking.value && this.unsent.value.length === 0,
  );
  private readonly shown = computed(() => this.unsent.value.reduce(changed, this.given.value));
  private sending: Promise<unknown> = Promise.resolve();

  /** `sender` gives the way to send a change for the seat that is shown now. */
  constructor(
    private readonly given: Signal<Delegated>,
    private readonly terms: () => Terms | undefined,
    private readonly sender: () => (change: DelegationChange) => Promise<void>,
  ) {}

  get tasks(): Task[] {
    return this.shown.value.tasks;
  }

  taskOf(command: string | null | undefined): Task | undefined {
    return this.tasks.find((task) => task.command === command);
  }

  unitsOf(command: string): string[] {
    return this.terms()?.commands.find(({ id }) => id === command)?.units ?? [];
  }

  /** The units of a delegated command that the player still moves himself. */
  keptOf(command: string): string[] {
    return this.unitsOf(command).filter((id) => this.shown.value.kept.includes(id));
  }

  /** Whether the computer acts for this unit. */
  has(unit: string): boolean {
    const { tasks, kept } = this.shown.value;
    return !kept.includes(unit) && tasks.some(({ command }) => this.unitsOf(command).includes(unit));
  }

  give(task: Task): void {
    this.change({ tasks: [task] }, this.unitsOf(task.command));
  }

  takeBack(commands: string[]): void {
    this.change({ take_back: commands, released: commands.flatMap((command) => this.keptOf(command)) });
  }

  keep(unit: string, kept: boolean): void {
    this.change(kept ? { kept: [unit] } : { released: [unit] }, kept ? [] : [unit]);
  }

  private change(change: DelegationChange, handedOver: string[] = []): void {
    const send = this.sender();
    this.failure.value = null;
    this.unsent.value = [...this.unsent.peek(), change];
    this.fresh.value = new Set([...this.fresh.peek(), ...handedOver]);
    this.sending = this.sending
      .then(() => send(change))
      .catch((error) => {
        this.failure.value = error;
      })
      .finally(() => {
        this.unsent.value = this.unsent.peek().filter((one) => one !== change);
      });
  }
}
