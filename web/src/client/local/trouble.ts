// Why the host in this browser cannot do its work.
import { signal } from "@preact/signals";

/**
 * - `full`: the last write did not fit. It was not shown as done, and until there is room things can only be deleted.
 * - `refused`: the browser stores nothing for this page.
 * - `newer`: a later version of Vedette has stored what this one cannot read.
 * - `engine`: the engine could not be fetched or started.
 */
export type Trouble = "full" | "refused" | "newer" | "engine";

export const trouble = signal<Trouble | null>(null);
