// Where an invitation to a game of teams leads.
import { useEffect, useMemo, useState } from "preact/hooks";
import { Choice } from "../../base/choice";
import { Icon } from "../../base/icon";
import { linkTo } from "../../base/links";
import { local, t } from "../../base/messages";
import { useTitle } from "../../base/title";
import { hasStatus } from "../../client/connection";
import { Participants } from "../../client/participants";
import { Seat } from "../../client/routes";
import type { TeamSeat } from "../../protocol";
import { useAttempt } from "../../shell/attempt";
import { Paragraphs } from "../../shell/briefing";
import { sideLabel } from "../../shell/flag";
import { useLoaded } from "../../shell/loading";
import { NameField } from "../../shell/player-names";
import { useArmies } from "../../shell/team/armies";
import { SeatLabel, SeatList } from "../../shell/team/seat-list";
import { battleTitle } from "../../shell/top-bar";
import { BeforeGame } from "./before-game";
import { claimOn, type Invited, takeSeat } from "./take-seat";
import { Terms } from "./terms";

async function seatsOpenedBy(id: string, invitation: string): Promise<number[]> {
  try {
    return (await new Seat(id).request("/invitation", { invitation })).seats;
  } catch (error) {
    if (hasStatus(error, 403)) return [];
    throw error;
  }
}

export function PickSeat(invited: Invited) {
  const { id, invitation, offer, isFromClub } = invited;
  const { scenario } = offer;
  const { about } = scenario;
  const participants = useMemo(() => new Participants(new Seat(id), offer), [offer]);
  const [view, setView] = useState(offer.view);
  useEffect(() => {
    const ignore = () => {};
    return participants.watch(participants.seat, {
      since: () => offer.seq,
      onFrame: (frame) => setView(frame.view),
      onConnection: ignore,
      onGone: ignore,
    });
  }, [participants]);
  const table = participants.table.value;
  const [opened, setOpened] = useState<number[]>();
  useLoaded(() => seatsOpenedBy(id, invitation).then(setOpened), [table.revision]);
  const [wanted, setWanted] = useState("");
  const [refused, setRefused] = useState(false);
  const attempt = useAttempt();
  const armies = useArmies(scenario);
  useTitle(t("online.link.invitation"), battleTitle(about));

  const seats = table.team_seats ?? [];
  // A claim whose reply was lost is made again, though its seat now looks taken.
  const free = seats.filter(({ seat }) => opened?.includes(seat) || claimOn(id)?.seat === seat);
  const picked = free.length === 1 && !wanted ? free[0] : free.find(({ seat }) => String(seat) === wanted);
  const shown = { scenario, table, armies, owners: view.team?.owners ?? {} };
  const submit = attempt.handler(
    async () => picked && setRefused(!(await takeSeat({ ...invited, offer: { ...offer, table } }, picked))),
  );
  return (
    <BeforeGame game={id} scenario={scenario} table={table} you={null}>
      <p class="greeting">{t(picked?.side === null ? "team.join.umpire" : "team.join")}</p>
      <Terms game={offer} />
      {isFromClub && <p class="note">{t("club.challenge.public")}</p>}
      {opened && free.length === 0 && (
        <>
          <p class="note danger" role="alert">
            {t("team.join.none")}
          </p>
          <a class="button" href={linkTo.watch(id)}>
            {t("online.watch")}
          </a>
        </>
      )}
      {free.length > 0 && (
        <form class="stack" onSubmit={submit}>
          <Choice
            kind="tiles free-seats"
            legend={t("team.join.free")}
            value={String(picked?.seat)}
            choices={free.map(({ seat }) => String(seat))}
            label={(number) => <SeatLabel {...shown} seat={seats[Number(number)] as TeamSeat} />}
            onChange={setWanted}
          />
          <NameField />
          {(refused || (wanted && !picked)) && (
            <p class="note danger" role="alert">
              {t("club.error.seat-taken")}
            </p>
          )}
          {attempt.note}
          <button type="submit" class="button primary begin" disabled={!picked}>
            {t("online.join.take")} <Icon name="advance" />
          </button>
        </form>
      )}
      <SeatList {...shown} seats={seats.filter((seat) => !free.includes(seat))} />
      <div class="briefing">
        <Paragraphs text={local(about.briefing)} />
        <Paragraphs text={local(sideLabel(about, picked?.side ?? null)?.briefing ?? {})} />
      </div>
    </BeforeGame>
  );
}
