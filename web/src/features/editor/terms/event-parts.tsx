// The conditions and the effects that an event may have, each with its fields.

import type { ComponentType } from "preact";
import { languages, percent } from "../../../base/messages";
import { asNumber, asString, asTables, freshId, isTable, type Path } from "../../../client/scenarios/document";
import { renamed } from "../../../client/scenarios/references";
import { awaitedBy, isCommand, type Troop } from "../../../client/scenarios/troops";
import type { EditorContext } from "../../../game-api/editor";
import { clock } from "../../../shell/top-bar";
import { useEditor } from "../editor-context";
import { Field, NumberField, SelectField, SideField } from "../fields";
import { PLAIN, withWords } from "../texts";
import { SKIES } from "./event-words";
import { TroopOptions, TroopPicker } from "./troop-picker";
import { objectiveChoices, say } from "./words";

export const LATEST_TURN = 9999;
const MOST_WITH_NUMBERS = 5;

type Props = { path: Path };

export interface Part {
  /** The keys that it stands for, of which the first is its name. */
  keys: [string, ...string[]];
  /** They are given the event's path. */
  Fields: ComponentType<Props>;
  /** Its first value. With none, it only shows its fields. */
  start?(editor: EditorContext, event: Path): unknown;
  /** The message that says why it cannot be added. */
  barred?(editor: EditorContext, event: Path): string | false;
}

function TurnField({ path, name }: Props & { name: "turn" | "until" }) {
  const editor = useEditor();
  const { draft } = editor;
  const key = [...path, "when", name];
  const [hours, minutes] = asString(draft.get(["starts_at"]))
    .split(":")
    .map(Number);
  const about = {
    ...editor.about.value,
    starts_at: hours !== undefined && minutes !== undefined ? hours * 60 + minutes : null,
    minutes_per_turn: asNumber(draft.get(["minutes_per_turn"])),
  };
  const time = about.minutes_per_turn > 0 ? clock(about, asNumber(draft.get(key), 1)) : null;
  return (
    <NumberField path={key} label={say(editor, `part.${name}`)} aside={time ?? undefined} min={1} max={LATEST_TURN} />
  );
}

/** An objective with no id is given one, so that it can move and still be named. */
export function idOfObjective({ draft, game }: EditorContext, index: number): unknown {
  const path = ["objective", index];
  if (draft.get([...path, "id"]) === undefined)
    draft.change((document) => renamed(game.naming, document, path, freshId(document, "objective")));
  return draft.get([...path, "id"]);
}

function Taken({ path }: Props) {
  const editor = useEditor();
  const [key, choices] = [[...path, "when", "taken"], objectiveChoices(editor)];
  const choose = (chosen: string): void =>
    editor.draft.together(() =>
      editor.draft.set(
        key,
        idOfObjective(
          editor,
          choices.findIndex(([id]) => id === chosen),
        ),
      ),
    );
  return (
    <>
      <SelectField path={key} label={say(editor, "part.taken")} choices={choices} onChange={choose} />
      <SideField path={[...path, "when", "by"]} label={say(editor, "part.by")} none={say(editor, "part.by.any")} />
    </>
  );
}

function Spent({ path }: Props) {
  const editor = useEditor();
  const key = [...path, "when", "spent"];
  return (
    <Field path={key} label={say(editor, "part.spent")} kind="wide">
      {(control) => (
        <select
          {...control}
          value={asString(editor.draft.get(key))}
          onChange={(event) => editor.draft.set(key, event.currentTarget.value)}
        >
          <TroopOptions offered={isCommand} />
        </select>
      )}
    </Field>
  );
}

/** An event may follow a secret only if it is as secret. */
function earlierEvents({ draft }: EditorContext, path: Path): [string, string][] {
  const knownTo = draft.get([...path, "known_to"]);
  return asTables(draft.get(["event"]))
    .slice(0, Number(path[1]))
    .flatMap(({ id, known_to }, index): [string, string][] =>
      (known_to ?? knownTo) === knownTo ? [[asString(id), `${index + 1} · ${id}`]] : [],
    );
}

function After({ path }: Props) {
  const editor = useEditor();
  return (
    <SelectField
      path={[...path, "when", "after"]}
      label={say(editor, "part.after")}
      wide
      choices={earlierEvents(editor, path)}
    />
  );
}

function Die({ path }: Props) {
  const editor = useEditor();
  const key = [...path, "when", "die"];
  return (
    <SelectField
      path={key}
      label={say(editor, "part.die")}
      wide
      choices={[2, 3, 4, 5, 6].map((die) => [
        String(die),
        say(editor, "part.die.choice", { die, chance: percent((7 - die) / 6) }),
      ])}
      onChange={(die) => editor.draft.set(key, Number(die))}
    />
  );
}

export const CONDITIONS: Part[] = [
  { keys: ["turn"], Fields: (props) => <TurnField {...props} name="turn" />, start: () => 2 },
  {
    keys: ["until"],
    Fields: (props) => <TurnField {...props} name="until" />,
    start: ({ draft }, path) =>
      Math.max(asNumber(draft.get(["turns"]), 1), asNumber(draft.get([...path, "when", "turn"]))),
  },
  {
    keys: ["taken", "by"],
    Fields: Taken,
    start: (editor) => idOfObjective(editor, 0),
    barred: (editor) => objectiveChoices(editor).length === 0 && "no-objective",
  },
  {
    keys: ["spent"],
    Fields: Spent,
    start: ({ troops }) => troops.peek().find(isCommand)?.id,
    barred: ({ troops }) => !troops.value.some(isCommand) && "no-command",
  },
  {
    keys: ["after"],
    Fields: After,
    start: (editor, path) => earlierEvents(editor, path).at(-1)?.[0],
    barred: (editor, path) => earlierEvents(editor, path).length === 0 && "no-event",
  },
  { keys: ["die"], Fields: Die, start: () => 4 },
];

function Troops({ path, name }: Props & { name: "arrive" | "recall" }) {
  const editor = useEditor();
  const { draft, troops } = editor;
  const knownTo = draft.get([...path, "known_to"]);
  const elsewhere = troops.value.filter((troop) => ![-1, path[1]].includes(awaitedBy(draft.only("event"), troop)));
  const isFree = (troop: Troop): boolean => !elsewhere.some((one) => one === troop || one.command === troop.id);
  return (
    <TroopPicker
      path={[...path, name]}
      label={say(editor, `part.${name}`)}
      help={say(editor, `part.${name}.help`)}
      offered={(troop) =>
        (knownTo ?? troop.side) === troop.side && (name === "arrive" ? isFree(troop) : isCommand(troop))
      }
    />
  );
}

function SkyField({ path }: Props) {
  const editor = useEditor();
  return (
    <SelectField
      path={[...path, "sky"]}
      label={say(editor, "part.sky")}
      help={say(editor, "part.sky.help")}
      wide
      choices={SKIES.map((sky) => [sky, say(editor, `sky.${sky}`)])}
    />
  );
}

function Numbers({ path }: Props) {
  const editor = useEditor();
  return (
    <Field path={[...path, "numbers"]} label={say(editor, "part.numbers")} kind="wide editor-event-numbers">
      {({ id }) => (
        <fieldset id={id} aria-label={say(editor, "part.numbers")}>
          <editor.parts.Numbers root={[...path, "numbers"]} />
        </fieldset>
      )}
    </Field>
  );
}

/** It is short, so all its languages show at once. */
function Message({ path }: Props) {
  const editor = useEditor();
  const { draft } = editor;
  const key = [...path, "message"];
  const text = draft.get(key);
  return (
    <Field path={key} label={say(editor, "part.message")} kind="wide">
      {({ id, name, ...control }) =>
        Object.entries(languages).map(([code, language], index) => (
          <input
            key={code}
            {...control}
            id={index === 0 ? id : undefined}
            name={`${name}.${code}`}
            type="text"
            autocomplete="off"
            lang={code}
            placeholder={language}
            aria-label={`${say(editor, "part.message")}, ${language}`}
            value={asString(isTable(text) ? text[code] : code === PLAIN && text)}
            onInput={(event) => draft.set(key, withWords(text, code, event.currentTarget.value), `${name}.${code}`)}
            onBlur={() => draft.end()}
          />
        ))
      }
    </Field>
  );
}

const isSecret = ({ draft }: EditorContext, path: Path): "secret" | false =>
  draft.get([...path, "known_to"]) !== undefined && "secret";

export const EFFECTS: Part[] = [
  { keys: ["arrive"], Fields: (props) => <Troops {...props} name="arrive" /> },
  { keys: ["recall"], Fields: (props) => <Troops {...props} name="recall" /> },
  { keys: ["sky"], Fields: SkyField, start: () => "rain", barred: isSecret },
  {
    keys: ["numbers"],
    Fields: Numbers,
    barred: (editor, path) =>
      isSecret(editor, path) ||
      (asTables(editor.draft.get(["event"])).filter(({ numbers }) => numbers).length >= MOST_WITH_NUMBERS && "numbers"),
  },
  { keys: ["message"], Fields: Message },
];
