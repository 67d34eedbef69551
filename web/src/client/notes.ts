// What this browser remembers of one game from page to page, beside its seats.
import { isLasting, readStored, stored } from "../base/stored";
import type { ActionRequest, SideId } from "../protocol";

/** An action that the server has yet to answer. */
export interface Unsent {
  side: SideId;
  request: ActionRequest;
  /** The table's `restored` when it was chosen. */
  restored: number | null;
}

export interface Notes {
  unsent?: Unsent;
  /** Gestures wait behind a request, and would go with the page. */
  queued?: true;
  /** Something that the player did was never played, and he has yet to be told. */
  lost?: true;
  /** The page was reloaded because the server had gone back, and the player has yet to be told. */
  rewound?: true;
  /** The faces tapped for a roll of the players' own dice. */
  entered?: { roll: string; faces: number[] };
  /** By side or by the number of a seat, the private notes that the server has yet to get. */
  jotted?: Record<string, string>;
  /** The figure of each piece of news when the player last put it away. */
  read?: Record<string, number>;
}

const NAME = "notes";
const notes = stored<Record<string, Notes>>(NAME, {});

export const notesOn = (game: string): Notes => notes.value[game] ?? {};

/** `undefined` removes a note, and null all of the game's. */
export function note(game: string, change: Notes | null): void {
  const { [game]: before = {}, ...others } = readStored(NAME, notes.peek());
  const after = JSON.stringify(change ? { ...before, ...change } : {});
  if (after !== JSON.stringify(before))
    notes.value = after === "{}" ? others : { ...others, [game]: JSON.parse(after) };
}

/** Whether a note would be there after a reload. */
export const notesLast = (): boolean => isLasting(NAME);

export function markRead(game: string, news: string, figure: number): void {
  note(game, { read: { ...notesOn(game).read, [news]: figure } });
}
