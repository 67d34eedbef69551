import type { DistanceUnit, Ground } from "./ground";

export interface ScaleBar {
  amount: number;
  unit: DistanceUnit;
  pixels: number;
  /** How many bands divide the amount evenly. */
  bands: number;
}

/** The longest round distance that fits in `room` pixels at this zoom. */
export function scaleBar(scale: NonNullable<Ground["scale"]>, zoom: number, room: number): ScaleBar {
  const perPixel = scale.length / zoom;
  const decade = 10 ** Math.max(Math.floor(Math.log10(room * perPixel)), 0);
  const digit = [5, 3, 2].find((each) => each * decade <= room * perPixel) ?? 1;
  const amount = digit * decade;
  const bar = { pixels: amount / perPixel, bands: digit > 2 ? digit : 4 };
  return scale.unit === "metres" && amount >= 1000
    ? { ...bar, amount: amount / 1000, unit: "kilometres" }
    : { ...bar, amount, unit: scale.unit };
}
