// Nothing that was shown is lost, whatever the tabs and the browser's store do.
import assert from "node:assert/strict";
import { test } from "node:test";
import { acting, look, playOneStep, ready } from "../browser/caricat/screen.mjs";
import { button } from "../browser/support/gestures.mjs";
import { EDITIONS, visitor } from "./support/harness.mjs";

const press = async (page) => playOneStep(page, { ...(await look(page)), turn: 2, target: false });
const step = (page) => acting(page, () => press(page));

/** A game at one screen, so that nothing moves but by a click. */
async function startGame(person) {
  const page = await person.open();
  await page.getByText("A friend here").click();
  await button(page, "Start the battle").click();
  await ready(page);
  return page;
}

async function openAgain(person, page) {
  const other = await person.open(new URL(page.url()).hash);
  await ready(other);
  return other;
}

/** Runs in the page. */
function storedEntries() {
  return new Promise((resolve) => {
    indexedDB.open("vedette").onsuccess = ({ target: { result: database } }) => {
      const rows = database.transaction("rows").objectStore("rows");
      rows.getAll(IDBKeyRange.bound("game/", "game0")).onsuccess = ({ target }) => {
        database.close();
        resolve(target.result.flatMap((row) => row.match(/^\{"action":.*/gm) ?? []).length);
      };
    };
  });
}

/** Runs in the page. A read that was left open would hold up the other tab's writing. */
function suspendInNextRead() {
  const { get } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.get = function (key) {
    const request = get.call(this, key);
    if (this.transaction.mode !== "readonly") return request;
    IDBObjectStore.prototype.get = get;
    request.addEventListener("success", () => {
      // biome-ignore lint/suspicious/noDebugger: this is where the test suspends the tab.
      debugger;
    });
    return request;
  };
}

async function assertShowsTheSame(page, other) {
  await ready(other, (await ready(page)) - 1);
  assert.deepEqual(await look(other), await look(page));
}

for (const edition of EDITIONS) {
  test(`two tabs of the ${edition} play one game, and either goes on when the other is shut`, async (t) => {
    const person = await visitor(t, edition);
    const first = await startGame(person);
    const second = await openAgain(person, first);
    for (const [page, other] of [
      [first, second],
      [second, first],
    ]) {
      await step(page);
      await assertShowsTheSame(page, other);
    }
    await second.close();
    await step(first);
    const shown = await look(first);
    await first.reload();
    await ready(first);
    assert.deepEqual(await look(first), shown);
    assert.equal(await first.evaluate(storedEntries), 3);
  });
}

test("a tab goes on while the one that has the host is suspended, which then catches up", async (t) => {
  const person = await visitor(t, "site");
  const first = await startGame(person);
  const second = await openAgain(person, first);
  const control = await person.context.newCDPSession(second);
  await control.send("Debugger.enable");
  await second.evaluate(suspendInNextRead);
  await Promise.all([new Promise((paused) => control.once("Debugger.paused", paused)), first.goBack()]);
  await first.goForward();
  await step(first);
  await control.send("Debugger.resume");
  await assertShowsTheSame(first, second);
  await step(second);
  await assertShowsTheSame(second, first);
  assert.equal(await first.evaluate(storedEntries), 2);
});

test("of two tabs that cannot hear each other, the one that is behind changes nothing", async (t) => {
  const person = await visitor(t, "site");
  const first = await startGame(person);
  const second = await person.open(null);
  await second.addInitScript(() => {
    window.BroadcastChannel = class {
      postMessage() {}
    };
  });
  await second.goto(first.url());
  await ready(second);
  await step(first);
  await step(first);
  await press(second);
  await assertShowsTheSame(first, second);
  assert.equal(await first.evaluate(storedEntries), 2);
});

test("an action is not shown until it is stored", async (t) => {
  const page = await startGame(await visitor(t, "site"));
  const seq = await ready(page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    // Keeps the action's own transaction open, for many turns of the page's loop and then until it is let go.
    IDBObjectStore.prototype.put = function (text, key) {
      window.turns ??= key.includes("/entries/") ? 0 : undefined;
      const again = () => {
        if (++window.turns && !window.letGo) this.count().onsuccess = again;
      };
      if (window.turns === 0) again();
      return put.call(this, text, key);
    };
  });
  await press(page);
  await page.waitForFunction(() => window.turns > 500);
  assert.equal(await page.locator(".field").getAttribute("data-seq"), String(seq));
  await page.evaluate("window.letGo = true");
  await ready(page, seq);
  assert.equal(await page.evaluate(storedEntries), 1);
});

/** Runs in the page. */
async function fillTheStore() {
  const opening = indexedDB.open("ballast");
  opening.onupgradeneeded = () => opening.result.createObjectStore("all", { autoIncrement: true });
  await new Promise((resolve) => opening.addEventListener("success", resolve));
  const fits = (bytes) =>
    new Promise((resolve) => {
      const writing = opening.result.transaction("all", "readwrite");
      writing.objectStore("all").add(crypto.getRandomValues(new Uint8Array(bytes)));
      Object.assign(writing, { oncomplete: () => resolve(true), onabort: () => resolve(false) });
    });
  for (const bytes of [60_000, 4000, 200]) while (await fits(bytes));
  opening.result.close();
}

test("a full store is said to be so, takes no action, and plays on once there is room", async (t) => {
  const person = await visitor(t, "lan");
  const control = await (await person.open(null)).context().newCDPSession(person.context.pages().at(-1));
  const { origin } = new URL(person.url);
  await control.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 500_000 });
  const page = await startGame(person);
  await step(page);
  const shown = await look(page);
  await page.evaluate(fillTheStore);
  await press(page);
  const notice = page.getByText("This browser has no room left").first();
  await notice.waitFor();
  await page.reload();
  await ready(page);
  assert.deepEqual(await look(page), shown);
  await press(page);
  await notice.waitFor();
  assert.equal(await page.evaluate(storedEntries), 1);

  await control.send("Storage.overrideQuotaForOrigin", { origin });
  await notice.waitFor({ state: "detached" });
  await step(page);
  assert.equal(await page.evaluate(storedEntries), 2);
});
