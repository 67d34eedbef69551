// What can be done to the selection, and the keys that do it.

import { announce } from "../../base/announcer";
import { keyName } from "../../base/keyboard";
import { t } from "../../base/messages";
import { asTable, type Path, type Table, withoutComments } from "../../client/scenarios/document";
import type { GameEditor } from "../../game-api/editor";
import type { Bench } from "./editor-context";
import type { Hand } from "./pointer-input";

/** It outlasts a scenario, so that a piece can be carried to another of the same game. */
let clipboard: { game: GameEditor; list: Path; item: Table } | null = null;

function selected({ game, draft }: Bench): typeof clipboard {
  const path = draft.selection.peek();
  return path && { game, list: path.slice(0, -1), item: withoutComments(asTable(draft.get(path))) };
}

function paste(bench: Bench, what: typeof clipboard, atPointer: boolean): void {
  if (what?.game !== bench.game) return;
  bench.draft.together(() => {
    const path = bench.editing.paste(what.list, what.item, atPointer ? bench.pointer.peek() : null);
    if (path) bench.select(path);
  });
}

export const duplicate = (bench: Bench): void => paste(bench, selected(bench), false);

export function remove({ draft, editing }: Bench): void {
  const path = draft.selection.peek();
  if (!path) return;
  const before = draft.document.peek();
  draft.together(() => editing.remove(path));
  if (draft.document.peek() === before) return;
  draft.selection.value = null;
  announce(t("workshop.deleted"));
}

function copy(bench: Bench): void {
  clipboard = selected(bench) ?? clipboard;
}

const WITH_CONTROL: Record<string, (bench: Bench, shift: boolean) => void> = {
  z: ({ draft }, shift) => (shift ? draft.redo() : draft.undo()),
  y: ({ draft }) => draft.redo(),
  c: copy,
  x: (bench) => {
    copy(bench);
    remove(bench);
  },
  v: (bench) => paste(bench, clipboard, true),
  d: duplicate,
};

const TYPED_IN = "textarea, select, input:not([type=radio], [type=checkbox], [type=range], [type=color], [type=file])";

/** Whether the key was one of the workshop's. */
export function obey(bench: Bench, hand: Hand, event: KeyboardEvent): boolean {
  const target = event.target as HTMLElement;
  const key = keyName(event);
  const control = event.ctrlKey || event.metaKey;
  // A field is bound to the draft, so its own undo would fight ours; but not one that holds its text until Enter.
  if (target.matches(TYPED_IN) && !(control && "zy".includes(key) && !target.matches("[data-typing]"))) {
    if (key === "escape") document.querySelector<HTMLElement>(".map-view")?.focus();
    return false;
  }
  if (key === "escape" && hand.cancel()) return true;
  if (bench.tool.peek()?.keyDown?.(event)) return true;
  if (control) {
    if (key === "c" && getSelection()?.isCollapsed === false) return false;
    WITH_CONTROL[key]?.(bench, event.shiftKey);
    return key in WITH_CONTROL;
  }
  const tool = event.altKey ? undefined : bench.tools.find((one) => one.key === key);
  if (tool) {
    bench.pick(tool.id);
    announce(t(tool.name));
  } else if (key === "escape" && bench.tool.peek() !== bench.tools[0]) bench.pick();
  else if (key === "escape") bench.select(null);
  else if (key === "delete" || key === "backspace") remove(bench);
  else return false;
  return true;
}
