import { t } from "../../base/messages";
import type { Timeout, WantedClock } from "../../protocol";
import { timeInWords } from "./time-words";

const CLOCKS: WantedClock[] = [
  ...[1, 2, 3, 5, 10, 15, 30].map((minutes) => ({ minutes })),
  ...[1, 2, 3, 7, 14].map((days) => ({ days })),
];
const TIMEOUTS: Timeout[] = ["computer", "forfeit"];

const secondsOf = ({ minutes = 0, days = 0 }: WantedClock): number => 60 * minutes + 86_400 * days;

/** Items for a list of options. */
export function ClockChoice({
  clock,
  onChange,
}: {
  clock: WantedClock | null;
  onChange(clock: WantedClock | null): void;
}) {
  const choose = (seconds: number) => {
    const time = CLOCKS.find((one) => secondsOf(one) === seconds);
    onChange(time ? { ...time, timeout: clock?.timeout } : null);
  };
  return (
    <>
      <li class="option">
        <label>
          <b>{t("team.clock")}</b>
          <select
            name="clock"
            value={secondsOf(clock ?? {})}
            onChange={(event) => choose(Number(event.currentTarget.value))}
          >
            <option value={0}>{t("team.clock.none")}</option>
            {CLOCKS.map(secondsOf).map((seconds) => (
              <option key={seconds} value={seconds}>
                {timeInWords(seconds)}
              </option>
            ))}
          </select>
        </label>
        <small class="muted">{t("team.clock.help")}</small>
      </li>
      {clock && (
        <li class="option">
          <label>
            <b>{t("team.timeout")}</b>
            <select
              name="timeout"
              value={clock.timeout ?? "computer"}
              onChange={(event) => onChange({ ...clock, timeout: event.currentTarget.value as Timeout })}
            >
              {TIMEOUTS.map((timeout) => (
                <option key={timeout} value={timeout}>
                  {t(`team.timeout.${timeout}`)}
                </option>
              ))}
            </select>
          </label>
        </li>
      )}
    </>
  );
}
