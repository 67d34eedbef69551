// The site on a plain host, or the one file, in a Chromium whose profile outlives it.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, DESKTOP, launchOptions } from "../../browser/support/harness.mjs";
import { preparePage } from "../../browser/support/pages.mjs";
import { BUILD, StaticHost } from "./static-host.mjs";

export const EDITIONS = ["site", "file"];
/** This name leads to the host, but a browser does not trust it: there is no service worker, as on a club's network. */
const LAN_NAME = "club.test";

/** Runs in the page. */
function playInstantly() {
  if (location.protocol !== "about:") localStorage["vedette.speed"] ??= '"instant"';
}

/** One person's browser. */
class Visitor {
  /** The errors that its pages have logged. Any that is left here fails the test. */
  problems = [];
  /** What its pages have asked of any network. */
  requests = [];
  #profile = mkdtempSync(join(tmpdir(), "vedette-profile-"));
  #offline = false;

  constructor(host, url, settings) {
    Object.assign(this, { host, url, settings });
  }

  /** A new tab, at a fragment such as "#/workshop". With null it is blank. */
  async open(fragment = "") {
    this.context ??= await this.#launch();
    const page = await this.context.newPage();
    page.problems = this.problems;
    await preparePage(page, this.settings);
    if (fragment !== null) await page.goto(this.url + fragment);
    return page;
  }

  /** Shuts the browser. The next `open` starts it with what it had stored. */
  async quit() {
    await this.context?.close();
    this.context = undefined;
  }

  async setOffline(offline) {
    this.#offline = offline;
    // Playwright's switch alone does not reach a service worker.
    this.host.reachable = !offline;
    await this.context?.setOffline(offline);
  }

  async leave() {
    await this.quit();
    this.host.close();
    rmSync(this.#profile, { recursive: true, force: true, maxRetries: 3 });
    assert.deepEqual(this.problems, []);
  }

  async #launch() {
    const { painted, doublePresses, args = [], ...settings } = this.settings;
    const options = launchOptions(["--no-proxy-server", `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`, ...args]);
    const context = await chromium().launchPersistentContext(this.#profile, {
      ...options,
      ...settings,
      offline: this.#offline,
    });
    await context.addInitScript(playInstantly);
    context.on("request", (request) => /^(http|ws)/.test(request.url()) && this.requests.push(request.url()));
    return context;
  }
}

/**
 * A browser with an empty profile and a host of its own, until the test ends. `edition` is "site", "file", or "lan" for
 * the site over plain HTTP. `device`, `painted` and `doublePresses` are as in tests/browser, `args` are Chromium's, and
 * other options are Playwright's, for a context.
 */
export async function visitor(t, edition, { device = DESKTOP, ...more } = {}) {
  const host = await new StaticHost().start();
  const url = {
    site: host.url,
    lan: host.url.replace("127.0.0.1", LAN_NAME),
    file: pathToFileURL(join(BUILD, "vedette.html")).href,
  }[edition];
  const person = new Visitor(host, url, { locale: "en-GB", reducedMotion: "reduce", ...device, ...more });
  t.after(() => person.leave());
  return person;
}

/** Waits until the site has stored all of itself, and so will open with no network. */
export async function storedForOffline(page) {
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
}
