// Where a seat link leads: it keeps the seat, and takes its token out of the address bar.

import { hasServer } from "made:edition";
import { linkTo } from "../../base/links";
import { t } from "../../base/messages";
import { hasStatus } from "../../client/connection";
import { Seat } from "../../client/routes";
import { saveSeat } from "../../client/saved-games";
import { Pending, useLoaded } from "../../shell/loading";
import { NoServer } from "./no-server";

/** A link from a game at one screen has both tokens. */
function TakingSeat({ id, tokens }: { id: string; tokens: string }) {
  const taken = useLoaded(async () => {
    for (const token of tokens.split("/").filter(Boolean)) {
      saveSeat(id, await new Seat(id, token).brief(), token);
    }
    location.replace(linkTo.game(id));
  }, [id, tokens]);
  const refused = hasStatus(taken.error, 403);
  return <Pending of={taken} reason={refused ? t("online.link.seat.refused") : undefined} />;
}

export const SeatPage = hasServer ? TakingSeat : NoServer;
