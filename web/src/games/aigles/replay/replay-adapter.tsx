import "../play/screen.css";
import { useMemo } from "preact/hooks";
import type { Pace } from "../../../base/motion";
import type { ReplayAdapter } from "../../../game-api/replay-adapter";
import { Camera, tableGround } from "../../../map";
import { BattleBoard } from "../../../shell/battle-board";
import { Stage } from "../board/animator";
import { Army, battleBox, compassName } from "../board/army";
import { Caption } from "../board/caption";
import { entriesOf } from "../board/log-entries";
import { Position } from "../board/position";
import { markerIn } from "../play/intent";
import type { GameEvent, Scenario, View } from "../protocol";

function Pieces({ stage, view }: { stage: Stage; view: View }) {
  return <Position stage={stage} view={stage.during(view)} />;
}

function Table({ stage, view }: { stage: Stage; view: View }) {
  const { army, camera } = stage;
  const ground = useMemo(() => tableGround(army.scenario.table), [army]);
  const start = useMemo(() => battleBox(army, view), [army]);
  return (
    <div class="ag-field">
      <BattleBoard about={army.about} {...{ ground, camera, start }} overlay={<Caption stage={stage} />}>
        <Pieces stage={stage} view={view} />
      </BattleBoard>
    </div>
  );
}

/** Each unit's last marker among these actions, in words. */
function markersIn(army: Army, view: View, actions: string[]): Map<string, string> {
  const markers = new Map<string, string>();
  for (const command of actions.flatMap((action) => action.split(";"))) {
    const [verb, unit = "", ...rest] = command.trim().split(/\s+/);
    const placed = markerIn(command);
    if (verb === "clear") markers.delete(unit);
    if (!placed) continue;
    const [x, y] = rest.filter((word) => /^-?\d+$/.test(word)).map(Number);
    const from = view.units[unit];
    const words = [army.markerInWords(placed.marker)];
    if (verb === "turn" && x !== undefined) words.push(compassName(x));
    if (from && x !== undefined && y !== undefined) words.push(army.wayInWords(from, { x, y }));
    markers.set(unit, words.join(", "));
  }
  return markers;
}

function differences(army: Army, view: View, actions: string[], others: string[]) {
  const theirs = markersIn(army, view, others);
  return [...markersIn(army, view, actions)]
    .filter(([unit, words]) => theirs.get(unit) !== words)
    .map(([unit, words]) => [<b key={unit}>{army.short(unit)}</b>, " ", words]);
}

export function replayAdapter(scenario: Scenario, pace: Pace): ReplayAdapter<View, GameEvent> {
  const stage = new Stage(new Army(scenario), new Camera(), pace);
  return {
    animator: stage,
    entries: (events) => entriesOf(stage.army, events),
    words: (actions, others, view) => differences(stage.army, view, actions, others),
    board: (view) => <Table stage={stage} view={view} />,
  };
}
