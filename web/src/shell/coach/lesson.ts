// What a lesson is, whichever the game. It keeps no place of its own: at every moment it is worked out afresh from the
// view and the events, so that a reload, an undo or a pupil with other ideas cannot put it out of step.
import type { ComponentChildren } from "preact";
import { type Box, boxAround, endsOf, type Point } from "../../base/geometry";

/** On the map, in the board's own units. */
export type Circle = Point & { radius: number };

/** A CSS selector, or a place on the map. */
export type Target = string | Circle;

export interface Step {
  id: string;
  title: string;
  text: ComponentChildren;
  /** What to do, shown apart. A step with a task lasts for as long as it applies; one without, until it has been read. */
  task?: ComponentChildren;
  rule?: string;
  /** The first of these that is on screen is pointed at. */
  targets?: Target[];
  /** What else it speaks of. */
  about?: Circle[];
}

/** The ground that must be in sight while a step is shown. */
export function groundOf({ targets = [], about = [] }: Pick<Step, "targets" | "about">): Box | undefined {
  const circles = [...targets, ...about].filter((target) => typeof target !== "string");
  if (circles.length === 0) return undefined;
  return boxAround(circles.flatMap((circle) => endsOf(boxAround([circle], circle.radius))));
}

/** Something that the pupil is to have done by the end. */
export interface Goal {
  name: string;
  done: boolean;
}

/** The steps that may apply now, the most pressing first. */
export type Steps = (Step | false | null | undefined)[];

export function stepToShow(steps: Steps, read: readonly string[]): Step | undefined {
  return steps.find((step): step is Step => !!step && (!!step.task || !read.includes(step.id)));
}
