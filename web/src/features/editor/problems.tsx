// What the validator finds, each leading to where it can be mended.

import { Icon } from "../../base/icon";
import { local, t } from "../../base/messages";
import { asString, asTable, asText, type Path } from "../../client/scenarios/document";
import type { EditorContext, PanelName } from "../../game-api/editor";
import type { Problem } from "../../protocol";
import { ProblemText } from "../../shell/problem-text";
import { useEditor } from "./editor-context";

export const isError = ({ severity }: Problem): boolean => severity === "error";

function panelOf({ game }: EditorContext, [key, , part]: Path): PanelName {
  if (key === game.groundKey || key === "terrain") return "map";
  if (key === "contingent" || key === "zone") return "forces";
  if (key === "event" || key === "plan") return "events";
  if (key === "side") return part === "spent_at" || part === "quits_at" ? "rules" : "battle";
  return ["giving_way", "victory", ...game.ruleKeys].includes(String(key)) ? "rules" : "battle";
}

/** The control for a path, for a part of it, or for the value that it is a part of. */
function fieldFor(path: Path): HTMLElement | undefined {
  const name = `${path.join(".")}.`;
  return [...document.querySelectorAll<HTMLInputElement>(".editor-forms [name]")].find(
    (field) => name.startsWith(`${field.name}.`) || field.name.startsWith(name),
  );
}

/** Whether the editor has a place for it. If not, as with an unknown key, it can be mended only in the text. */
async function goToProblem(editor: EditorContext, problem: Problem): Promise<boolean> {
  const { parts, camera, panel, pointer } = editor;
  const [owner, point] = [parts.selectable(problem.path), parts.locate(problem)];
  // What a side as a whole can lack is troops.
  const troops = problem.path[0] === "side" && problem.path.length === 2;
  if (troops) {
    panel.value = "forces";
    editor.pick("unit");
    return true;
  }
  if (owner) editor.select(owner);
  else panel.value = panelOf(editor, problem.path);
  if (point) {
    camera.centreOn(point);
    pointer.value = point;
  }
  await new Promise(requestAnimationFrame);
  // What is wrong with a piece as a whole is where it stands.
  const place = owner?.length === problem.path.length ? fieldFor([...owner, "at"]) : undefined;
  const field = place ?? (problem.path.length > 0 ? fieldFor(problem.path) : undefined);
  for (let fold = field?.closest("details"); fold; fold = fold.parentElement?.closest("details")) fold.open = true;
  field?.focus();
  return Boolean(field ?? problem.hex ?? problem.at);
}

interface ProblemsProps {
  open: boolean;
  onToggle(open: boolean): void;
  onText(line: number): void;
}

export function Problems({ open, onToggle, onText }: ProblemsProps) {
  const editor = useEditor();
  const problems = editor.problems.value;
  const errors = problems.filter(isError);
  const warnings = problems.filter((problem) => !isError(problem));
  if (problems.length === 0) {
    return (
      <p class="editor-problems sound">
        {editor.checked.value && <Icon name="check" size={16} />}
        {t(editor.checked.value ? "workshop.sound" : "workshop.checking")}
      </p>
    );
  }
  return (
    <details
      class={`editor-problems ${errors.length > 0 ? "error" : "warning"}`}
      open={open}
      onToggle={(event) => onToggle(event.currentTarget.open)}
    >
      <summary>
        <Icon name="warning" size={16} />
        {t("workshop.problems", { errors: errors.length, warnings: warnings.length })}
        <Icon name="up" size={16} />
      </summary>
      <ul class="plain">
        {[...errors, ...warnings].map((problem, index) => (
          <li key={index} class={problem.severity}>
            <button type="button" onClick={async () => (await goToProblem(editor, problem)) || onText(problem.line)}>
              <b>{ownerOf(editor, problem)}</b>
              <ProblemText problem={problem} />
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}

/** The name of the piece or side that a problem is about, unless its message has just that. */
function ownerOf({ draft }: EditorContext, { path, message }: Problem): string {
  const { id, name } = asTable(path.length > 1 && draft.get(path.slice(0, 2)));
  const words = local(asText(name, asString(id)));
  return words && !message.toLowerCase().includes(`\`${words.toLowerCase()}\``) ? `${words}: ` : "";
}

/** The problems of a file, by line. */
export function FileProblems({ problems, onLine }: { problems: Problem[]; onLine?(line: number): void }) {
  return (
    <ul class="plain editor-file-problems">
      {problems.map(({ line, ...problem }, index) => (
        <li key={index} class={problem.severity === "error" ? "note danger" : "note"}>
          {line > 0 &&
            (onLine ? (
              <button type="button" class="link" onClick={() => onLine(line)}>
                {t("workshop.line", { line })}
              </button>
            ) : (
              <b>{t("workshop.line", { line })}</b>
            ))}{" "}
          <ProblemText problem={problem} />
        </li>
      ))}
    </ul>
  );
}
