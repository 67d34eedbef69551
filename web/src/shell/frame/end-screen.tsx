import type { ComponentChildren } from "preact";
import { Dialog } from "../../base/dialog";
import { linkTo } from "../../base/links";
import { t } from "../../base/messages";
import type { Session } from "../../client/session";
import type { SideId } from "../../protocol";
import { BesideHistory, Story } from "../battle/aftermath";
import { isLesson, Sequel } from "../coach/invitations";
import { Proof } from "../dice-proof";
import { Flag, sideName } from "../flag";
import { resultText } from "../result";
import { useSaving } from "../save-game";
import { RematchButtons, rematchNews } from "./rematch";
import { seatNews } from "./seat-news";

/** One line of the score's explanation. */
export interface ScoreLine {
  label: ComponentChildren;
  points: Record<SideId, number>;
}

interface EndScreenProps {
  session: Session;
  lines: ScoreLine[];
  ending?: ComponentChildren;
  onClose(): void;
}

export function EndScreen({ session, lines, ending, onClose }: EndScreenProps) {
  const { about } = session.scenario;
  const offer = rematchNews(session);
  const saving = useSaving(session.id);
  const view = session.view.value;
  const you = session.hotSeat ? null : session.side.value;
  const verdict = view.result === "draw" ? "draw" : !you ? "over" : view.result === you ? "victory" : "defeat";
  const told = !isLesson(session) && !!view.battle;
  const cells = (points: Record<SideId, number>) => about.sides.map(({ id }) => <td key={id}>{points[id] ?? ""}</td>);
  return (
    <Dialog kind={`end ${verdict} ${told ? "told" : ""}`} title={t(`shell.end.${verdict}`)} onClose={onClose}>
      <div class="stack">
        <p class="end-result">{resultText(about, view)}</p>
        {ending && <p>{ending}</p>}
        <div class="end-account">
          {told && (
            <div class="stack">
              <Story scenario={session.scenario} view={view} events={session.events.value} />
              <BesideHistory scenario={session.scenario} view={view} />
            </div>
          )}
          <table class="score-table">
            <thead>
              <tr>
                <th scope="col" class="eyebrow">
                  {t("shell.score")}
                </th>
                {about.sides.map(({ id }) => (
                  <th key={id} scope="col">
                    <span aria-hidden="true">
                      <Flag about={about} side={id} width={17} />
                    </span>{" "}
                    {sideName(about, id)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {lines.map(({ label, points }, index) => (
                <tr key={index}>
                  <th scope="row">{label}</th>
                  {cells(points)}
                </tr>
              ))}
            </tbody>
            <tfoot>
              <tr>
                <th scope="row">{t("shell.end.total")}</th>
                {cells(view.score)}
              </tr>
            </tfoot>
          </table>
        </div>
        {session.participants.table.value.dice && <Proof session={session} />}
        {seatNews(session).map(({ text }) => (
          <p key={text} class="muted">
            {text}
          </p>
        ))}
        <Sequel session={session} />
        {offer && (
          <p class="note" role="status">
            {offer}
          </p>
        )}
        {saving.note}
        <div class="row end-buttons">
          {session.participants.isSeated && (
            <RematchButtons session={session} kind={isLesson(session) ? "button" : "button primary"} />
          )}
          <a class="button" href={linkTo.replay(session.id)}>
            {t("replay.watch")}
          </a>
          <button type="button" class="button" onClick={saving.save}>
            {t("files.save")}
          </button>
          <a class="button" href={linkTo.start()}>
            {t("shell.home")}
          </a>
        </div>
      </div>
    </Dialog>
  );
}
