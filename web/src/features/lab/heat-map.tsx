// Where the fighting is, on the battle's own map. A disc's area carries the figure, so it reads without colour.

import { useMemo } from "preact/hooks";
import { Choice } from "../../base/choice";
import { distance } from "../../base/geometry";
import { local, t } from "../../base/messages";
import { useVisitState } from "../../base/visit-state";
import { Camera, type Point, Thumbnail } from "../../map";
import { Labels } from "../../map/labels";
import { ObjectiveBadge } from "../../map/objective-badge";
import type { Fighting, Text } from "../../protocol";
import { FigureTable, Panel } from "./charts";
import type { Reported } from "./words";
import { figure } from "./words";

const HOTTEST = 8;
/** In world units: a name any further off would mislead. */
const NEAR = 170;

function nameNear(places: { text: Text; at: Point }[], point: Point): string {
  const [nearest] = places
    .filter(({ text, at }) => local(text) && distance(at, point) < NEAR)
    .sort((a, b) => distance(a.at, point) - distance(b.at, point));
  return nearest ? local(nearest.text) : "";
}

/** Place names are set for a view drawn well back. */
function distantCamera(): Camera {
  const camera = new Camera();
  camera.transform.value = camera.transform.peek().scale(0.5);
  return camera;
}

export function HeatMap({ game, scenario, results }: Reported) {
  const { games } = results;
  const heat = game.heat(results.heat);
  const [measure, setMeasure] = useVisitState<keyof Fighting>("lab.measure", "attacks");
  const ground = useMemo(() => game.ground(scenario), [scenario]);
  const objectives = game.objectives(scenario);
  const camera = useMemo(distantCamera, []);
  const marked = results.objectives.flatMap(({ id, name, points }) => {
    const at = objectives.find((one) => one.id === id)?.at;
    return at ? [{ id, text: name, at, points }] : [];
  });
  const places = [...marked, ...ground.labels.filter(({ kind }) => kind !== "note" && kind !== "water")];
  const spots = heat.spots.filter((spot) => spot[measure] > 0).sort((a, b) => b[measure] - a[measure]);
  const most = spots[0]?.[measure] ?? 1;
  const widest = 0.56 * heat.pitch;
  const measureName = (name: keyof Fighting) =>
    t(name === "attacks" ? "lab.usage.attacks" : `${scenario.rules}-lab.losses`);
  return (
    <Panel name="heat" help={t("lab.heat.help")}>
      <div class="lab-heat-map" style={{ "--shape": ground.width / ground.height }}>
        <Thumbnail ground={ground} />
        <svg viewBox={`0 0 ${ground.width} ${ground.height}`} role="img" aria-label={t("lab.heat.chart")}>
          <rect width={ground.width} height={ground.height} class="lab-veil" />
          {spots.map((spot) => (
            <circle key={spot.place} cx={spot.at.x} cy={spot.at.y} r={widest * Math.sqrt(spot[measure] / most)}>
              <title>{`${spot.place}: ${figure(spot[measure] / games, 2)}`}</title>
            </circle>
          ))}
          <Labels ground={ground} camera={camera} />
          {marked.map(({ id, at, points }) => (
            <g key={id} transform={`translate(${at.x} ${at.y}) scale(1.3)`}>
              <ObjectiveBadge points={points} />
            </g>
          ))}
        </svg>
      </div>
      <div class="stack">
        <Choice
          legend={t("lab.heat.measure")}
          value={measure}
          choices={["attacks", "losses"] as const}
          label={measureName}
          onChange={(one) => setMeasure(one as keyof Fighting)}
        />
        {spots.length > 0 ? (
          <FigureTable
            label={t("lab.heat.hottest")}
            head={[t("lab.heat.hottest"), measureName("attacks"), measureName("losses")]}
            rows={spots.slice(0, HOTTEST).map(({ at, place, attacks, losses }) => [
              <>
                {place} <small>{nameNear(places, at)}</small>
              </>,
              figure(attacks / games, 2),
              figure(losses / games, game.decimals.place),
            ])}
          />
        ) : (
          <p class="muted">{t("lab.heat.none")}</p>
        )}
      </div>
    </Panel>
  );
}
