// The part of Playwright's page that the steps in tests/browser use, over WebDriver. Playwright itself drives only its
// own builds of Firefox and WebKit.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";

const PATIENCE_MS = 60_000;

/** Runs in the page. WebDriver has no way to read the console. */
function noteProblems() {
  window.problems ??= [];
  addEventListener("error", ({ message }) => window.problems.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.problems.push(`${reason} ${reason?.stack}`));
  addEventListener("securitypolicyviolation", (event) => window.problems.push(`blocked: ${event.blockedURI}`));
  console.error = (...words) => window.problems.push(words.join(" "));
}

/** Runs in the page. The middle of the first such control that has this text, once it is in sight and uncovered. */
function reach([selector, text]) {
  const control = [...document.querySelectorAll(selector)].find(({ textContent }) => textContent.includes(text));
  if (!control || control.disabled) return null;
  const { x, y, width, height } = control.getBoundingClientRect();
  const middle = [x + width / 2, y + height / 2];
  if (control.contains(document.elementFromPoint(...middle))) return middle;
  control.scrollIntoView({ block: "center", behavior: "instant" });
  return null;
}

export class Page {
  constructor(driver) {
    this.driver = driver;
  }

  evaluate(script, argument = null) {
    return this.driver.executeScript(`return (${script})(arguments[0])`, argument);
  }

  async waitForFunction(script, argument) {
    const value = await this.driver
      .wait(() => this.evaluate(script, argument), PATIENCE_MS, undefined, 50)
      .catch(async (cause) => {
        const shown = await this.evaluate(() => document.body.textContent.replace(/\s+/g, " ").slice(0, 500));
        throw new Error(`waited for ${script} with ${JSON.stringify(argument)}, and the page says: ${shown}`, {
          cause,
        });
      });
    return { jsonValue: () => value };
  }

  locator(selector) {
    const waitFor = () => this.waitForFunction((css) => document.querySelector(css) !== null, selector);
    const ofFirst = async (script, argument) => {
      await waitFor();
      return this.evaluate(`([css, more]) => (${script})(document.querySelector(css), more)`, [selector, argument]);
    };
    return {
      waitFor,
      first: () => this.locator(selector),
      count: () => this.evaluate((css) => document.querySelectorAll(css).length, selector),
      textContent: () => ofFirst((element) => element.textContent),
      getAttribute: (name) => ofFirst((element, name) => element.getAttribute(name), name),
      boundingBox: () => ofFirst((element) => element.getBoundingClientRect().toJSON()),
    };
  }

  mouse = {
    /** The hand moves off afterwards, so that the next press is not taken for half of a double one. */
    click: (x, y) =>
      this.driver
        .actions({ async: true })
        .move({ x: Math.round(x), y: Math.round(y), duration: 0 })
        .press()
        .release()
        .move({ x: 1, y: 1, duration: 0 })
        .perform(),
  };

  async click(selector, text = "") {
    await this.mouse.click(...(await this.waitForFunction(reach, [selector, text])).jsonValue());
  }

  async assertNoProblems() {
    assert.deepEqual(await this.evaluate(() => window.problems ?? []), []);
  }

  async goto(address) {
    await this.assertNoProblems();
    await this.driver.get(address);
    await this.evaluate(noteProblems);
  }

  /** By leaving and coming back. Firefox's WebDriver refreshes as Shift does, which goes round a service worker. */
  async reload() {
    const address = await this.driver.getCurrentUrl();
    await this.goto("about:blank");
    await this.goto(address);
  }

  async setViewportSize({ width, height }) {
    const window = this.driver.manage().window();
    const [across, down] = await this.evaluate(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
    await window.setRect({ width: width + across, height: height + down });
  }

  async screenshot({ path }) {
    writeFileSync(path, await this.driver.takeScreenshot(), "base64");
  }

  async keepPicture(name) {
    const folder = process.env.SCREENSHOTS;
    if (folder) await this.screenshot({ path: `${folder}/${name.replaceAll(/\W+/g, "-")}.png` });
  }
}
