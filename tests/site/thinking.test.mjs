import assert from "node:assert/strict";
import { acting, look, ready } from "../browser/caricat/screen.mjs";
import { button, clickOn } from "../browser/support/gestures.mjs";
import { testOffline } from "./support/hall.mjs";

/** Runs in the page. Whatever a helper is asked takes until `finishThinking`, on a machine of any speed. */
function thinkUntilTold() {
  const finished = new Promise((resolve) => {
    window.finishThinking = resolve;
  });
  window.Worker = class extends Worker {
    constructor(address, options) {
      super(address, options);
      if (options.name !== "helper") return;
      this.postMessage = (message) => {
        window.asked = true;
        finished.then(() => super.postMessage(message));
      };
    }
  };
}

testOffline("the page answers while the colonel thinks", {}, async ({ person, page }) => {
  await page.addInitScript(thinkUntilTold);
  await page.reload();
  await page.getByRole("radio", { name: "Colonel" }).check();
  await button(page, "Start the battle").click();
  const thinking = page.getByText("The computer is thinking…").first();
  await thinking.waitFor();
  await page.waitForFunction(() => window.asked);
  const againstColonel = page.url();

  await button(page, "Rules").click();
  await page.getByRole("heading", { name: "How a battle goes" }).waitFor();
  await page.keyboard.press("Escape");

  await page.goto(`${person.url}#/play/pastrengo`);
  await page.getByRole("radio", { name: "A friend here" }).check();
  await button(page, "Start the battle").click();
  await ready(page);
  while (!(await look(page)).owed) await acting(page, () => clickOn(page, ".actions .main"));
  // Only the engine knows where a piece can go, so to show that takes a query.
  await page.locator("[data-destination]").first().waitFor();

  await page.goto(againstColonel);
  await thinking.waitFor();
  await page.evaluate(() => window.finishThinking());
  await ready(page);
  assert.equal(await thinking.count(), 0);
});
