import { Choice } from "../../base/choice";
import { t } from "../../base/messages";
import type { Participants } from "../../client/participants";
import type { About } from "../../protocol";
import { sideName } from "../flag";

interface AudienceProps {
  participants: Participants;
  about: About;
  /** A side's id, or empty for both. */
  to: string;
  onChange(to: string): void;
}

/** Who is to read the next message. */
export function Audience({ participants: { side, table }, about, to, onChange }: AudienceProps) {
  const umpire = table.value.team_seats?.some((seat) => !seat.side);
  const label = (one: string) =>
    !one ? t("team.chat.all") : side ? t("team.chat.team", { umpire }) : sideName(about, one);
  const choices = [...(side ? [side] : about.sides.map(({ id }) => id)), ""];
  return <Choice kind="segments audience" legend={t("team.chat.to")} value={to} {...{ choices, label, onChange }} />;
}
