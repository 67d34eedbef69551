// The numbers of scenarios/rules/aigles.toml that paper needs, and the footprints that follow from them.
import type { Army } from "../board/army";
import { footprint } from "../board/footprint";
import type { Arm, Formation, Pose, Scenario, Status, UnitSpec } from "../protocol";

type Numbers<Key extends string = string> = Record<Key, number>;
type Upset = Numbers<"disorganised" | "unformed" | "disordered">;
/** Range, then factor. */
export type Bands = [number, number][];

export interface Tables {
  units: Numbers<
    "men_per_figure" | "crew" | "infantry_column" | "cavalry_column" | "march_column" | "open_order_spread"
  >;
  change: Numbers<"cavalry" | "foot_artillery" | "horse_artillery" | "class_b" | "about_face"> & {
    recovery: Upset;
    infantry: Record<string, Partial<Numbers>>;
  };
  movement: { speed: Record<Arm, Partial<Numbers<Formation>>> };
  contact: Numbers;
  fire: Numbers<"arc" | "divisor" | "moved" | "dense_target" | "flank" | "open_order_target"> &
    Record<"musket" | "canister" | "shot", Bands> & { cohesion: Upset; cover: Numbers<"light" | "hard"> };
  melee: Numbers<
    "infantry_charge" | "effective_charge" | "cavalry_charge" | "flank" | "higher_ground" | "fatigue" | "moving"
  > & {
    factor: Numbers<Arm>;
    status: Numbers<Status>;
    cohesion: Upset;
    cover: Numbers<"light" | "hard">;
  };
  morale: Numbers<
    | "lost_melee"
    | "beaten_by_cavalry"
    | "each_tenth_lost"
    | "threat_behind"
    | "sheltered"
    | "attack_order"
    | "closing_fire"
    | "steady"
    | "halt"
    | "retreat"
    | "rout"
  > & { status: Numbers<Status>; cohesion: Upset; heavy_fire: Numbers<Status> };
  command: object;
  terrain: Record<
    "woods" | "village" | "marsh" | "vineyard" | "stream",
    { speed_percent: number; disorganises: boolean; cover?: string; blocks_sight?: boolean }
  >;
  victory: object;
  traits?: Record<string, { ranges?: Bands } & Partial<Numbers<"fire" | "melee" | "morale">>>;
}

export const tablesOf = (scenario: Scenario): Tables => scenario.tables as unknown as Tables;

export function formationsOf(army: Army, unit: UnitSpec): Formation[] {
  const branch = army.branch(unit.id);
  if (branch === "artillery") return ["unlimbered", "limbered"];
  const common: Formation[] = ["line", "column", "march-column"];
  return branch === "cavalry" ? common : [...common, "square", ...(unit.light ? (["open-order"] as const) : [])];
}

/** A1.3: the ground that a unit covers at full strength. */
export function footprintOf(army: Army, unit: UnitSpec, formation: Formation): Pose {
  return { x: 0, y: 0, facing: 0, ...footprint(tablesOf(army.scenario).units, unit.arm, formation, unit.figures) };
}
