// One side's seats, and the picture of its army on which its commands are shared out.
import { useState } from "preact/hooks";
import { Icon } from "../../base/icon";
import { t } from "../../base/messages";
import { isComputer } from "../../client/participants";
import type { Armies } from "../../game-api/armies";
import type { Listing } from "../../protocol";
import { Flag, sideName } from "../../shell/flag";
import { isLevel } from "../../shell/new-game/opponents";
import { playerName } from "../../shell/player-names";
import { MOST_SEATS } from "../../shell/team/armies";
import { ArmyPicture, SeatDot } from "../../shell/team/army-picture";
import { type Team, teamOf } from "./seating";

interface TeamCardProps {
  listing: Listing;
  armies: Armies;
  team: Team;
  onChange(team: Team): void;
  onPlayer(place: number, player: string): void;
}

export const playerLabel = (player: string): string =>
  player && isComputer(player) ? playerName(player) : t(`team.wanted.${player || "none"}`);

export function TeamCard({
  listing: { scenario, players: computers },
  armies,
  team,
  onChange,
  onPlayer,
}: TeamCardProps) {
  const { side, players, owners } = team;
  const [wanted, setBrush] = useState(1);
  const brush = Math.min(wanted, players.length - 1);
  const name = sideName(scenario.about, side);
  const reseat = (next: string[]) => onChange(teamOf(armies, side, next));
  const give = (pieces: string[]) =>
    onChange({ ...team, owners: { ...owners, ...Object.fromEntries(pieces.map((id) => [id, brush])) } });
  return (
    <section class="card stack" data-side={side} aria-label={name}>
      <h3>
        <Flag about={scenario.about} side={side} width={27} /> {name}
      </h3>
      <ul class="plain wanted-seats">
        {players.map((player, place) => {
          const label = place === 0 ? t("team.commander") : t("team.seat", { seat: place + 1 });
          const count = Object.values(owners).filter((owner) => owner === place).length;
          return (
            <li key={place} class={place === brush ? "chosen" : ""}>
              <button type="button" class="brush" aria-pressed={place === brush} onClick={() => setBrush(place)}>
                <SeatDot place={place} />
                <span>
                  <b>{label}</b>{" "}
                  <small class={count === 0 && place > 0 ? "bad" : "muted"}>{t("team.pieces", { count })}</small>
                </span>
              </button>
              <select
                aria-label={t("team.player", { name: label })}
                value={player}
                onChange={(event) => onPlayer(place, event.currentTarget.value)}
              >
                {["human", "open", ...computers.filter(isLevel)].map((choice) => (
                  <option key={choice} value={choice}>
                    {playerLabel(choice)}
                  </option>
                ))}
              </select>
              {place > 0 && (
                <button
                  type="button"
                  class="icon-button"
                  aria-label={t("team.remove", { name: label })}
                  onClick={() => reseat(players.filter((_, other) => other !== place))}
                >
                  <Icon name="close" size={15} />
                </button>
              )}
            </li>
          );
        })}
      </ul>
      {players.length < MOST_SEATS && (
        <button type="button" class="button" onClick={() => reseat([...players, "open"])}>
          {t("team.add")}
        </button>
      )}
      <ArmyPicture {...{ scenario, armies, side }} placeOf={(piece) => owners[piece] ?? 0} onGive={give} />
    </section>
  );
}
