import "./game-menu.css";
import { hasServer } from "made:edition";
import { useSignal } from "@preact/signals";
import { Dialog } from "../../base/dialog";
import { linkTo } from "../../base/links";
import { t } from "../../base/messages";
import type { Participants } from "../../client/participants";
import { savedGame } from "../../client/saved-games";
import { useAttempt } from "../attempt";
import { LinkBox } from "../link-box";
import { NameField } from "../player-names";
import { ReachNote } from "../reach-note";
import { TeamPart } from "../team-parts";

interface LinksProps {
  game: string;
  participants: Participants;
}

/** Nothing once the seat is taken, or on a device that did not create the game. */
export function Invitation({ game, participants }: LinksProps) {
  if (participants.table.value.team_seats) return <TeamPart part="TeamInvitations" participants={participants} />;
  const open = Object.entries(savedGame(game)?.invitations ?? {}).find(
    ([side]) => participants.playerAt(side) === "open",
  );
  return open ? <LinkBox primary showsCode words="online.link.invitation" link={linkTo.join(game, open[1])} /> : null;
}

export function OtherLinks({ game, participants }: LinksProps) {
  const tokens = participants.isSeated ? Object.values(savedGame(game)?.tokens ?? {}) : [];
  return (
    <>
      {tokens.length > 0 && <LinkBox words="online.link.seat" link={linkTo.seat(game, tokens)} />}
      <LinkBox words="online.link.spectator" link={linkTo.watch(game)} />
      {hasServer && (
        <a class="link" href={linkTo.projector(game)} target="_blank" rel="noreferrer">
          {t("online.projector")}
        </a>
      )}
    </>
  );
}

export function Renaming({ participants }: { participants: Participants }) {
  const attempt = useAttempt();
  const current = (participants.teamSeat.value ?? participants.table.value.seats[participants.side ?? ""])?.name ?? "";
  const name = useSignal(current);
  const same = name.value.trim() === current;
  return (
    <form class="renaming" onSubmit={attempt.handler(() => participants.changeSeat({ name: name.value.trim() }))}>
      <NameField name={name} />
      <button type="submit" class="button" aria-disabled={same}>
        {t("online.name.use")}
      </button>
      {attempt.note}
    </form>
  );
}

export function LinksDialog({ named, onClose, ...links }: LinksProps & { named: boolean; onClose(): void }) {
  return (
    <Dialog kind="wide" title={t("online.links")} onClose={onClose}>
      <div class="stack">
        <Invitation {...links} />
        <OtherLinks {...links} />
        <ReachNote />
        {named && <Renaming participants={links.participants} />}
      </div>
    </Dialog>
  );
}
