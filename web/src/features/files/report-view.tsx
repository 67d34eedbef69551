// A save or a restore as it goes, and what came of it.

import { listOf, t } from "../../base/messages";
import { KINDS } from "./archive";
import type { Reason } from "./problems";
import { type Line, OUTCOMES, type Outcome, type Report } from "./report";

/** These need the reader's attention, so their lists are open. */
const PRESSING: Outcome[] = ["failed", "later", "different", "elsewhere", "other-test", "linked"];

export function Progress({ report }: { report: Report }) {
  const [done, total] = [report.done.value, report.total.value];
  const words = t("files.progress", { done, total });
  return (
    <>
      <progress value={done} max={total || 1} aria-label={words} />
      <p class="muted">{words}</p>
    </>
  );
}

export function Why({ reason: { text, detail, lang } }: { reason: Reason }) {
  return (
    <>
      {text} {detail && <i lang={lang}>{detail}</i>}
    </>
  );
}

function counted(lines: Line[]): string {
  const counts = KINDS.map((kind) => ({ kind, count: lines.filter((line) => line.kind === kind).length }));
  return listOf(counts.filter(({ count }) => count > 0).map(({ kind, count }) => t(`files.count.${kind}`, { count })));
}

function Group({ outcome, lines }: { outcome: Outcome; lines: Line[] }) {
  const pressing = PRESSING.includes(outcome);
  return (
    <details data-outcome={outcome} open={pressing}>
      <summary>
        <b class={outcome === "failed" ? "bad" : ""}>{t(`files.outcome.${outcome}`, { things: counted(lines) })}</b>
      </summary>
      <p class="muted">{t(`files.outcome.${outcome}.help`)}</p>
      <ul>
        {lines.map(({ kind, name, reason, link }, place) => (
          <li key={place}>
            {t(`files.item.${kind}`, { name })}
            {reason && (
              <small>
                <Why reason={reason} />
              </small>
            )}
            {link && (
              <small>
                <a href={link} target="_blank" rel="noreferrer">
                  {t("files.open-there", { server: link.split("/")[2] })}
                </a>
              </small>
            )}
          </li>
        ))}
      </ul>
    </details>
  );
}

export function Outcomes({ lines }: { lines: Line[] }) {
  const groups = OUTCOMES.map((outcome) => ({ outcome, lines: lines.filter((line) => line.outcome === outcome) }));
  return <>{groups.map((group) => group.lines.length > 0 && <Group key={group.outcome} {...group} />)}</>;
}
