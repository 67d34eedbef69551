// Chromium's pages. Loading the client into a new one costs a second, so a page that its test left plain is used again.
import assert from "node:assert/strict";

/** An address of the server's that holds no client. */
export const BLANK = "api/none";

/** What these do to a page cannot be undone. */
const LASTING = ["addInitScript", "emulateMedia", "route", "routeWebSocket"];

/**
 * Runs in the page. It is laid out and answers the pointer as ever, but no pixels are made for nobody to see: Chromium
 * does not draw what is wholly transparent, and terrain is painted in slices, each of which a message begins.
 */
function paintNothing() {
  window.unseen = new CSSStyleSheet();
  window.unseen.replaceSync("html, dialog, ::backdrop { opacity: 0 !important }");
  document.adoptedStyleSheets = [window.unseen];
  MessagePort.prototype.postMessage = () => {};
  for (const method of ["clearRect", "fillRect", "fill", "stroke"])
    CanvasRenderingContext2D.prototype[method] = () => {};
}

/** Runs in the page. The hand moves off after each press, so the next need not wait to be told from a double one. */
function moveOffAfterPresses() {
  const far = { clientX: -100, clientY: -100 };
  document.addEventListener("pointerup", () => dispatchEvent(new PointerEvent("pointermove", far)), true);
}

/** Runs in the page. */
function store(kept) {
  localStorage.clear();
  sessionStorage.clear();
  for (const [name, value] of Object.entries(kept)) localStorage.setItem(`vedette.${name}`, JSON.stringify(value));
}

/** Leaves out what the settings do not ask for, and adds the errors that the page logs to its `problems`. */
export async function preparePage(page, { painted, doublePresses }) {
  page.setDefaultTimeout(30_000);
  if (!painted && !process.env.SCREENSHOTS) await page.addInitScript(paintNothing);
  if (!doublePresses) await page.addInitScript(moveOffAfterPresses);
  page.on("pageerror", (error) => page.problems.push(error.stack));
  page.on("console", (message) => {
    // The browser reports each refused request and lost socket, which tests cause on purpose.
    if (message.type() === "error" && !/Failed to load resource|WebSocket/.test(message.text()))
      page.problems?.push(message.text());
  });
}

export class Pages {
  /** Each page's settings, as text; whether it is still `plain`; and its last request that may set a cookie. */
  #states = new Map();
  #idle = [];

  constructor(browser, server) {
    this.browser = browser;
    this.url = server.url;
  }

  /** A blank page with no cookies, and nothing stored but `kept`. Its `problems` are the errors that it logs. */
  async take(settings, kept) {
    const key = JSON.stringify(settings);
    const index = this.#idle.findIndex((page) => this.#states.get(page).key === key);
    const page = index < 0 ? await this.#create(settings) : this.#idle.splice(index, 1)[0];
    page.problems = [];
    await Promise.all([page.context().clearCookies(), page.evaluate(store, kept)]);
    return page;
  }

  /** Fails if the page has logged an error. */
  async giveBack(page) {
    const { problems } = page;
    const { plain, size } = this.#states.get(page);
    // A page that is shut, or that will not come to rest, is not used again.
    if (plain && JSON.stringify(page.viewportSize()) === size) await this.#clear(page).catch(() => page.close());
    else await page.close();
    assert.deepEqual(problems, []);
  }

  async #clear(page) {
    // A request that outlived this test could give the next one its cookie.
    await page.evaluate(() => {
      window.fetch = () => new Promise(() => {});
    });
    await this.#states.get(page).copying?.response();
    await page.goto(`${this.url}/${BLANK}`);
    await page.mouse.move(0, 0);
    this.#idle.push(page);
  }

  async #create(settings) {
    const { painted, doublePresses, ...context } = settings;
    const page = await this.browser.newPage(context);
    const state = { key: JSON.stringify(settings), size: JSON.stringify(context.viewport), plain: true };
    this.#states.set(page, state);
    await preparePage(page, settings);
    for (const name of LASTING)
      page[name] = (...given) => {
        state.plain = false;
        return Object.getPrototypeOf(page)[name].apply(page, given);
      };
    page.on("domcontentloaded", () => {
      state.copying = null;
      // What another origin has stored would stay.
      if (!page.url().startsWith(`${this.url}/`)) state.plain = false;
    });
    page.on("request", (request) => {
      if (request.url().endsWith("/api/browser")) state.copying = request;
    });
    await page.goto(`${this.url}/${BLANK}`);
    return page;
  }
}
