// Subscribing to a private topic on the operator's ntfy service.
import { t } from "../../base/messages";
import { setNotifying } from "../../client/ntfy";
import type { Session } from "../../client/session";
import { useAttempt } from "../attempt";
import { LinkBox } from "../link-box";

export function PhoneAlerts({ session }: { session: Session }) {
  const service = session.participants.offers.ntfy ?? "";
  const { topic } = session.kept.value;
  const attempt = useAttempt();
  const toggle = attempt.handler(() => setNotifying(session.seat, !topic));
  return (
    <div class="stack">
      <p>{t("team.ntfy.help", { service: new URL(service).host })}</p>
      {topic && <LinkBox words="team.ntfy.topic" link={service + topic} />}
      {topic && (
        <a class="link" href={service + topic} target="_blank" rel="noreferrer">
          {t("team.ntfy.open")}
        </a>
      )}
      {attempt.note}
      <button type="button" class={topic ? "button" : "button primary"} onClick={toggle}>
        {t(topic ? "team.ntfy.off" : "team.ntfy.on")}
      </button>
    </div>
  );
}
