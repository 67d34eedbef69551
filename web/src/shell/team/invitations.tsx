import { linkTo } from "../../base/links";
import type { Participants } from "../../client/participants";
import { savedGame, UMPIRE } from "../../client/saved-games";
import { LinkBox } from "../link-box";

/** The invitations that this browser has, for as long as their seats are free, and the other seats that it has held. */
export function TeamInvitations({ participants }: { participants: Participants }) {
  const { game } = participants.seat;
  const { invitation, invitations, spare = [] } = savedGame(game) ?? {};
  const free = participants.table.value.team_seats?.filter(({ player }) => player === "open") ?? [];
  const umpires = free.some(({ side }) => !side) && invitations?.[UMPIRE];
  return (
    <>
      {invitation && free.some(({ side }) => side) && (
        <LinkBox primary showsCode words="team.link" link={linkTo.join(game, invitation)} />
      )}
      {umpires && <LinkBox words="team.link.umpire" link={linkTo.join(game, umpires)} />}
      {spare.map((token) => (
        <LinkBox key={token} words="team.link.spare" link={linkTo.seat(game, [token])} />
      ))}
    </>
  );
}
