import { useState } from "preact/hooks";
import { t } from "../../../base/messages";
import { EntryText } from "./log-entries";
import type { Umpire } from "./words";

const PAGE = 40;

/** Newest first. An entry that was taken back stays, and is marked. */
export function Log({ session }: { session: Umpire }) {
  const [shown, setShown] = useState(PAGE);
  const entries = session.events.value.filter((entry) => entry.number);
  const withdrawn = new Map(entries.map((entry) => [entry.withdraws, entry]));
  return (
    <>
      <h2 class="eyebrow">
        {t("shell.log")} · {t("shell.log.newest")}
      </h2>
      {entries.length === 0 && <p class="muted">{t("umpire.log.empty")}</p>}
      <ol class="plain entries">
        {entries
          .slice(-shown)
          .reverse()
          .map((entry) => {
            const by = withdrawn.get(entry.number);
            return (
              <li key={entry.number} class={`${entry.type === "next" ? "step" : ""} ${by ? "withdrawn" : ""}`}>
                <small class="muted">{entry.number}</small>
                <div>
                  <EntryText scenario={session.scenario} entry={entry} />
                  {by && (
                    <span class="state">
                      {t("umpire.withdrawn", { struck: by.type === "strike", number: by.number })}
                    </span>
                  )}
                </div>
              </li>
            );
          })}
      </ol>
      {entries.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + 5 * PAGE)}>
          {t("shell.log.earlier")}
        </button>
      )}
    </>
  );
}
