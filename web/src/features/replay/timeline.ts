// Sums and searches over a game's history.
import type { BaseEvent, SideId, TimelineStep } from "../../protocol";

export interface Luck {
  expected: number;
  actual: number;
}

/** The losses that a side's rolls inflicted, and those that their odds promised. */
export function luckOf(events: BaseEvent[], side: SideId): Luck {
  const own = events.flatMap(({ luck = [] }) => luck).filter((roll) => roll.side === side);
  const sum = (part: "expected" | "actual") => own.reduce((total, roll) => total + roll[part], 0);
  return { expected: sum("expected"), actual: sum("actual") };
}

/** The index of the first step of each turn. */
export function turnStarts(steps: TimelineStep[]): number[] {
  return steps.flatMap(({ turn }, index) => (turn === steps[index - 1]?.turn ? [] : index));
}

/** The nearest start of a turn beyond `index` in that direction, or else the end of the timeline. */
export function turnFrom(steps: TimelineStep[], index: number, direction: 1 | -1): number {
  const beyond = turnStarts(steps).filter((start) => (start - index) * direction > 0);
  return direction > 0 ? (beyond[0] ?? steps.length - 1) : (beyond.at(-1) ?? 0);
}
