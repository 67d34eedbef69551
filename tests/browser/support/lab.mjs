/** The lab and the review give way to all other work, so on a busy machine they take long. */
export const PATIENTLY = { timeout: 240_000 };

export const runReaches = (page, state) => page.waitForSelector(`[data-state="${state}"][data-run]`, PATIENTLY);
