import { gameFor } from "../game-api/registry";
import type { BaseScenario } from "../protocol";
import { useLoaded } from "./loading";

export function GameThumbnail({ scenario }: { scenario: BaseScenario }) {
  const Thumbnail = useLoaded(() => gameFor(scenario.rules)?.thumbnail(), [scenario.rules]).value;
  return Thumbnail ? <Thumbnail scenario={scenario} /> : null;
}
