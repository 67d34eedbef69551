/** Waits for the lab's run to be in that state. It gives way to all other work, so on a busy machine that takes long. */
export const runReaches = (page, state) =>
  page.waitForSelector(`[data-state="${state}"][data-run]`, { timeout: 240_000 });
