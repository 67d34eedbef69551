// What the pages say when the browser will not store or run something, and where there is no server.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { look, playOneStep } from "../browser/caricat/screen.mjs";
import { button } from "../browser/support/gestures.mjs";
import { assertAccessible } from "../browser/support/harness.mjs";
import { runReaches } from "../browser/support/lab.mjs";
import { assertLaidOut } from "../browser/support/layout.mjs";
import { startBlank } from "../browser/support/workshop.mjs";
import { EDITIONS, visitor } from "./support/harness.mjs";
import { goTo, startBattle } from "./support/start-page.mjs";

const troubleIs = (page, kind) => page.locator(`[data-trouble="${kind}"]`).waitFor();

/** Runs in the page. The browser gives this answer, and the times that it is asked are counted. */
function answerPersist(granted) {
  navigator.storage.persisted = async () => granted && "asked" in localStorage;
  navigator.storage.persist = async () => {
    localStorage.asked = Number(localStorage.asked ?? 0) + 1;
    return granted;
  };
}

const timesAsked = (page) => page.evaluate(() => Number(localStorage.asked ?? 0));

async function withOneGame(t, granted) {
  const person = await visitor(t, "site", { serviceWorkers: "block" });
  const page = await person.open(null);
  await page.addInitScript(answerPersist, granted);
  await page.goto(person.url);
  await button(page, "Start the battle").waitFor();
  assert.equal(await timesAsked(page), 0, "there is nothing to keep yet");
  await startBattle(page);
  assert.equal(await page.getByText("promised").count(), 0, "nothing is said over the board");
  await goTo(page, "#/");
  return page;
}

test("a browser that promises to keep the games is asked once, and no warning is given", async (t) => {
  const page = await withOneGame(t, true);
  await page.getByText("It has promised to keep them").waitFor();
  assert.equal(await page.locator("[data-news]").count(), 0);
  assert.equal(await timesAsked(page), 1);
});

test("a refusal is told beside the games until it has been read, and then only lower down", async (t) => {
  const page = await withOneGame(t, false);
  await page.locator('[data-news="storage"]').getByText("may erase them").waitFor();
  await assertLaidOut(page, "the start page with a warning");
  await button(page, "Understood").click();
  await page.reload();
  await page.locator(".this-device").getByText("may erase them").waitFor();
  assert.equal(await page.locator("[data-news]").count(), 0);
  assert.equal(await timesAsked(page), 1);
});

test("a full store is told above the board, which stays within reach, until there is room", async (t) => {
  const person = await visitor(t, "site", { serviceWorkers: "block" });
  const page = await person.open();
  await startBattle(page);
  await page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("no room", "QuotaExceededError");
    };
  });
  await page.click('[aria-label="Show the whole map"]');
  await playOneStep(page, await look(page));
  await troubleIs(page, "full");
  await assertAccessible(page, "a full store");
  await assertLaidOut(page, "a full store");
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = window.put;
  });
  await page.locator("[data-trouble]").waitFor({ state: "detached" });
});

test("an engine that does not come, a later version's store and a refused one are each told", async (t) => {
  const person = await visitor(t, "site", { serviceWorkers: "block" });
  person.host.intercept = (path) => (path.includes("/engine-") ? 404 : undefined);
  const page = await person.open();
  await troubleIs(page, "engine");
  person.host.intercept = () => {};
  await button(page, "Start the battle").waitFor();
  assert.equal(await page.locator("[data-trouble]").count(), 0);

  await page.evaluate(() => new Promise((done) => (indexedDB.open("vedette", 1000).onsuccess = () => done())));
  await page.reload();
  await troubleIs(page, "newer");

  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await button(page, "Reload").click();
  await troubleIs(page, "refused");
});

for (const edition of EDITIONS) {
  test(`the ${edition} runs no script that is put into its page`, async (t) => {
    const person = await visitor(t, edition);
    const page = await person.open();
    const refused = await page.evaluate(() => {
      document.body.insertAdjacentHTML("beforeend", '<img src="data:," onerror="document.title = 1">');
      return new Promise((done) =>
        addEventListener("securitypolicyviolation", (event) => done(event.violatedDirective)),
      );
    });
    assert.equal(refused, "script-src-attr");
    await person.quit();
    assert.match(person.problems.splice(0).join(), /^[^,]*Content Security Policy/);
  });
}

test("the one file offers no link to a scenario, saves the lab's reports, and asks nothing of a network", async (t) => {
  const person = await visitor(t, "file");
  const page = await person.open("#/workshop");
  await startBlank(page, "The ford", 8, 8);
  await button(page, "Menu").click();
  await page.getByText("A link to it needs a Vedette server").waitFor();
  assert.equal(await page.locator(".link-box").count(), 0);

  await goTo(page, "#/lab/first-battle/run");
  await runReaches(page, "done");
  for (const [format, start] of Object.entries({ HTML: "<!doctype html>", JSON: "{", CSV: "\uFEFFvariant" })) {
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, format).click()]);
    assert.match(download.suggestedFilename(), new RegExp(`-report\\.${format.toLowerCase()}$`));
    assert.ok(readFileSync(await download.path(), "utf8").startsWith(start), format);
  }
  assert.deepEqual(person.requests, []);
});
