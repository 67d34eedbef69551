// What became of each thing in a save or a restore.

import { signal } from "@preact/signals";
import { hasStatus, pause } from "../../client/connection";
import type { Kind } from "./archive";
import { type Reason, reasonFor } from "./problems";

/** In the order in which they are told. Their words are "files.outcome.OUTCOME". */
export const OUTCOMES = [
  "failed",
  "untried",
  "saved",
  "linked",
  "added",
  "later",
  "different",
  "elsewhere",
  "other-test",
  "own-preferences",
  "same",
  "earlier",
] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Result {
  outcome: Outcome;
  reason?: Reason;
  /** Where it can be opened instead. */
  link?: string;
  /** These two, if they were not known beforehand. */
  kind?: Kind;
  name?: string;
}

export type Line = Result & Required<Pick<Result, "kind" | "name">>;

/** A save or a restore that is under way. */
export class Report {
  readonly lines: Line[] = [];
  readonly done = signal(0);
  readonly total = signal(0);
  /** Nothing more is tried, because the user has said so or the host is out of reach. */
  stopped = false;

  /** Does one thing. If it fails, the rest go on. A task that gives nothing had nothing to do. */
  async attempt({ kind, name }: Pick<Line, "kind" | "name">, task: () => Promise<Result | undefined>): Promise<void> {
    try {
      const result = this.stopped ? { outcome: "untried" as const } : await task();
      if (result) this.lines.push({ kind, name, ...result });
    } catch (error) {
      this.stopped ||= hasStatus(error, 0);
      this.lines.push({ kind, name, outcome: "failed", reason: reasonFor(error) });
      // One that asked nothing of the host has not let the page draw.
      await pause(0);
    }
    this.done.value++;
  }
}
