// Using an invitation.
import { linkTo } from "../../base/links";
import { readStored, writeStored } from "../../base/stored";
import { showAtClub } from "../../client/club";
import { hasStatus, persist } from "../../client/connection";
import { contributionTo, mayContribute, noteAccepted, noteTable } from "../../client/dice/witness";
import { randomHex, Seat } from "../../client/routes";
import { saveSeat } from "../../client/saved-games";
import type { SeatNumber, SideId, WholeGame } from "../../protocol";
import { ownName } from "../../shell/player-names";

export interface Invited {
  id: string;
  invitation: string;
  offer: WholeGame;
  /** It is a challenge, so whoever takes it up agrees to show the game on the club page. */
  isFromClub: boolean;
}

interface Wanted {
  side: SideId | null;
  /** In a game of teams. */
  seat?: SeatNumber;
}

/** Kept until the reply comes: if that is lost, the same request gets the same seat, even after a reload. */
type Claim = Wanted & { request_id: string };
const claimKey = (id: string) => `joining.${id}`;
export const claimOn = (id: string) => readStored<Claim | null>(claimKey(id), null);

/** Resolves to whether the invitation was good. */
export async function takeSeat(
  { id, invitation, offer, isFromClub }: Invited,
  { side, seat }: Wanted,
): Promise<boolean> {
  const { request_id } = claimOn(id) ?? { request_id: randomHex(32) };
  writeStored(claimKey(id), { side, seat, request_id });
  const contributes = side && !offer.table.started && mayContribute(offer.table, side, seat);
  const contribution = contributes ? contributionTo(id, side) : undefined;
  const request = { invitation, seat, request_id, contribution, name: ownName.value.trim() || undefined };
  const taken = await new Seat(id).request("/join", request).catch((error) => {
    if (hasStatus(error, 403, 409)) return null;
    throw error;
  });
  if (taken) {
    saveSeat(id, taken, taken.token);
    noteTable(id, { ...offer, table: taken.table });
    if (contribution && taken.side === side) noteAccepted(id, side as SideId);
    // If it is refused the game stays private, and its menu can ask again.
    if (isFromClub) await persist(() => showAtClub(id, true)).catch(() => {});
    location.replace(linkTo.game(id));
  }
  writeStored(claimKey(id), undefined);
  return taken !== null;
}
