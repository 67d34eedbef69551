import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../base/messages";
import type { Ground } from "./ground";
import { scaleBar } from "./scale-bar";

interface TitlePlateProps {
  title: string;
  date: string;
  ground: Ground;
  scale: ReadonlySignal<number>;
}

const BAR_ROOM = 116;

export function TitlePlate({ title, date, ground, scale }: TitlePlateProps): JSX.Element {
  const bar = ground.scale && scaleBar(ground.scale, scale.value, BAR_ROOM);
  return (
    <div class="map-title-plate">
      <div class="map-title">{title}</div>
      <div class="map-date">{date}</div>
      {bar && (
        <div class="map-scale" style={{ width: `${bar.pixels}px` }}>
          <div class="map-scale-bar">
            {Array.from({ length: bar.bands }, (_, band) => (
              <span key={band} />
            ))}
          </div>
          <span>0</span>
          <span>{t("shell.map.distance", { amount: bar.amount, unit: bar.unit })}</span>
        </div>
      )}
    </div>
  );
}

export function Compass({ north }: { north: string }): JSX.Element {
  const point = (angle: number, length: number): JSX.Element => (
    <g transform={`rotate(${angle})`}>
      <path d={`M0 0V${-length}L3.4 -3.4Z`} class="map-compass-dark" />
      <path d={`M0 0V${-length}L-3.4 -3.4Z`} class="map-compass-light" />
    </g>
  );
  return (
    <svg class="map-compass" viewBox="-24 -46 48 70" aria-hidden="true">
      <circle r="12" />
      {[45, 135, 225, 315].map((angle) => point(angle, 11))}
      {[0, 90, 180, 270].map((angle) => point(angle, angle ? 18 : 27))}
      <text y="-31">{north}</text>
    </svg>
  );
}
