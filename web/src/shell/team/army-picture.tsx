// One side's army in the colours of its seats: on the map, and formation by formation.
import "./army-picture.css";
import { t } from "../../base/messages";
import type { Armies, Troop } from "../../game-api/armies";
import { Thumbnail } from "../../map";
import type { BaseScenario, SideId } from "../../protocol";
import { pieceName } from "../battle/names";

/** Over a box of 30 by 20, as on a staff map. */
const SIGNS: Record<Troop["arm"], string> = {
  infantry: "M1 1L29 19M29 1L1 19",
  cavalry: "M29 1L1 19",
  artillery: "M15 8.5a1.5 1.5 0 100 3 1.5 1.5 0 000-3z",
  officer: "M11 17V4h10l-3 3 3 3H11",
};

interface ArmyPictureProps {
  scenario: BaseScenario;
  armies: Armies;
  side: SideId;
  /** The place in the side of a piece's seat, from 0. */
  placeOf(piece: string): number;
  /** `command` is the host's id for those pieces. */
  onGive(pieces: string[], command: string): void;
}

/** A seat's colour and number, by its place in its side. */
export const SeatDot = ({ place }: { place: number }) => (
  <i class={`seat-dot seat-${place}`} aria-hidden="true">
    {place + 1}
  </i>
);

function ArmyMap({ armies: { ground, formations }, side, placeOf }: ArmyPictureProps) {
  const radius = Math.max(ground.width, ground.height) / 70;
  const troops = formations.flatMap((formation) => (formation.side === side ? formation.troops : []));
  return (
    <div class="army-map" style={{ "--shape": ground.width / ground.height }} aria-hidden="true">
      <Thumbnail ground={ground} />
      <svg viewBox={`0 0 ${ground.width} ${ground.height}`} aria-hidden="true">
        {troops.map(({ id, at }) => (
          <circle key={id} class={`seat-${placeOf(id)}`} cx={at.x} cy={at.y} r={radius} stroke-width={radius / 4} />
        ))}
      </svg>
    </div>
  );
}

export function ArmyPicture(props: ArmyPictureProps) {
  const { scenario, armies, side, placeOf, onGive } = props;
  return (
    <div class="army-picture">
      <ArmyMap {...props} />
      <ul class="plain">
        {armies.formations
          .filter((formation) => formation.side === side)
          .map(({ id, troops, isWhole }) => {
            const all = troops.map((troop) => troop.id);
            const giveAll = () => id && onGive(all, id);
            return (
              <li key={id}>
                {id ? (
                  <button type="button" class="formation" data-command={id} onClick={giveAll}>
                    {pieceName(scenario, id)}
                  </button>
                ) : (
                  <span class="formation">{t("team.others")}</span>
                )}
                <div>
                  {troops.map((troop) => (
                    <button
                      key={troop.id}
                      type="button"
                      class={`troop seat-${placeOf(troop.id)}`}
                      data-troop={troop.id}
                      tabIndex={isWhole ? -1 : 0}
                      title={pieceName(scenario, troop.id)}
                      onClick={isWhole ? giveAll : () => onGive([troop.id], troop.id)}
                    >
                      <svg viewBox="0 0 30 20" aria-hidden="true">
                        <rect x={1} y={1} width={28} height={18} rx={1.5} />
                        <path d={SIGNS[troop.arm]} />
                      </svg>
                      <SeatDot place={placeOf(troop.id)} />
                      <small data-excerpt>{troop.short}</small>
                      <span class="unseen">{t("team.seat", { seat: placeOf(troop.id) + 1 })}</span>
                    </button>
                  ))}
                </div>
              </li>
            );
          })}
      </ul>
    </div>
  );
}
