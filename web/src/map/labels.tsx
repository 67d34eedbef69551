import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { clamp } from "../base/geometry";
import { local } from "../base/messages";
import type { LabelKind } from "../protocol";
import type { Camera } from "./camera";
import type { Ground } from "./ground";
import { clearShift } from "./lettering";

interface LabelsProps {
  ground: Ground;
  camera: Camera;
}

/** In ems: each kind's size, and the room between its letters. */
const TYPE: Record<LabelKind, { size: number; spacing: number }> = {
  town: { size: 1.5, spacing: 0 },
  village: { size: 1, spacing: 0 },
  hill: { size: 0.95, spacing: 0.08 },
  water: { size: 1, spacing: 0.2 },
  note: { size: 0.8, spacing: 0 },
};
/** An average letter of the italic, in ems. */
const LETTER = { width: 0.44, height: 0.75 };

/**
 * Place names. They grow a little as the view draws back, in a few steps, to stay readable.
 * One that a piece would cut steps aside, or fades out if there is no room.
 */
export function Labels({ ground, camera }: LabelsProps): JSX.Element {
  const base = useComputed(() => 2 * Math.round(clamp(8.5 / Math.sqrt(camera.scale.value), 8, 12)));
  return (
    <g class="map-labels">
      {ground.labels.map(({ text, at, kind, angle }, index) => {
        const name = local(text);
        const size = base.value * TYPE[kind].size;
        const spacing = size * TYPE[kind].spacing;
        const length = name.length * (size * LETTER.width + spacing);
        const shift = clearShift({ at, angle, length, height: size * LETTER.height }, camera.covered.value);
        return (
          <text
            key={index}
            class={`map-label-${kind}`}
            font-size={size}
            letter-spacing={spacing}
            opacity={shift ? 1 : 0}
            transform={`translate(${at.x + (shift?.x ?? 0)} ${at.y + (shift?.y ?? 0)}) rotate(${angle})`}
            dy="0.25em"
          >
            {name}
          </text>
        );
      })}
    </g>
  );
}
