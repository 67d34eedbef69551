// What can be done to the selection, and the keys that do it.

import { announce } from "../../base/announcer";
import { keyName } from "../../base/keyboard";
import { t } from "../../base/messages";
import { asTable, type Path, type TomlTable, withoutComments } from "../../client/scenarios/document";
import type { EditorContext, GameEditor } from "../../game-api/editor";
import type { PointerInput } from "./pointer-input";

/** It outlasts a scenario, so that a piece can be carried to another of the same game. */
let clipboard: { game: GameEditor; list: Path; item: TomlTable } | null = null;

function selected({ game, draft }: EditorContext): typeof clipboard {
  const path = draft.selection.peek();
  return path && { game, list: path.slice(0, -1), item: withoutComments(asTable(draft.get(path))) };
}

function paste(editor: EditorContext, what: typeof clipboard, atPointer: boolean): void {
  if (what?.game !== editor.game) return;
  editor.draft.together(() => {
    const path = editor.parts.paste(what.list, what.item, atPointer ? editor.pointer.peek() : null);
    if (path) editor.select(path);
  });
}

export const duplicate = (editor: EditorContext): void => paste(editor, selected(editor), false);

export function remove({ draft, parts }: EditorContext): void {
  const path = draft.selection.peek();
  if (!path) return;
  const before = draft.document.peek();
  draft.together(() => parts.remove(path));
  if (draft.document.peek() === before) return;
  draft.selection.value = null;
  announce(t("workshop.deleted"));
}

function copy(editor: EditorContext): void {
  clipboard = selected(editor) ?? clipboard;
}

const WITH_CONTROL: Record<string, (editor: EditorContext, shift: boolean) => void> = {
  z: ({ draft }, shift) => (shift ? draft.redo() : draft.undo()),
  y: ({ draft }) => draft.redo(),
  c: copy,
  x: (editor) => {
    copy(editor);
    remove(editor);
  },
  v: (editor) => paste(editor, clipboard, true),
  d: duplicate,
};

const TYPED_IN = "textarea, select, input:not([type=radio], [type=checkbox], [type=range], [type=color], [type=file])";

/** Whether the key was one of the workshop's. */
export function runShortcut(editor: EditorContext, input: PointerInput, event: KeyboardEvent): boolean {
  const target = event.target as HTMLElement;
  const key = keyName(event);
  const control = event.ctrlKey || event.metaKey;
  // A field is bound to the draft, so its own undo would fight ours; but not one that holds its text until Enter.
  if (target.matches(TYPED_IN) && !(control && "zy".includes(key) && !target.matches("[data-typing]"))) {
    if (key === "escape") document.querySelector<HTMLElement>(".map-view")?.focus();
    return false;
  }
  if (key === "escape" && input.cancel()) return true;
  if (editor.tool.peek()?.keyDown?.(event)) return true;
  if (control) {
    if (key === "c" && getSelection()?.isCollapsed === false) return false;
    WITH_CONTROL[key]?.(editor, event.shiftKey);
    return key in WITH_CONTROL;
  }
  const tool = event.altKey ? undefined : editor.tools.find((one) => one.key === key);
  if (tool) {
    editor.pick(tool.id);
    announce(t(tool.name));
  } else if (key === "escape" && editor.tool.peek() !== editor.tools[0]) editor.pick();
  else if (key === "escape") editor.select(null);
  else if (key === "delete" || key === "backspace") remove(editor);
  else return false;
  return true;
}
