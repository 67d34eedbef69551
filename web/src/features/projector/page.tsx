// A spectator's view for the club's projector: large, with nothing to press, and following the action.
import "../../shell/shell.css";
import "./projector.css";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { boxAround, type Point } from "../../base/geometry";
import { t } from "../../base/messages";
import { Pace } from "../../base/motion";
import { useTitle } from "../../base/title";
import type { Session } from "../../client/session";
import { gameFor } from "../../game-api/registry";
import type { ReplayAdapter } from "../../game-api/replay-adapter";
import type { TaskField } from "../../game-api/task-field";
import type { BaseEvent, BaseScenario } from "../../protocol";
import { Gone } from "../../shell/connection-notices";
import { Flag, sideName } from "../../shell/flag";
import { Pending, useLoaded } from "../../shell/loading";
import { openGame, sessionAt } from "../../shell/open-game";
import { resultText } from "../../shell/result";
import { SeatChips } from "../../shell/team/seat-chips";
import { battleTitle, clock } from "../../shell/top-bar";

const LINES = 7;
/** Of the ground on which both armies stand. It is the margin round the action, so the view never closes in too far. */
const MARGIN = 0.2;

/** Shows the units that these events speak of, or with no events all of them. */
function follow(field: TaskField, events?: BaseEvent[]): void {
  const units = field.scenario.terms?.commands.flatMap((command) => command.units) ?? [];
  const placesOf = (ids: string[]): Point[] => ids.flatMap((id) => field.unitAt(id) ?? []);
  const told = JSON.stringify(events ?? units);
  const action = placesOf(units.filter((id) => told.includes(`"${id}"`)));
  if (action.length === 0) return;
  const all = boxAround([...placesOf(units), ...field.objectives.map(({ at }) => at)]);
  const margin = Math.max(all.width, all.height) * (action.length > units.length / 2 ? MARGIN / 2 : MARGIN);
  field.camera.fitBox(boxAround(action, margin));
}

function Header({ session }: { session: Session }) {
  const { about, rules, turns } = session.scenario;
  const { turn, score } = session.view.value;
  return (
    <header>
      <h1>{battleTitle(about)}</h1>
      <p>
        <b>{t(`${rules}.turn`, { turn })}</b> {t("shell.of", { last: Math.max(turns, turn) })}{" "}
        <b>{clock(about, turn)}</b>
      </p>
      {about.sides.map(({ id }) => (
        <p key={id} class="projector-score">
          <Flag about={about} side={id} width={42} /> {sideName(about, id)} <b>{score[id]}</b>
        </p>
      ))}
    </header>
  );
}

function Projector({ session, make }: { session: Session; make(scenario: BaseScenario, pace: Pace): ReplayAdapter }) {
  const { scenario, participants } = session;
  const adapter = useMemo(() => make(scenario, new Pace(() => session.hurry.peek())), [session]);
  const field = useRef<TaskField | null>(null);
  useLayoutEffect(() => {
    session.animate = ({ events }) => {
      if (field.current) follow(field.current, events);
      return adapter.animator.play(session.view.peek(), events);
    };
    return () => adapter.animator.reset();
  }, [adapter]);
  const view = session.view.value;
  // Going to the full screen changes the size, and the camera must first have finished with that.
  useEffect(
    () => field.current?.camera.size.subscribe(() => queueMicrotask(() => field.current && follow(field.current))),
    [view.turn, view.result],
  );
  useTitle(t("online.projector"), battleTitle(scenario.about));
  const keepField = (shown: TaskField) => {
    field.current = shown;
    return null;
  };
  const entries = adapter
    .entries([...session.events.value, ...adapter.animator.playedSince(view)])
    .slice(-LINES)
    .reverse();
  const note = !session.connected.value
    ? t("shell.offline")
    : !participants.table.value.started && t("team.projector.waiting");
  return (
    <main class="projector">
      <Header session={session} />
      <div class="board-area">{adapter.board(view, keepField)}</div>
      <ol class="plain" aria-label={t("shell.log")}>
        {entries.length === 0 && <li class="muted">{t("team.projector.quiet")}</li>}
        {entries.map(({ key, side, text }) => (
          <li key={key}>
            {side && <Flag about={scenario.about} side={side} width={24} />} {text}
          </li>
        ))}
      </ol>
      <footer>
        {view.result ? <b>{resultText(scenario.about, view)}</b> : note || <SeatChips session={session} />}
      </footer>
      <Gone session={session} />
    </main>
  );
}

export function ProjectorPage({ id }: { id: string }) {
  const [reading, setReading] = useState(0);
  const loaded = useLoaded(async () => {
    const opened = await openGame(id, true);
    const make = await gameFor(opened.game.rules)?.replay();
    return { make, wasStarted: opened.game.table.started, session: await sessionAt(opened) };
  }, [id, reading]);
  const { session, make, wasStarted } = loaded.value ?? {};
  useEffect(() => () => session?.close(), [session]);
  // The opening is rolled afresh when a game that waits begins.
  const hasBegun = !wasStarted && session?.participants.table.value.started;
  useEffect(() => {
    if (hasBegun) setReading(reading + 1);
  }, [hasBegun]);
  return session && make ? <Projector key={session.known.value} {...{ session, make }} /> : <Pending of={loaded} />;
}
