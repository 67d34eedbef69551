// What the designer is told, and asked, when his work cannot be saved as it is.

import { Dialog } from "../../base/dialog";
import { t } from "../../base/messages";
import { reachable } from "../../client/connection";
import { useAttempt } from "../../shell/attempt";
import { problemText } from "../../shell/problem-text";
import { createCopy, openInEditor } from "./files";
import { closeProject } from "./project";
import type { Saver } from "./saver";

export function SaveProblems({ saver }: { saver: Saver }) {
  const state = saver.state.value;
  const { handler, note } = useAttempt();
  const keepCopy = (
    <button
      type="button"
      class="button primary"
      onClick={handler(async () => {
        const id = await createCopy(saver.contents);
        closeProject(saver.key.id);
        openInEditor(id);
      })}
    >
      {t("workshop.save.copy")}
    </button>
  );
  if (state.is === "conflict") {
    return (
      <Dialog title={t("workshop.conflict")}>
        <div class="stack">
          <p>{t(state.merged ? "workshop.conflict.help.merged" : "workshop.conflict.help")}</p>
          {keepCopy}
          {(["mine", "theirs"] as const).map((keep) => (
            <button key={keep} type="button" class="button" onClick={() => saver.settle(keep)}>
              {t(`workshop.conflict.${keep}`)}
            </button>
          ))}
          {note}
        </div>
      </Dialog>
    );
  }
  if (state.is === "waiting" || (state.is !== "refused" && !reachable.value)) {
    return (
      <p class="note" role="alert">
        {t(state.is === "waiting" && !state.secured ? "workshop.save.waiting.open" : "workshop.save.waiting.help")}
      </p>
    );
  }
  if (state.is !== "refused") return null;
  const gone = [403, 404].includes(state.error.status);
  const reason = problemText({ ...state.error.reply, message: state.error.message });
  return (
    <div class="note danger row" role="alert">
      {gone ? t("workshop.save.gone") : t("workshop.save.refused.help", { reason })}
      {gone && keepCopy}
      {note}
    </div>
  );
}
