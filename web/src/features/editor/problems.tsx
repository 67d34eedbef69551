// What the validator finds, each leading to where it can be mended.

import { Icon } from "../../base/icon";
import { local, t } from "../../base/messages";
import type { Problem } from "../../client/scenarios/api";
import { asString, asTable, asText, type Path } from "../../client/scenarios/document";
import { ProblemText } from "../../shell/problem-text";
import { type Bench, type Panel, useBench } from "./editor-context";

export const isError = ({ severity }: Problem): boolean => severity === "error";

function panelOf({ game }: Bench, [key]: Path): Panel {
  if (key === game.groundKey) return "map";
  return ["options", "house", "battle_rules", "tables"].includes(String(key)) ? "rules" : "battle";
}

/** The control for a path, for a part of it, or for the value that it is a part of. */
function fieldFor(path: Path): HTMLElement | undefined {
  const name = `${path.join(".")}.`;
  return [...document.querySelectorAll<HTMLInputElement>(".ws-forms [name]")].find(
    (field) => name.startsWith(`${field.name}.`) || field.name.startsWith(name),
  );
}

/** Whether the editor has a place for it. If not, as with an unknown key, it can be mended only in the text. */
async function lead(bench: Bench, problem: Problem): Promise<boolean> {
  const { editing, camera, panel, pointer } = bench;
  const [owner, point] = [editing.selectable(problem.path), editing.locate(problem)];
  // What a side as a whole can lack is troops.
  const troops = problem.path[0] === "side" && problem.path.length === 2;
  if (troops) {
    panel.value = "forces";
    bench.pick("unit");
    return true;
  }
  if (owner) bench.select(owner);
  else panel.value = panelOf(bench, problem.path);
  if (point) {
    camera.centreOn(point);
    pointer.value = point;
  }
  await new Promise(requestAnimationFrame);
  const field = problem.path.length > 0 ? fieldFor(problem.path) : undefined;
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
  const bench = useBench();
  const problems = bench.problems.value;
  const errors = problems.filter(isError);
  const warnings = problems.filter((problem) => !isError(problem));
  if (problems.length === 0) {
    return (
      <p class="ws-problems sound">
        {bench.checked.value && <Icon name="check" size={16} />}
        {t(bench.checked.value ? "workshop.sound" : "workshop.checking")}
      </p>
    );
  }
  return (
    <details
      class={`ws-problems ${errors.length > 0 ? "error" : "warning"}`}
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
            <button type="button" onClick={async () => (await lead(bench, problem)) || onText(problem.line)}>
              <b>{ownerOf(bench, problem)}</b>
              <ProblemText problem={problem} />
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}

/** The name of the piece or side that a problem is about, unless its message has just that. */
function ownerOf({ draft }: Bench, { path, message }: Problem): string {
  const { id, name } = asTable(path.length > 1 && draft.get(path.slice(0, 2)));
  const words = local(asText(name, asString(id)));
  return words && !message.toLowerCase().includes(`\`${words.toLowerCase()}\``) ? `${words}: ` : "";
}

/** The problems of a file, by line. */
export function FileProblems({ problems, onLine }: { problems: Problem[]; onLine?(line: number): void }) {
  return (
    <ul class="plain ws-file-problems">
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
