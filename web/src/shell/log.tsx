import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { announce } from "../base/announcer";
import { rich, t } from "../base/messages";
import type { LogEntry } from "../game-api/log-entry";
import type { About, BaseEvent, BaseScenario, MatchEvent } from "../protocol";
import { Flag, sideName } from "./flag";
import { RuleLink } from "./rule-book/rule-book";
import { clock } from "./top-bar";

export function announceEntry({ text, details }: LogEntry): void {
  announce([text, details.map((detail) => [". ", detail.text])]);
}

/** An entry and how it came out, for the handle of a shut log. */
export function Latest({ entry: { text, details } }: { entry: LogEntry }) {
  return (
    <span class="latest" data-excerpt>
      {t("shell.log")} · {text} {details.length > 0 && <small>{details.at(-1)?.text}</small>}
    </span>
  );
}

const MATCH_EVENTS = ["undo", "resign", "verdict", "ask-take-back", "decline-take-back", "accept-take-back"];

/** One that any game may have. */
export const isMatchEvent = (event: BaseEvent): event is MatchEvent => MATCH_EVENTS.includes(event.type);

export const matchEventInWords = (about: About, { type, side }: MatchEvent): ComponentChild =>
  rich(`shell.log.${type}`, { side: sideName(about, side), drawn: String(!side) });

function LogItem({ about, entry }: { about: About; entry: LogEntry }) {
  return (
    <li>
      <span class="log-flag">{entry.side && <Flag about={about} side={entry.side} width={16} />}</span>
      <p>
        <span>{entry.text}</span>
        <RuleLink rule={entry.rule} />
      </p>
      {entry.details.map(({ text, rule }, line) => (
        <p key={line} class="detail">
          <span>{text}</span>
          {rule && rule !== entry.rule && <RuleLink rule={rule} />}
        </p>
      ))}
    </li>
  );
}

/** Those of the entries that belong to one turn. */
export function TurnEntries({ about, entries, turn }: { about: About; entries: LogEntry[]; turn: number }) {
  return (
    <ol class="plain">
      {entries
        .filter((entry) => entry.turn === turn)
        .map((entry) => (
          <LogItem key={entry.key} about={about} entry={entry} />
        ))}
    </ol>
  );
}

const PAGE = 40;

/** Takes the entries oldest first. */
export function Log({ scenario, entries }: { scenario: BaseScenario; entries: LogEntry[] }) {
  const [length, setLength] = useState(PAGE);
  const shown = entries.slice(-length).reverse();
  const turns = [...new Set(shown.map((entry) => entry.turn))];
  return (
    <section class="log" aria-label={t("shell.log")}>
      {turns.length === 0 && <h2 class="eyebrow">{t("shell.log")}</h2>}
      {turns.length === 0 && <p class="muted">{t("shell.log.empty")}</p>}
      {turns.map((turn, index) => (
        <div key={turn}>
          <h2 class="eyebrow">
            {index === 0 && `${t("shell.log")} · `}
            {t(`${scenario.rules}.turn`, { turn })}
            <span>{index === 0 ? t("shell.log.newest") : clock(scenario.about, turn)}</span>
          </h2>
          <TurnEntries about={scenario.about} entries={shown} turn={turn} />
        </div>
      ))}
      {entries.length > length && (
        <button type="button" class="button" onClick={() => setLength(length + 5 * PAGE)}>
          {t("shell.log.earlier")}
        </button>
      )}
    </section>
  );
}
