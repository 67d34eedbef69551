// The lists that both games share.

import { asList, asTable, freshId, type Path, type TomlTable } from "../../../client/scenarios/document";
import { asWords, deployingIn, lists, type Troop } from "../../../client/scenarios/troops";
import type { EditorContext } from "../../../game-api/editor";

export const MOST_ITEMS = { event: 50, contingent: 16, zone: 20, terrain: 20, plan: 200 };
export type SharedList = keyof typeof MOST_ITEMS;

export const isFull = ({ draft }: EditorContext, list: SharedList): boolean =>
  asList(draft.get([list])).length >= MOST_ITEMS[list];

/** Adds an item with a new id like `stem`, and returns its path. Null if the list is full. */
export function addItem(editor: EditorContext, list: SharedList, stem: string, item: TomlTable): Path | null {
  const { draft } = editor;
  const { id: _, ...rest } = item;
  return isFull(editor, list) ? null : draft.append([list], { id: freshId(draft.document.peek(), stem), ...rest });
}

/** The troops of the selected event, task or zone, for the map to show. */
export function concernedTroops({ draft, troops }: EditorContext): Troop[] {
  const path = draft.selection.value;
  const item = asTable(path && draft.get(path));
  if (path?.[0] === "zone") return deployingIn(draft.only("event"), troops.value, item);
  if (path?.[0] === "plan") return troops.value.filter((troop) => lists(asWords(item.command), troop));
  const moved = path?.[0] === "event" ? [...asWords(item.arrive), ...asWords(item.recall)] : [];
  return troops.value.filter((troop) => lists(moved, troop));
}
