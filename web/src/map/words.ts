import type { DistanceUnit } from "./ground";

export interface BoardWords {
  /** The board's name for a screen reader. */
  map: string;
  zoomIn: string;
  zoomOut: string;
  fit: string;
  /** The compass's letter. */
  north: string;
  /** The end of the scale bar, such as "500 m". The amount is whole. */
  distance: (amount: number, unit: DistanceUnit) => string;
}
