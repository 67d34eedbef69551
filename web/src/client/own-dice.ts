// An action that waits for the players' own dice. The server holds it, with the rolls already given.
import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Bound, Needs } from "../protocol";
import { note, notesOn } from "./notes";

export interface DiceRequest {
  needs: Needs;
  action: string;
  /** Those already given for this action. */
  given: number[];
  /** The faces tapped so far for this roll. */
  entered: Signal<number[]>;
  /** Null puts the request aside. The action stays bound. */
  answer(dice: number[] | null): void;
}

const rollOf = (bound: Bound | null): string => (bound ? `${bound.action}: ${bound.dice}: ${bound.needs?.count}` : "");

export class OwnDice {
  readonly bound = signal<Bound | null>(null);
  readonly aside = signal(false);
  private readonly entered = signal<number[]>([]);

  readonly request = computed((): DiceRequest | null => {
    const bound = this.bound.value;
    if (!bound?.needs || this.aside.value) return null;
    const answer = (dice: number[] | null) => {
      if (dice) this.send(bound.action, [...bound.dice, ...dice]);
      else this.aside.value = true;
    };
    return { needs: bound.needs, action: bound.action, given: bound.dice, entered: this.entered, answer };
  });

  constructor(
    game: string,
    bound: Bound | null,
    private readonly send: (action: string, dice: number[]) => void,
  ) {
    this.bind(bound);
    const { entered } = notesOn(game);
    if (entered?.roll === rollOf(bound)) this.entered.value = entered.faces;
    this.entered.subscribe((faces) =>
      note(game, { entered: faces.length > 0 ? { roll: rollOf(this.bound.peek()), faces } : undefined }),
    );
  }

  /** The same news may come both as a reply and through the socket. */
  bind(bound: Bound | null): void {
    if (rollOf(bound) === rollOf(this.bound.peek())) return;
    batch(() => {
      this.bound.value = bound;
      this.aside.value = false;
      this.entered.value = [];
    });
  }
}
