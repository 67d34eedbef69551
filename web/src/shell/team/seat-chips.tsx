// Each seat, whether the game waits for it, and its clock.
import "./team.css";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../base/icon";
import { t } from "../../base/messages";
import { isComputer } from "../../client/participants";
import type { Session } from "../../client/session";
import type { SeatClock } from "../../protocol";
import { Flag } from "../flag";
import { everySeat, holdersOf, type NumberedSeat } from "../player-names";
import { timeLeft } from "./time-words";

const TICK_MS = 500;
const URGENT_MS = 20_000;

/** It stands still with the server out of reach, as the server's does while that is down. */
function Face({ session, clock, at }: { session: Session; clock: SeatClock; at: number }) {
  const [now, setNow] = useState(performance.now());
  const runs = clock.running && session.connected.value;
  useEffect(() => {
    const timer = runs ? setInterval(() => setNow(performance.now()), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [runs]);
  const left = clock.left - (clock.running ? Math.max(now - at, 0) : 0);
  return <time class={left < URGENT_MS ? "urgent" : ""}>{clock.out ? t("team.clock.out") : timeLeft(left)}</time>;
}

/** The awaited come first, and the reader first of them. */
export function SeatChips({ session }: { session: Session }) {
  const { participants, scenario } = session;
  const { about } = scenario;
  const [table, view, clocks] = [participants.table.value, session.view.value, participants.clocks.value];
  const isAwaited = ({ seat, side }: NumberedSeat) =>
    table.team_seats ? !!view.team?.waiting.includes(seat) : view.to_act.includes(side ?? "");
  const isYou = ({ seat }: NumberedSeat) => seat === participants.number && !session.hotSeat;
  const rank = (seat: NumberedSeat) => (isAwaited(seat) ? Number(!isYou(seat)) : seat.side ? 2 : 3);
  const seats = [...everySeat(about, table)].sort((a, b) => rank(a) - rank(b));
  const nameOf = (seat: NumberedSeat) => {
    const [name] = holdersOf(about, table, [seat.seat]);
    if (!seat.side) return seat.name ? t("team.umpire.named", { name }) : name;
    return isYou(seat) && !isComputer(seat.player)
      ? t("team.you")
      : seat.player === "open"
        ? t("team.empty", { name })
        : name;
  };
  return (
    <>
      <span class="eyebrow">{t(table.clock?.paused ? "team.paused" : "team.awaited")}</span>
      {seats.map((seat) => {
        const clock = isAwaited(seat) && !isComputer(seat.player) && clocks.seats.find((one) => one.seat === seat.seat);
        return (
          <span
            key={seat.seat}
            class={`seat-chip ${isAwaited(seat) ? "is-awaited" : ""} ${seat.side ? "" : "is-umpire"}`}
            data-seat={seat.seat}
          >
            {seat.side ? <Flag about={about} side={seat.side} width={15} /> : <Icon name="eye" size={14} />}
            <bdi data-excerpt>{nameOf(seat)}</bdi>
            {clock && <Face {...{ session, clock }} at={clocks.at} />}
            {seat.side && !isAwaited(seat) && <span class="unseen">{t("team.not-awaited")}</span>}
            {view.team?.sealed.includes(seat.seat) && <Icon name="lock" size={12} />}
          </span>
        );
      })}
    </>
  );
}
