// One event: when it happens, what happens then, and who knows of it.
import { useRef, useState } from "preact/hooks";
import { Icon, icons } from "../../../base/icon";
import { asString, asTable, asTables, type Path, type TomlTable } from "../../../client/scenarios/document";
import { asWords } from "../../../client/scenarios/troops";
import type { EditorContext } from "../../../game-api/editor";
import { sideName } from "../../../shell/flag";
import { Glyph, glyphs } from "../controls";
import { useEditor } from "../editor-context";
import { IdField, NumberField, Section, SelectField } from "../fields";
import { CONDITIONS, EFFECTS, type Part } from "./event-parts";
import { eventSentence } from "./event-words";
import { FormHead } from "./form-head";
import { say } from "./words";

interface PartsProps {
  event: Path;
  /** The table that has their keys. */
  table: Path;
  parts: Part[];
  /** The message that offers another. */
  adding: string;
  /** Shown though they are empty. */
  opened?: string[];
}

/** The parts that the event has, and a menu of the others. */
function Parts({ event, table, parts, adding, opened = [] }: PartsProps) {
  const editor = useEditor();
  const { draft } = editor;
  const isGiven = ({ keys }: Part): boolean => keys.some((key) => draft.get([...table, key]) !== undefined);
  // A part that is emptied while it is being filled in must not vanish.
  const open = useRef(new Set(opened)).current;
  const [, redraw] = useState({});
  for (const part of parts) if (!part.start && isGiven(part)) open.add(part.keys[0]);
  const shown = parts.filter((part) => isGiven(part) || (open.has(part.keys[0]) && !part.barred?.(editor, event)));
  const add = (name: string): void => {
    const start = parts.find(({ keys }) => keys[0] === name)?.start;
    if (start) draft.together(() => draft.set([...table, name], start(editor, event)));
    else redraw(open.add(name) && {});
    requestAnimationFrame(() =>
      document.querySelector<HTMLElement>(`.editor-part [name^="${[...table, name].join(".")}"]`)?.focus(),
    );
  };
  const remove = ({ keys }: Part): void =>
    draft.together(() => {
      open.delete(keys[0]);
      redraw({});
      for (const key of keys) draft.set([...table, key], undefined);
      if (!draft.get([...event, "sky"]) && !draft.get([...event, "numbers"])) draft.set([...event, "lasts"], undefined);
    });
  const others = parts.filter((part) => !shown.includes(part));
  return (
    <>
      {shown.map((part) => (
        <div key={part.keys[0]} class="wide editor-part">
          <part.Fields path={event} />
          <button
            type="button"
            class="icon-button"
            aria-label={say(editor, "take-out", { name: say(editor, `add.${part.keys[0]}`) })}
            onClick={() => remove(part)}
          >
            <Icon name="close" size={15} />
          </button>
        </div>
      ))}
      {others.length > 0 && (
        <div class="wide editor-field editor-more">
          <select aria-label={say(editor, adding)} value="" onChange={({ currentTarget }) => add(currentTarget.value)}>
            <option value="">+ {say(editor, adding)}</option>
            {others.map(({ keys: [name], barred }) => {
              const why = barred?.(editor, event);
              return (
                <option key={name} value={name} disabled={Boolean(why)}>
                  {say(editor, `add.${name}`)}
                  {why && ` (${say(editor, `barred.${why}`)})`}
                </option>
              );
            })}
          </select>
        </div>
      )}
    </>
  );
}

function KnownTo({ path }: { path: Path }) {
  const editor = useEditor();
  const about = editor.about.value;
  const { arrive, recall, sky, numbers, known_to } = asTable(editor.draft.get(path));
  const moved = editor.troops.value.filter(({ id }) => [...asWords(arrive), ...asWords(recall)].includes(id));
  const isPlain = Boolean(sky ?? numbers);
  const sides = about.sides.filter(({ id }) => id === known_to || (!isPlain && moved.every(({ side }) => side === id)));
  return (
    <SelectField
      path={[...path, "known_to"]}
      label={say(editor, "known")}
      help={say(editor, sides.length === 0 ? "known.plain" : "known.help")}
      wide
      choices={[
        ["", say(editor, "known.all")],
        ...sides.map(({ id }) => [id, say(editor, "only", { side: sideName(about, id) })] as const),
      ]}
    />
  );
}

/** Changes places with the event before or after it, unless one of them follows the other. */
function MoveButton({ editor, index, by }: { editor: EditorContext; index: number; by: -1 | 1 }) {
  const { draft } = editor;
  const events = asTables(draft.get(["event"]));
  const at = Math.min(index, index + by);
  const [first, second]: (TomlTable | undefined)[] = [events[at], events[at + 1]];
  const label = say(editor, by < 0 ? "event.earlier" : "event.later");
  const move = (): void =>
    draft.together(() => {
      draft.set(["event"], [...events.slice(0, at), second, first, ...events.slice(at + 2)]);
      editor.select(["event", index + by]);
    });
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      disabled={!first || !second || asTable(second.when).after === asString(first.id)}
      onClick={move}
    >
      <Glyph path={by < 0 ? icons.up : glyphs.down} />
    </button>
  );
}

export function EventForm({ path }: { path: Path }) {
  const editor = useEditor();
  const event = asTable(editor.draft.get(path));
  const index = Number(path[1]);
  return (
    <>
      <FormHead title={say(editor, "event.numbered", { number: index + 1 })} sentence={eventSentence(editor, event)} />
      <Section title={say(editor, "when")}>
        <Parts event={path} table={[...path, "when"]} parts={CONDITIONS} adding="add.condition" />
      </Section>
      <Section title={say(editor, "then")}>
        <Parts
          event={path}
          table={path}
          parts={EFFECTS}
          adding="add.effect"
          opened={event.sky ? ["numbers", "message"] : ["message"]}
        />
        {(event.sky ?? event.numbers ?? event.lasts) !== undefined && (
          <NumberField
            path={[...path, "lasts"]}
            label={say(editor, "lasts")}
            min={1}
            max={9999}
            fallback={say(editor, "lasts.for-good")}
          />
        )}
      </Section>
      <Section>
        <KnownTo path={path} />
        <IdField path={path} />
        <div class="editor-event-order">
          <MoveButton editor={editor} index={index} by={-1} />
          <MoveButton editor={editor} index={index} by={1} />
        </div>
      </Section>
    </>
  );
}
