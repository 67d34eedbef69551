import type { Point } from "../base/geometry";
import type { Camera } from "../map";
import type { BaseScenario } from "../protocol";

/** Where things stand on a game's board, for drawing tasks on it and for choosing their objectives. */
export interface TaskField {
  scenario: BaseScenario;
  camera: Camera;
  /** Null while it is off the field. */
  unitAt(id: string): Point | null;
  /** Whether it is on the field, or may yet come. */
  isLeft(id: string): boolean;
  /** In the order of the scenario's terms. */
  objectives: { id: string; at: Point; holder: string | null }[];
}
