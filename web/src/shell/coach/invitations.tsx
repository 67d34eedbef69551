// The ways into a lesson, and on from it to a real battle.
import "./lesson.css";
import type { ComponentChildren } from "preact";
import { Icon } from "../../base/icon";
import { linkTo } from "../../base/links";
import { rich, t } from "../../base/messages";
import { startGame } from "../../client/saved-games";
import type { Session } from "../../client/session";
import { gameFor } from "../../game-api/registry";
import type { Listing, NewGame } from "../../protocol";
import { useAttempt } from "../attempt";
import { GameThumbnail } from "../game-thumbnail";

export const isLessonScenario = ({ id, scenario }: Listing): boolean =>
  gameFor(scenario.rules)?.lesson?.scenario === id;

/** A lesson is written for the first side, alone at the screen and against the computer. */
export function isLesson({ name, scenario, side, hotSeat, distant }: Session): boolean {
  if (hotSeat || distant.peek()) return false;
  return name === gameFor(scenario.rules)?.lesson?.scenario && side.peek() === scenario.about.sides[0].id;
}

function Start({ game, children }: { game: NewGame; children: ComponentChildren }) {
  const attempt = useAttempt();
  const start = attempt.handler(async () => {
    location.hash = linkTo.game(await startGame(game));
  });
  return (
    <>
      <button type="button" class="button primary" onClick={start}>
        {children} <Icon name="advance" />
      </button>
      {attempt.note}
    </>
  );
}

/** For the start page. Its words are "RULES-lesson.offer", with ".text" and ".start". */
export function LessonOffer({ listing: { id, scenario } }: { listing: Listing }) {
  const { rules } = scenario;
  return (
    <section class="lesson-offer card">
      <span class="lesson-map" aria-hidden="true">
        <GameThumbnail scenario={scenario} />
      </span>
      <div>
        <h2>{t(`${rules}-lesson.offer`)}</h2>
        <p>{t(`${rules}-lesson.offer.text`)}</p>
      </div>
      <Start game={{ scenario: id, players: ["human", gameFor(rules)?.lesson?.opponent ?? "passive"] }}>
        {t(`${rules}-lesson.offer.start`)}
      </Start>
    </section>
  );
}

/** For the end screen of a lesson. Its words are "RULES-lesson.sequel", with ".start". */
export function Sequel({ session }: { session: Session }) {
  const { rules } = session.scenario;
  const scenario = gameFor(rules)?.lesson?.sequel;
  if (!scenario || !isLesson(session)) return null;
  return (
    <div class="lesson-sequel">
      <p>{rich(`${rules}-lesson.sequel`, { won: String(session.view.value.result === session.side.value) })}</p>
      <Start game={{ scenario, players: ["human", "lieutenant"] }}>{t(`${rules}-lesson.sequel.start`)}</Start>
    </div>
  );
}
