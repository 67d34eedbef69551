// Where an invitation leads. Only the button uses it up, so a messenger's preview of the link cannot.

import { hasServer } from "made:edition";
import { useState } from "preact/hooks";
import { Icon } from "../../base/icon";
import { linkTo } from "../../base/links";
import { local, t, withClubMessages } from "../../base/messages";
import { useTitle } from "../../base/title";
import { noteTable } from "../../client/dice/witness";
import { Seat } from "../../client/routes";
import { savedGame } from "../../client/saved-games";
import { useAttempt } from "../../shell/attempt";
import { Paragraphs } from "../../shell/briefing";
import { otherSide, sideLabel } from "../../shell/flag";
import { Pending, useLoaded } from "../../shell/loading";
import { NameField } from "../../shell/player-names";
import { battleTitle } from "../../shell/top-bar";
import { BeforeGame } from "./before-game";
import { NoServer } from "./no-server";
import { claimOn, type Invited, takeSeat } from "./take-seat";
import { Terms } from "./terms";

function Offer(invited: Invited) {
  const { id, offer, isFromClub } = invited;
  const { scenario, table } = offer;
  const { about } = scenario;
  const attempt = useAttempt();
  const [refused, setRefused] = useState(false);
  const side = about.sides.find((one) => table.seats[one.id]?.player === "open")?.id ?? claimOn(id)?.side;
  const seated = Object.keys(savedGame(id)?.tokens ?? {}).some((held) => held !== side);
  useTitle(t("online.link.invitation"), battleTitle(about));
  if (!side || refused) {
    return (
      <BeforeGame game={id} scenario={scenario} table={table} you={null}>
        <p class="note danger" role="alert">
          {t(refused ? "online.join.refused" : "online.join.used")}
        </p>
        <p>{t("online.join.used.help")}</p>
        <a class="button" href={linkTo.watch(id)}>
          {t("online.watch")}
        </a>
      </BeforeGame>
    );
  }
  const host = table.seats[otherSide(about, side)]?.name;
  const submit = attempt.handler(async () => setRefused(!(await takeSeat(invited, { side }))));
  return (
    <BeforeGame game={id} scenario={scenario} table={table} you={side}>
      <p class="greeting">{host ? t("online.join.from", { name: host }) : t("online.join.invited")}</p>
      <Terms game={offer} />
      {isFromClub && <p class="note">{t("club.challenge.public")}</p>}
      {seated && (
        <p class="note">
          {t("online.join.own")} <a href={linkTo.game(id)}>{t("replay.back")}</a>
        </p>
      )}
      <form class="stack" onSubmit={submit}>
        <NameField />
        {attempt.note}
        <button type="submit" class="button primary begin">
          {t("online.join.take")} <Icon name="advance" />
        </button>
      </form>
      <div class="briefing">
        <Paragraphs text={local(about.briefing)} />
        <Paragraphs text={local(sideLabel(about, side)?.briefing ?? {})} />
      </div>
    </BeforeGame>
  );
}

function Joining({ id, invitation, then }: { id: string; invitation: string; then?: string }) {
  const page = useLoaded(async () => {
    const offer = await new Seat(id).whole();
    noteTable(id, offer);
    const { team_seats, clock } = offer.table;
    // A player who comes back by the link that he was sent wants his game.
    if (savedGame(id) && (team_seats || !Object.values(offer.players).includes("open")))
      return void location.replace(linkTo.game(id));
    const invited = { id, invitation, offer, isFromClub: then === "club" };
    if (!team_seats && !clock && !then) return <Offer {...invited} />;
    const { PickSeat } = await withClubMessages(import("./pick-seat"));
    return team_seats ? <PickSeat {...invited} /> : <Offer {...invited} />;
  }, [id]);
  return page.value ?? <Pending of={page} />;
}

export const JoinPage = hasServer ? Joining : NoServer;
