/**
 * What a page asks of a service worker. An old page asks a new worker, so these keep their meaning.
 * - `complete`: fetch whatever the cache lacks. Is it whole now?
 * - `take-over`: replace the last version, unless another page is open. Did you?
 */
export type Question = "complete" | "take-over";
