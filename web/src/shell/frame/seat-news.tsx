// What the table tells of each seat beside its moves: advice that it asked for, and time that ran out.

import { t } from "../../base/messages";
import { markRead, notesOn } from "../../client/notes";
import type { Session } from "../../client/session";
import { Notice } from "../notice";
import { everySeat, personIn } from "../player-names";

type Kind = "advised" | "overruns" | "timeouts";

interface Item {
  kind: Kind;
  /** Its side, or in a game of teams its number. */
  who: string;
  count: number;
  text: string;
}

/** Its words are "online.KIND". A player needs no telling of the advice that he or his team asked for. */
export function seatNews({ participants, scenario, seats }: Session): Item[] {
  const table = participants.table.value;
  return everySeat(scenario.about, table).flatMap((seat) => {
    const kinds: Kind[] = seats.has(seat.side ?? "") ? ["overruns", "timeouts"] : ["advised", "overruns", "timeouts"];
    const [name, who] = [personIn(scenario.about, table, seat), String(table.team_seats ? seat.seat : seat.side)];
    return kinds.flatMap((kind) => {
      const count = seat[kind];
      return count ? { kind, who, count, text: t(`online.${kind}`, { name, count, lost: seat.forfeited }) } : [];
    });
  });
}

export function SeatNews({ session }: { session: Session }) {
  const { read } = notesOn(session.id);
  // A notice for each of twelve players would hide the board, so a team's advice is counted in its list of seats.
  const isShown = ({ kind }: Item) => kind !== "advised" || !session.participants.table.value.team_seats;
  return (
    <>
      {seatNews(session)
        .filter(isShown)
        .map(({ kind, who, count, text }) => {
          const key = `${kind} ${who}`;
          return (
            count !== read?.[key] && (
              <Notice
                key={key}
                icon={kind === "advised" ? "hint" : "computer"}
                onClose={() => markRead(session.id, key, count)}
              >
                {text}
              </Notice>
            )
          );
        })}
    </>
  );
}
