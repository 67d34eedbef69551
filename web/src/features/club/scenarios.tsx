// The scenarios that members have published, and publishing one's own.
import { useState } from "preact/hooks";
import { linkTo } from "../../base/links";
import { t } from "../../base/messages";
import { memberKey } from "../../client/club";
import { request } from "../../client/routes";
import { type MyScenario, myScenarios } from "../../client/scenarios/my-scenarios";
import type { Member, PublishedScenario } from "../../protocol";
import { useAttempt } from "../../shell/attempt";
import { useLoaded } from "../../shell/loading";
import { nameOf } from "./lists";
import { Section } from "./section";

const MOST_OFFERED = 12;

const publish = (id: string, body: object) => request(`club/scenarios/${id}`, memberKey(), body);

/** Nothing for one that is gone, or cannot be played yet. */
function Unpublished({ mine: { id, token }, onChange }: { mine: MyScenario; onChange(): void }) {
  const about = useLoaded(() => request(`scenarios/${id}?brief=1`), [id]).value?.scenario?.about;
  const attempt = useAttempt();
  if (!about) return null;
  return (
    <li>
      <span>
        <b>{nameOf(about)}</b>
        {attempt.note}
      </span>
      <button type="button" class="button" onClick={attempt.handler(() => publish(id, { token }).then(onChange))}>
        {t("club.publish")}
      </button>
    </li>
  );
}

export function Scenarios({
  scenarios,
  member,
  onChange,
}: {
  scenarios: PublishedScenario[];
  member: Member | null;
  onChange(): void;
}) {
  const attempt = useAttempt();
  const [offering, setOffering] = useState(false);
  const mine = myScenarios.value.filter(({ id }) => !scenarios.some((one) => one.id === id)).slice(0, MOST_OFFERED);
  const rows = scenarios.map((one) => (
    <li key={one.id}>
      <span>
        <b>{nameOf(one)}</b>
        <small class="muted">{t("club.scenario.by", { game: t(`${one.rules}.name`), name: one.by })}</small>
      </span>
      {one.member === member?.id && (
        <button
          type="button"
          class="link"
          onClick={attempt.handler(() => publish(one.id, { published: false }).then(onChange))}
        >
          {t("club.withdraw")}
        </button>
      )}
      <a class="button" href={linkTo.play(one.id)}>
        {t("club.play")}
      </a>
    </li>
  ));
  return (
    <Section name="scenarios" rows={rows}>
      {attempt.note}
      {member && (
        <details onToggle={(event) => setOffering(event.currentTarget.open)}>
          <summary>{t("club.publish.own")}</summary>
          <p class="muted">
            {t("club.publish.help")} <a href={linkTo.workshop()}>{t("lobby.workshop")}</a>
          </p>
          <ul class="plain club-rows">
            {offering && mine.map((one) => <Unpublished key={one.id} mine={one} onChange={onChange} />)}
          </ul>
        </details>
      )}
    </Section>
  );
}
