import { t } from "../../base/messages";
import type { TimeLimit } from "../../protocol";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

export function timeInWords(seconds: number): string {
  if (seconds >= DAY) return t("team.clock.days", { count: Math.round((10 * seconds) / DAY) / 10 });
  return seconds < MINUTE
    ? t("team.clock.seconds", { count: seconds })
    : t("team.clock.minutes", { count: seconds / MINUTE });
}

export const clockInWords = ({ seconds, timeout }: TimeLimit): string =>
  t("team.clock.terms", { time: timeInWords(seconds), timeout });

/** As a clock's face shows it. */
export function timeLeft(milliseconds: number): string {
  const seconds = Math.max(Math.ceil(milliseconds / 1000), 0);
  const whole = (unit: number, within = Number.POSITIVE_INFINITY) => Math.floor((seconds % within) / unit);
  if (seconds >= DAY) return t("team.clock.left.days", { days: whole(DAY), hours: whole(HOUR, DAY) });
  if (seconds >= HOUR) return t("team.clock.left.hours", { hours: whole(HOUR), minutes: whole(MINUTE, HOUR) });
  return `${whole(MINUTE)}:${String(seconds % MINUTE).padStart(2, "0")}`;
}
