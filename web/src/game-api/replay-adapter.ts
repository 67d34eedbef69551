import type { Signal } from "@preact/signals";
import type { ComponentChild } from "preact";
import type { AnyCommand, BaseEvent, BaseView } from "../protocol";
import type { LogEntry } from "./log-entry";
import type { TaskField } from "./task-field";

/** Draws over the pieces. */
export type FieldMarks = (field: TaskField) => ComponentChild;

/** What a game lends to replay: its board with no player at it, and its log. */
export interface ReplayAdapter<V extends BaseView = BaseView, E extends BaseEvent = BaseEvent, Command = AnyCommand> {
  animator: {
    /** Animates events from a view; it ends at once when its Pace is hurried. */
    play(from: V, events: E[]): Promise<void>;
    /** Those played so far. */
    playedSince(view: V): E[];
    reset(): void;
    /** Where one step is long, this holds it still part of the way through. */
    paused?: Signal<boolean>;
  };
  entries(events: E[]): LogEntry[];
  board(view: V, marks: FieldMarks): ComponentChild;
  /** For the review: a line for each thing that `commands` do in `view` and `others` do not. */
  words(commands: Command[], others: Command[], view: V): ComponentChild[];
}
