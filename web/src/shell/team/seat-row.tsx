// The row above a game's board that says who is awaited, with the team's drawing tools.
import { t } from "../../base/messages";
import type { Session } from "../../client/session";
import { DrawingTools } from "./drawings";
import { SeatChips } from "./seat-chips";

export function SeatRow({ session, onOpen }: { session: Session; onOpen(): void }) {
  const { table, teamSeat } = session.participants;
  const chips = <SeatChips session={session} />;
  return (
    <div class="seat-row">
      {table.value.team_seats ? (
        <button type="button" class="seat-chips" title={t("online.team")} onClick={onOpen}>
          {chips}
        </button>
      ) : (
        <p class="seat-chips">{chips}</p>
      )}
      {teamSeat.value && <DrawingTools session={session} />}
    </div>
  );
}
