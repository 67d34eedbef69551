import { useMemo } from "preact/hooks";
import { Thumbnail, tableGround } from "../../../map";
import type { BaseScenario } from "../../../protocol";
import type { Scenario } from "../protocol";

export function BattleThumbnail({ scenario }: { scenario: BaseScenario }) {
  const { table } = scenario as Scenario;
  return <Thumbnail ground={useMemo(() => tableGround(table), [table])} />;
}
