// Where a seat link leads: it keeps the seat, and takes its token out of the address bar.
import { Seat } from "../api/client";
import { hasStatus } from "../api/reach";
import { saveGame } from "../api/saved";
import { t } from "../i18n";
import type { PageProps } from "../router";
import { Pending, useLoaded } from "../ui/loading";

/** A link from a game at one screen has both tokens. */
export function SeatPage({ args: [id = "", tokens = ""] }: PageProps) {
  const taken = useLoaded(async () => {
    for (const token of tokens.split("/").filter(Boolean)) {
      const { side } = await new Seat(id, token).brief();
      if (side) saveGame({ id, tokens: { [side]: token } });
    }
    location.replace(`#/game/${id}`);
  }, [id, tokens]);
  const refused = hasStatus(taken.error, 403);
  return <Pending of={taken} reason={refused ? t("friend.link.seat.refused") : undefined} />;
}
