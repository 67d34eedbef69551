import { useMemo } from "preact/hooks";
import type { BaseScenario } from "../api/types";
import { Thumbnail, tableGround } from "../map";
import type { Scenario } from "./types";

export function BattleThumbnail({ scenario }: { scenario: BaseScenario }) {
  const { table } = scenario as Scenario;
  return <Thumbnail ground={useMemo(() => tableGround(table), [table])} />;
}
