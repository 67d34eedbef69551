// A real server and a real Chromium for the browser tests. VEDETTE and CHROMIUM name other programs to use.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const require = createRequire(join(root, "web/package.json"));

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true };
/** With the browser's bars showing. */
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

export class Server {
  data = mkdtempSync(join(tmpdir(), "vedette-browser-"));

  /** On a free port the first time, and on the same one afterwards. */
  async start() {
    const program = process.env.VEDETTE ?? join(root, "build/vedette");
    const port = this.url ? new URL(this.url).port : "0";
    this.process = spawn(program, ["serve", "--port", port, "--data", this.data], {
      stdio: ["ignore", "pipe", "pipe"],
    });
    let errors = "";
    this.process.stderr.on("data", (text) => {
      errors += text;
    });
    await once(this.process, "spawn");
    for await (const line of createInterface(this.process.stdout)) {
      this.url = /http:\/\/[\w.:]+/.exec(line)?.[0];
      if (this.url) return;
    }
    throw new Error(`the server did not start: ${errors}`);
  }

  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  async close() {
    await this.kill();
    rmSync(this.data, { recursive: true });
  }

  async api(path, token, body) {
    const response = await fetch(`${this.url}/api/${path}`, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
    });
    const reply = await response.json();
    assert.ok(response.ok, `${path}: ${reply.error}`);
    return reply;
  }

  /** A game between two people, played for them by the computer until `wanted(view)` holds for the side to act. */
  async gameWhere(wanted, request = {}) {
    for (let attempt = 0; attempt < 10; attempt++) {
      const game = await this.api("games", null, { scenario: "pastrengo", players: ["human", "human"], ...request });
      const ask = (side, path, body) => this.api(`games/${game.id}${path}`, game.tokens[side], body);
      let { view } = await ask(null, "?brief=1");
      while (view.result === null) {
        const [side] = view.to_act;
        const now = await ask(side, "?brief=1");
        if (wanted(now.view)) return { ...game, side, view: now.view };
        const { action } = await ask(side, "/suggest", { player: "lieutenant" });
        ({ view } = await ask(side, "/actions", { seq: now.seq, action }));
      }
    }
    throw new Error("no game reached the position wanted");
  }
}

export function launchBrowser() {
  const onPath = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(executablePath, "no chromium on PATH: install it, or set CHROMIUM");
  return require("playwright-core").chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Runs in the page. Terrain is painted in slices, each begun by a message, so without them it stays a draft. */
function keepDrafts() {
  MessagePort.prototype.postMessage = () => {};
}

/**
 * A page in a profile of its own, at instant speed unless told otherwise. With `game` it holds its seats and shows it.
 * Its maps stay drafts unless they are to be `painted`, which takes seconds.
 */
export async function openPage(browser, server, options = {}) {
  const { device = DESKTOP, game, path, speed = "instant", painted = false, ...context } = options;
  const kept = { speed, games: game ? [{ id: game.id, tokens: game.tokens, opened: Date.now() }] : [] };
  const localStorage = Object.entries(kept).map(([name, value]) => ({
    name: `vedette.${name}`,
    value: JSON.stringify(value),
  }));
  const storageState = { cookies: [], origins: [{ origin: server.url, localStorage }] };
  const page = await browser.newPage({ locale: "en-GB", ...device, ...context, storageState });
  page.setDefaultTimeout(30_000);
  if (!painted) await page.addInitScript(keepDrafts);
  page.problems = [];
  page.on("pageerror", (error) => page.problems.push(error.stack));
  page.on("console", (message) => {
    // The browser reports each refused request and lost socket, which tests cause on purpose.
    if (message.type() === "error" && !/Failed to load resource|WebSocket/.test(message.text()))
      page.problems.push(message.text());
  });
  await page.goto(`${server.url}/${path ?? (game ? `#/game/${game.id}` : "")}`);
  return page;
}

/** Call once in a test file. `open(t, options)` gives a page that fails its test if it logs an error. */
export function useBrowser(usualOptions = {}) {
  const server = new Server();
  let starting;
  const started = () => {
    starting ??= server.start().then(launchBrowser);
    return starting;
  };
  before(started);
  after(async () => {
    await (await starting?.catch(() => null))?.close();
    await server.close();
  });
  const open = async (t, options) => {
    const page = await openPage(await started(), server, { ...usualOptions, ...options });
    t.after(async () => {
      await page.close();
      assert.deepEqual(page.problems, []);
    });
    return page;
  };
  return { server, open };
}

/** One finger through these [x, y], dated 10 ms apart: a flick, however slow the machine is. */
export async function flick(page, spots) {
  const session = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  const send = (type, step, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: began + step / 100 });
  for (const [step, [x, y]] of spots.entries()) await send(step ? "touchMove" : "touchStart", step, [{ x, y }]);
  await send("touchEnd", spots.length, []);
}

/** Fails on any serious or critical violation that axe finds. */
export async function assertAccessible(page, screen) {
  await page.evaluate(`window.axe || (() => { ${readFileSync(require.resolve("axe-core/axe.min.js"), "utf8")} })(); 0`);
  const { violations } = await page.evaluate(async () => {
    // Text that is still fading in has too little contrast.
    for (const animation of document.getAnimations()) animation.cancel();
    return window.axe.run({ resultTypes: ["violations"] });
  });
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${screen}: ${id} at ${node.target}: ${node.failureSummary}`));
  assert.deepEqual(serious, []);
}
