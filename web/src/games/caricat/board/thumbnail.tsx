import { useMemo } from "preact/hooks";
import type { BaseScenario } from "../api/types";
import { grow, hexBox, hexGround, Thumbnail } from "../map";
import type { Scenario } from "./types";

export function BattleThumbnail({ scenario }: { scenario: BaseScenario }) {
  const { map, objectives } = scenario as Scenario;
  const ground = useMemo(() => hexGround(map), [map]);
  const focus = useMemo(
    () => (objectives.length > 1 ? grow(hexBox(objectives.map(({ hex }) => hex)), 60) : undefined),
    [objectives],
  );
  return <Thumbnail ground={ground} focus={focus} />;
}
