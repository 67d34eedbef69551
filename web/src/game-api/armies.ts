// The two armies, as far as they can be shared out among the seats of a team.
import type { Point } from "../base/geometry";
import type { Ground } from "../map";
import type { SideId } from "../protocol";

export interface Troop {
  id: string;
  short: string;
  arm: "infantry" | "cavalry" | "artillery" | "officer";
  /** Where it starts or arrives. */
  at: Point;
  /** The formation with which an officer is dealt out. */
  follows?: string;
}

export interface Formation {
  /** Null for troops that belong to none, and are given out one by one. */
  id: string | null;
  side: SideId;
  troops: Troop[];
  /** Its troops cannot be given out singly. */
  isWhole?: boolean;
}

export interface Armies {
  ground: Ground;
  formations: Formation[];
}
