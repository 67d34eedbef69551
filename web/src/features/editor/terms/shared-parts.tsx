// Adds what both games share to a game's own parts of the editor.
import type { ComponentType } from "preact";
import {
  asNumber,
  asString,
  asTables,
  asWord,
  type Path,
  setIn,
  type TomlTable,
} from "../../../client/scenarios/document";
import { asWords } from "../../../client/scenarios/troops";
import type { EditorContext, EditorParts } from "../../../game-api/editor";
import { useEditor } from "../editor-context";
import { ContingentForm, ContingentList } from "./contingents";
import { LOOKS } from "./drawn-terms";
import { Ending } from "./ending";
import { EventForm } from "./event-form";
import { addItem, isFull } from "./lists";
import { PlanForm } from "./opening-plan";
import { TerrainForm, TerrainList } from "./own-terrain";
import { EdgeMarks, ExitMarks } from "./ways-out";
import { say } from "./words";
import { ZoneList, Zones } from "./zones";

/** These have no place on the map. A zone has, so each game selects and edits its own. */
const FORMS: Record<string, ComponentType<{ path: Path }>> = {
  event: EventForm,
  plan: PlanForm,
  contingent: ContingentForm,
  terrain: TerrainForm,
};

const isShared = ([list]: Path): boolean => Object.hasOwn(FORMS, String(list));

function addCopy(editor: EditorContext, list: Path, item: TomlTable): Path | null {
  const stem = asString(item.id, String(list[0]));
  if (list[0] === "contingent") return addItem(editor, "contingent", stem, item);
  if (list[0] === "plan") {
    // A command has one task at a time, so the copy follows the original.
    const { until, ...rest } = item;
    const from = asNumber(until, asNumber(item.from, 1)) + 1;
    return isFull(editor, "plan") ? null : editor.draft.append(["plan"], { ...rest, from });
  }
  if (list[0] === "event") {
    // Troops wait for one event only.
    const awaited = asTables(editor.draft.get(["event"])).flatMap(({ arrive }) => asWords(arrive));
    const arrive = asWords(item.arrive).filter((id) => !awaited.includes(id));
    return addItem(editor, "event", stem, item.arrive ? { ...item, arrive } : item);
  }
  const keys = editor.parts.terrain.keys(editor.draft.document.peek(), asWord(item.look, LOOKS), item);
  return keys && addItem(editor, "terrain", stem, { ...item, ...keys });
}

/** Past this many rows, what follows the armies is far out of sight. */
const MANY_TROOPS = 16;

function Shortcuts() {
  const editor = useEditor();
  if (editor.troops.value.length < MANY_TROOPS) return null;
  return (
    <div class="editor-shortcuts">
      {["contingents", "zones"].map((list) => (
        <button
          key={list}
          type="button"
          class="link"
          onClick={() => document.getElementById(`editor-${list}`)?.scrollIntoView()}
        >
          {say(editor, list)}
        </button>
      ))}
    </div>
  );
}

export function withSharedParts(editor: EditorContext, own: EditorParts): EditorParts {
  const followed =
    (First: ComponentType, ...rest: ComponentType[]) =>
    () => (
      <>
        {[First, ...rest].map((Part, index) => (
          <Part key={index} />
        ))}
      </>
    );
  const removeShared = (path: Path): void =>
    editor.draft.change((document) =>
      setIn(path[0] === "terrain" ? own.terrain.erased(document, path) : document, path, undefined),
    );
  return {
    ...own,
    Pieces: followed(Zones, EdgeMarks, own.Pieces, ExitMarks),
    Forces: followed(Shortcuts, own.Forces, ContingentList, ZoneList),
    Map: followed(TerrainList, own.Map),
    Rules: followed(Ending, own.Rules),
    Inspector: ({ path }) => {
      const Form = FORMS[String(path[0])] ?? own.Inspector;
      return <Form path={path} />;
    },
    locate(what) {
      const [list, , key] = what.path;
      if (list === "side" && key === "exits") return own.exits.pointOf(editor.draft.get(what.path.slice(0, 4)));
      return isShared(what.path) ? null : own.locate(what);
    },
    selectable: (path) => (isShared(path) && typeof path[1] === "number" ? path.slice(0, 2) : own.selectable(path)),
    remove: (path) => (isShared(path) ? removeShared(path) : own.remove(path)),
    paste: (list, item, at) => (isShared(list) ? addCopy(editor, list, item) : own.paste(list, item, at)),
  };
}
