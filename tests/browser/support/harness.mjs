// A real server and a real Chromium for the browser tests. CHROMIUM names another browser to use.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { after, before } from "node:test";
import { BLANK, Pages } from "./pages.mjs";
import { Server } from "./server.mjs";

const require = createRequire(new URL("../../../web/package.json", import.meta.url));

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true };
/** With the browser's bars showing. */
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

export const chromium = () => require("playwright-core").chromium;

export function launchOptions(args = []) {
  const onPath = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(executablePath, "no chromium on PATH: install it, or set CHROMIUM");
  return { executablePath, args: ["--disable-gpu", "--disable-quic", "--no-proxy-server", ...args] };
}

/**
 * Call once in a test file, with any options that all its pages share. `open(t, options)` gives a page with a profile of
 * its own, which fails its test if it logs an error; `close(page)` is for a test that has done with one early.
 *
 * With `game` the page holds its seats, and shows it unless given a `path`. What takes seconds of processor is left out
 * unless asked for: a `speed` but instant, `reducedMotion: "no-preference"`, `painted` pixels and maps, and the
 * wait after a press that tells `doublePresses` from single ones. Other options are Playwright's, for a context.
 */
export function useBrowser(usualOptions = {}) {
  const server = new Server();
  const inUse = new Map();
  let starting;
  const started = () => {
    starting ??= server.start().then(async () => new Pages(await chromium().launch(launchOptions()), server));
    return starting;
  };
  before(started);
  after(async () => {
    await (await starting?.catch(() => null))?.browser.close();
    await server.close();
  });
  const close = async (page) => inUse.delete(page) && (await started()).giveBack(page);
  const open = async (t, options) => {
    const { device = DESKTOP, game, path, speed = "instant", ...more } = { ...usualOptions, ...options };
    const settings = { locale: "en-GB", reducedMotion: "reduce", ...device, ...more };
    const games = game ? [{ id: game.id, tokens: game.tokens, opened: Date.now() }] : [];
    const page = await (await started()).take(settings, { speed, games });
    inUse.set(page, t);
    t.after(() => inUse.get(page) === t && close(page));
    if (path !== BLANK) await page.goto(`${server.url}/${path ?? (game ? `#/game/${game.id}` : "")}`);
    return page;
  };
  return { server, open, close };
}

/** Fails on any serious or critical violation that axe finds. */
export async function assertAccessible(page, screen) {
  await page.evaluate(`window.axe || (() => { ${readFileSync(require.resolve("axe-core/axe.min.js"), "utf8")} })(); 0`);
  const { violations } = await page.evaluate(async () => {
    // Text that is still fading in has too little contrast.
    for (const animation of document.getAnimations()) animation.cancel();
    // axe passes over what is transparent.
    const { unseen = {} } = window;
    unseen.disabled = true;
    return window.axe.run({ resultTypes: ["violations"] }).finally(() => {
      unseen.disabled = false;
    });
  });
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${screen}: ${id} at ${node.target}: ${node.failureSummary}`));
  assert.deepEqual(serious, []);
}
