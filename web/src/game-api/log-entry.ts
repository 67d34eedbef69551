import type { ComponentChildren } from "preact";
import type { SideId } from "../protocol";

export interface LogEntry {
  /** Stays the same as the log grows. */
  key: string | number;
  turn: number;
  side: SideId | null;
  rule: string;
  text: ComponentChildren;
  /** Lines beneath: rolls (see `dice`) and what came of them, each with its rule if that is another. */
  details: { text: ComponentChildren; rule?: string }[];
}

/** The log's entries for what has happened after a seq. */
export type EntriesSince = (since: number) => LogEntry[];
