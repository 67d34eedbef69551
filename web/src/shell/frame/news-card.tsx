import "./news-card.css";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { announce } from "../../base/announcer";
import { t } from "../../base/messages";
import type { LogEntry } from "../../game-api/log-entry";
import type { BaseScenario } from "../../protocol";
import { useRoomForNewsCard } from "../layout";
import { TurnEntries } from "../log";

interface NewsCardProps {
  title: string;
  help?: ComponentChildren;
  /** Told oldest first. */
  log?: { scenario: BaseScenario; entries: LogEntry[] };
  /** Its buttons. */
  children: ComponentChildren;
}

function Entries({ scenario, entries }: NonNullable<NewsCardProps["log"]>) {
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
export function NewsCard({ title, help, log, children }: NewsCardProps) {
  useRoomForNewsCard();
  useEffect(() => announce(title), [title]);
  return (
    <section class="news-card card" aria-label={title}>
      <h2>{title}</h2>
      {help && <p class="muted">{help}</p>}
      {log && log.entries.length > 0 && <Entries {...log} />}
      <div class="row">{children}</div>
    </section>
  );
}
