// The scenario as its file, for whatever is quicker to type than to click, or has no field.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../base/dialog";
import { t } from "../../base/messages";
import { readScenario } from "../../client/scenarios/api";
import { rulesOf } from "../../client/scenarios/document";
import type { Problem } from "../../protocol";
import { ErrorNote, useAttempt } from "../../shell/attempt";
import { useLoaded } from "../../shell/loading";
import { FileProblems } from "./problems";
import type { Project } from "./project";

function showLine(area: HTMLTextAreaElement | null, line: number): void {
  if (!area || line < 1) return;
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  area.scrollTop = ((line - 1) / lines.length) * area.scrollHeight - area.clientHeight / 3;
}

export function TextDialog({ project, line, onClose }: { project: Project; line: number; onClose(): void }) {
  const { draft } = project.editor;
  useLayoutEffect(() => draft.hold(), [draft]);
  const loaded = useLoaded(() => project.check(), [project]);
  const area = useRef<HTMLTextAreaElement>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const [faults, setFaults] = useState<Problem[] | null>(null);
  const [otherGame, setOtherGame] = useState(false);
  const { handler, note } = useAttempt();
  useLayoutEffect(() => showLine(area.current, line), [loaded.value]);
  const apply = handler(async () => {
    if (typed === null) return onClose();
    const { document, problems } = await readScenario(new Blob([typed]));
    // It was cancelled while the server read it.
    if (!area.current) return;
    setFaults(problems);
    setOtherGame(Boolean(document) && rulesOf(document ?? {}) !== rulesOf(draft.document.peek()));
    if (!document || rulesOf(document) !== rulesOf(draft.document.peek())) return;
    draft.selection.value = null;
    draft.replace({ document });
    onClose();
  });
  return (
    // Once something is typed, a stray Escape or click must not throw it away.
    <Dialog kind="wide editor-text" title={t("workshop.text")} onClose={typed === null ? onClose : undefined}>
      <form class="stack" onSubmit={apply}>
        {loaded.error !== undefined && <ErrorNote error={loaded.error} />}
        <textarea
          ref={area}
          aria-label={t("workshop.text")}
          wrap="off"
          spellcheck={false}
          readOnly={!loaded.value}
          value={typed ?? loaded.value?.text ?? ""}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        {otherGame && <p class="note danger">{t("workshop.text.other-game")}</p>}
        <FileProblems problems={faults ?? loaded.value?.problems ?? []} onLine={(one) => showLine(area.current, one)} />
        {note}
        <div class="row">
          <button type="submit" class="button primary">
            {t("workshop.apply")}
          </button>
          <button type="button" class="button" onClick={onClose}>
            {t("workshop.cancel")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
