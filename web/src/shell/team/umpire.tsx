// The umpire's own controls.
import { useState } from "preact/hooks";
import { Choice } from "../../base/choice";
import { Confirm } from "../../base/confirm";
import { Icon } from "../../base/icon";
import { t } from "../../base/messages";
import type { Participants } from "../../client/participants";
import type { Session } from "../../client/session";
import type { About } from "../../protocol";
import { useAttempt } from "../attempt";
import { sideName } from "../flag";

export function UmpireButtons({ session, onOpen }: { session: Session; onOpen(): void }) {
  const { participants, seat, failure } = session;
  const { clock } = participants.table.value;
  const pause = () =>
    seat.request("/pause", { paused: !clock?.paused }).then(
      ({ table }) => participants.receiveTable(table),
      (error) => {
        failure.value = error;
      },
    );
  return (
    <>
      {clock && (
        <button type="button" class={clock.paused ? "button primary" : "button"} onClick={pause}>
          <Icon name={clock.paused ? "play" : "pause"} size={16} /> {t(clock.paused ? "team.resume" : "team.pause")}
        </button>
      )}
      <button type="button" class="button" onClick={onOpen}>
        <Icon name="people" /> {t("team.umpire.tools")}
      </button>
    </>
  );
}

export function Verdict({ participants, about }: { participants: Participants; about: About }) {
  const [result, setResult] = useState("draw");
  const [asking, setAsking] = useState(false);
  const attempt = useAttempt();
  const label = (one: string) =>
    one === "draw" ? t("shell.end.draw") : t("team.verdict.wins", { side: sideName(about, one) });
  return (
    <details>
      <summary>
        <b>{t("team.verdict")}</b>
      </summary>
      <div class="stack">
        <Choice
          kind="tiles"
          legend={t("team.verdict.result")}
          value={result}
          choices={[...about.sides.map(({ id }) => id), "draw"]}
          label={label}
          onChange={setResult}
        />
        {attempt.note}
        <button type="button" class="button danger" onClick={() => setAsking(true)}>
          {t("team.verdict.end")}
        </button>
      </div>
      {asking && (
        <Confirm
          title={label(result)}
          no={t("shell.resign.no")}
          yes={t("team.verdict.yes")}
          onYes={attempt.handler(() => participants.seat.request("/verdict", { result }))}
          onClose={() => setAsking(false)}
        >
          {t("team.verdict.warning")}
        </Confirm>
      )}
    </details>
  );
}
