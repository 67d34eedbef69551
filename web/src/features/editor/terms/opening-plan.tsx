// The tasks with which the computer opens the battle: their list, and the form of one.
import { listOf, t } from "../../../base/messages";
import {
  asList,
  asNumber,
  asString,
  asTable,
  asTables,
  asWord,
  type Path,
  type TomlTable,
} from "../../../client/scenarios/document";
import { asWords, isCommand } from "../../../client/scenarios/troops";
import type { EditorContext } from "../../../game-api/editor";
import type { TaskKind } from "../../../protocol";
import { sideName } from "../../../shell/flag";
import { AddButton, Item } from "../controls";
import { useEditor } from "../editor-context";
import { CheckField, NumberField, Section, SelectField } from "../fields";
import { idOfObjective, LATEST_TURN } from "./event-parts";
import { FormHead } from "./form-head";
import { isFull } from "./lists";
import { TroopPicker } from "./troop-picker";
import { objectiveChoices, say, troopName } from "./words";

const KINDS: TaskKind[] = ["take", "hold", "screen", "reserve", "draw-off"];

const needsObjective = (kind: string): boolean => kind === "take" || kind === "screen";

function taskSentence(editor: EditorContext, table: TomlTable): string {
  const kind = asWord(table.task, KINDS);
  const objective =
    objectiveChoices(editor).find(([id]) => id === table.objective)?.[1] ?? asString(table.objective, "?");
  const isPlaced = kind !== "draw-off" && (table.objective !== undefined || needsObjective(kind));
  const [from, until] = [asNumber(table.from, 1), asNumber(table.until)];
  const span = until ? "plan.between" : from > 1 && "plan.from";
  const parts = [
    isPlaced ? t(`advice.aim.${kind}`, { objective }) : t(`advice.aim.${kind}.here`),
    span && say(editor, span, { turn: from, until }),
    table.main_effort === true && say(editor, "plan.as-main"),
  ];
  return say(editor, "plan.sentence", {
    commands: listOf(asWords(table.command).map((id) => troopName(editor, id))) || "?",
    task: parts.filter(Boolean).join(", "),
  });
}

const isPlanned = ({ draft }: EditorContext, id: string, from: unknown): boolean =>
  asTables(draft.get(["plan"])).some((one) => asWords(one.command).includes(id) && (one.from ?? 1) === (from ?? 1));

/** It starts sound: for a command that has no task yet or, if all have, for a later turn. */
function addTask(editor: EditorContext, side: string): Path | null {
  const commands = editor.troops.value.filter((troop) => troop.side === side && isCommand(troop)).map(({ id }) => id);
  const free = commands.find((id) => !isPlanned(editor, id, 1));
  const latest = Math.max(...asTables(editor.draft.get(["plan"])).map(({ from }) => asNumber(from, 1)));
  const task = { command: [free ?? commands[0]], task: "hold", ...(!free && { from: latest + 1 }) };
  return editor.draft.append(["plan"], task);
}

export function PlanList() {
  const editor = useEditor();
  const { draft, about, troops } = editor;
  return (
    <Section title={say(editor, "plan")}>
      <p>{say(editor, "plan.help")}</p>
      {asList(draft.get(["plan"])).length > 0 && (
        <div class="wide editor-events">
          {asTables(draft.get(["plan"])).map((table, index) => (
            <Item key={index} path={["plan", index]}>
              <b>{index + 1}</b>
              <span>{taskSentence(editor, table)}</span>
            </Item>
          ))}
        </div>
      )}
      <div class="wide editor-adders">
        {about.value.sides.map(({ id }) => (
          <AddButton
            key={id}
            disabled={isFull(editor, "plan") || !troops.value.some((troop) => troop.side === id && isCommand(troop))}
            onClick={() => editor.select(addTask(editor, id))}
          >
            {say(editor, "plan.add", { side: sideName(about.value, id) })}
          </AddButton>
        ))}
      </div>
    </Section>
  );
}

export function PlanForm({ path }: { path: Path }) {
  const editor = useEditor();
  const { draft, troops } = editor;
  const table = asTable(draft.get(path));
  const kind = asWord(table.task, KINDS);
  const side = troops.value.find(({ id }) => id === asWords(table.command)[0])?.side;
  const objectives = objectiveChoices(editor);
  const setObjective = (index: number): void =>
    draft.set([...path, "objective"], index < 0 ? undefined : idOfObjective(editor, index));
  const chooseKind = (chosen: string): void =>
    draft.together(() => {
      draft.set([...path, "task"], chosen);
      if (chosen === "draw-off") setObjective(-1);
      else if (needsObjective(chosen) && table.objective === undefined) setObjective(0);
    });
  return (
    <>
      <FormHead title={say(editor, "plan")} sentence={taskSentence(editor, table)} />
      <Section>
        <TroopPicker
          path={[...path, "command"]}
          label={say(editor, "plan.commands")}
          offered={(troop) => isCommand(troop) && troop.side === (side ?? troop.side)}
        />
        <SelectField
          wide
          path={[...path, "task"]}
          label={say(editor, "plan.task")}
          help={t(`advice.task.${kind}.help`)}
          choices={KINDS.filter((one) => objectives.length > 0 || !needsObjective(one)).map((one) => [
            one,
            t(`advice.task.${one}`),
          ])}
          onChange={chooseKind}
        />
        {(kind !== "draw-off" || table.objective !== undefined) && (
          <SelectField
            wide
            path={[...path, "objective"]}
            label={say(editor, "plan.objective")}
            choices={needsObjective(kind) ? objectives : [["", t("advice.where-it-is")], ...objectives]}
            onChange={(chosen) => draft.together(() => setObjective(objectives.findIndex(([id]) => id === chosen)))}
          />
        )}
        <NumberField path={[...path, "from"]} label={say(editor, "part.turn")} min={1} max={LATEST_TURN} fallback={1} />
        <NumberField
          path={[...path, "until"]}
          label={say(editor, "part.until")}
          min={1}
          max={LATEST_TURN}
          fallback=""
        />
        <CheckField path={[...path, "main_effort"]} label={say(editor, "plan.main")} />
      </Section>
    </>
  );
}
