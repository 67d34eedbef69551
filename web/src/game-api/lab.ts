// What a game gives the balance lab. Its area ID-lab words the report's help, and its own fates and uses.
import type { Ground, Point } from "../map";
import type { BaseScenario, Fighting, Results, Text } from "../protocol";

export interface LabObjective {
  /** As the report and `--vary` know it. */
  id: string;
  name: Text;
  points: number;
  at: Point;
}

/** A place where there was fighting. */
export type HeatSpot = Fighting & { at: Point; place: string };

/** The report's own file holds every game's, so it should import little. */
export interface LabAdapter<S extends BaseScenario = BaseScenario> {
  ground(scenario: S): Ground;
  objectives(scenario: S): LabObjective[];
  /** The id of any unit, for an example. */
  someUnit(scenario: S): string | undefined;
  /** `pitch` is the distance between neighbouring spots, in world units. */
  heat(heat: Results["heat"]): { spots: HeatSpot[]; pitch: number };
  /** For mean losses. */
  decimals: { unit: number; place: number };
  /** The prefix of the messages that name the items of each group of uses, and under "fates" a unit's fates. */
  words: Record<string, string>;
}
