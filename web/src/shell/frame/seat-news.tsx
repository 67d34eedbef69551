// What the table tells of each seat beside its moves: advice that it asked for, and a computer that ran out of time.

import { t } from "../../base/messages";
import { markRead, notesOn } from "../../client/notes";
import type { Session } from "../../client/session";
import type { SideId } from "../../protocol";
import { Notice } from "../notice";
import { personAt } from "../player-names";

type Kind = "advised" | "overruns";

interface Item {
  kind: Kind;
  side: SideId;
  count: number;
  text: string;
}

/** Its words are "online.KIND". A player needs no telling of the advice that he asked for. */
export function seatNews({ participants, scenario, seats }: Session): Item[] {
  const table = participants.table.value;
  return Object.entries(table.seats).flatMap(([side, seat]) => {
    const kinds: Kind[] = seats.has(side) ? ["overruns"] : ["advised", "overruns"];
    const name = personAt(scenario.about, table, side);
    return kinds
      .filter((kind) => seat[kind] > 0)
      .map((kind) => ({ kind, side, count: seat[kind], text: t(`online.${kind}`, { name, count: seat[kind] }) }));
  });
}

export function SeatNews({ session }: { session: Session }) {
  const { read } = notesOn(session.id);
  return (
    <>
      {seatNews(session).map(({ kind, side, count, text }) => {
        const key = `${kind} ${side}`;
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
