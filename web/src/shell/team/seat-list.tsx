// The seats of a game of teams, each with its player and its troops.
import "./team.css";
import type { ComponentChildren } from "preact";
import { Icon } from "../../base/icon";
import { listOf, t } from "../../base/messages";
import type { Armies } from "../../game-api/armies";
import type { BaseScenario, Table, TeamSeat } from "../../protocol";
import { pieceName } from "../battle/names";
import { Flag, sideName } from "../flag";
import { holdersOf, placeInSide } from "../player-names";
import { commandsOf, type Owners } from "./armies";
import { SeatDot } from "./army-picture";

interface Shown {
  scenario: BaseScenario;
  table: Table;
  armies?: Armies;
  owners: Owners;
}

function roleOf({ scenario, armies, owners }: Shown, seat: TeamSeat): string {
  if (!seat.side) return t("team.umpire.help");
  const commands = commandsOf(armies?.formations ?? [], (piece) => owners[piece] === seat.seat);
  const troops = listOf(commands.map((id) => pieceName(scenario, id)));
  return t("team.role", { commander: seat.commander, any: !!troops, troops });
}

function titleOf({ scenario: { about }, table }: Shown, seat: TeamSeat): string {
  if (seat.player === "open")
    return seat.side ? t("team.free", { side: sideName(about, seat.side) }) : t("team.free.umpire");
  const [holder = ""] = holdersOf(about, table, [seat.seat]);
  return seat.side || !seat.name ? holder : t("team.umpire.named", { name: holder });
}

export function SeatLabel({ seat, isYou, ...shown }: Shown & { seat: TeamSeat; isYou?: boolean }) {
  return (
    <span class="seat-label">
      <span class="seat-signs" aria-hidden="true">
        {seat.side ? <Flag about={shown.scenario.about} side={seat.side} /> : <Icon name="eye" size={21} />}
        {seat.side && <SeatDot place={placeInSide(shown.table, seat)} />}
      </span>
      <span>
        <b dir="auto">{titleOf(shown, seat)}</b> {isYou && <span class="muted">{t("shell.you")}</span>}
        <small class="muted">{roleOf(shown, seat)}</small>
        {seat.advised > 0 && <small class="muted">{t("team.advised", { count: seat.advised })}</small>}
      </span>
    </span>
  );
}

interface SeatListProps extends Shown {
  seats: TeamSeat[];
  you?: number | null;
  tools?(seat: TeamSeat): ComponentChildren;
}

/** Side by side, and the umpire last. */
export function inOrder({ scenario, table }: Pick<Shown, "scenario" | "table">, seats: TeamSeat[]): TeamSeat[] {
  const rank = (seat: TeamSeat) => [...scenario.about.sides.map(({ id }) => id), null].indexOf(seat.side);
  return [...seats].sort((a, b) => rank(a) - rank(b) || placeInSide(table, a) - placeInSide(table, b));
}

export function SeatList({ seats, you, tools, ...shown }: SeatListProps) {
  return (
    <ul class="plain seat-list">
      {inOrder(shown, seats).map((seat) => (
        <li key={seat.seat} class={seat.seat === you ? "yours" : ""} data-seat={seat.seat}>
          <SeatLabel {...shown} seat={seat} isYou={seat.seat === you} />
          {tools?.(seat)}
        </li>
      ))}
    </ul>
  );
}
