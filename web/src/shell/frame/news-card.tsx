import "../../features/online/online.css";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { announce } from "../../base/announcer";
import { t } from "../../base/messages";
import type { BaseScenario } from "../../protocol";
import { useRoomForBulletin } from "../layout";
import { type LogEntry, TurnEntries } from "../log";

/** The log's entries for what has happened after a seq. */
export type Teller = (since: number) => LogEntry[];

interface BulletinProps {
  title: string;
  help?: ComponentChildren;
  /** Told oldest first. */
  story?: { scenario: BaseScenario; entries: LogEntry[] };
  /** Its buttons. */
  children: ComponentChildren;
}

function Story({ scenario, entries }: NonNullable<BulletinProps["story"]>) {
  const turns = [...new Set(entries.map(({ turn }) => turn))];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must reach it.
    <div class="log" tabIndex={0}>
      {turns.map((turn) => (
        <div key={turn}>
          {turns.length > 1 && <h3 class="eyebrow">{t(`${scenario.rules}.turn`, { turn })}</h3>}
          <TurnEntries about={scenario.about} entries={entries} turn={turn} />
        </div>
      ))}
    </div>
  );
}

/** News that lies over a corner of the board, which can still be looked at and played. */
export function Bulletin({ title, help, story, children }: BulletinProps) {
  useRoomForBulletin();
  useEffect(() => announce(title), [title]);
  return (
    <section class="bulletin card" aria-label={title}>
      <h2>{title}</h2>
      {help && <p class="muted">{help}</p>}
      {story && story.entries.length > 0 && <Story {...story} />}
      <div class="row">{children}</div>
    </section>
  );
}
