import assert from "node:assert/strict";
import { test } from "node:test";
import { button, clickOn } from "../support/gestures.mjs";
import { assertAccessible, DESKTOP, PHONE, useBrowser } from "../support/harness.mjs";
import { atRest, layoutFaults, SIZES } from "../support/layout.mjs";
import { coached, follow } from "../support/lesson.mjs";
import { acting, hexOf, ready } from "./screen.mjs";

const { server, open } = useBrowser();

/** A lesson whose dice are given, so that it opens the same way every time. */
async function lessonAfter(...actions) {
  const game = await server.api("games", null, {
    scenario: "first-battle",
    players: ["human", "passive"],
    own_dice: true,
  });
  for (const [action, dice] of actions) {
    const { seq } = await server.turnOf(game, "blue");
    await server.api(`games/${game.id}/actions`, game.tokens.blue, { seq, action, dice });
  }
  return game;
}

const ADVANCING = [["order general advance", [1, 1]], ["done"], ["activate general"]];

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`on a ${name}, pressing what the coach points at leads from the start page to Pastrengo`, async (t) => {
    const page = await open(t, { device });
    await button(page, "Start the lesson").click();
    const audited = new Set(["welcome", "fire"]);
    const onStep = (step) => audited.delete(step) && assertAccessible(page, step);
    const seen = await follow(page, { touch: device.hasTouch, onStep });
    assert.deepEqual(seen.slice(0, 3), ["welcome", "counter", "order"]);
    // The dice decide how far the battalions get, but whatever they did must have been taught.
    const { events } = await server.api(`games/${page.url().split("/").at(-1)}/events`);
    const own = events.filter(({ side }) => side === "blue");
    const marched = own.some(({ type, piece }) => type === "move" && ["first", "second", "third"].includes(piece));
    const fire = own.find(({ type, kind }) => type === "attack" && kind === "fire");
    const fired = events.some(({ type, seq }) => type === "turn" && seq > fire?.seq);
    for (const [step, due] of Object.entries({ activate: true, cavalry: true, move: marched, fire, fired }))
      if (due) assert.ok(seen.includes(step), step);
    await assertAccessible(page, "the end");
    await button(page, "On to Pastrengo").click();
    await page.getByRole("heading", { name: "Pastrengo, 1848" }).waitFor({ state: "attached" });
    await ready(page);
    assert.equal(await page.locator(".coach").count(), 0);
  });
}

for (const viewport of process.env.VEDETTE_FULL ? SIZES.slice(0, 2) : [PHONE.viewport])
  test(`at ${viewport.width} by ${viewport.height} the lesson is finished by taps, and nothing is covered on the way`, async (t) => {
    const game = await server.api("games", null, { scenario: "first-battle", players: ["human", "passive"] });
    const page = await open(t, { game, device: { ...PHONE, viewport }, locale: "it-IT" });
    const onStep = async (step) => assert.deepEqual(await layoutFaults(page), [], step);
    await follow(page, { touch: true, onStep });
    assert.notEqual((await server.api(`games/${game.id}?brief=1`)).view.result, null);
  });

test("on a phone, the note that a stray tap opens leaves the ringed hex free", async (t) => {
  const page = await open(t, { game: await lessonAfter(...ADVANCING), device: PHONE });
  for (const [east, south] of [
    [0, 1],
    [-0.87, 0.5],
    [-0.87, -0.5],
    [0, -1],
    [0.87, -0.5],
  ]) {
    const [x, y] = (await coached(page)).at;
    const pitch = await page.locator(".map-world").evaluate((world) => 73 * world.getScreenCTM().a);
    const stray = [x + east * pitch, y + south * pitch];
    if (!(await page.evaluate((at) => !!document.elementFromPoint(...at).closest(".map-view"), stray))) continue;
    await page.touchscreen.tap(...stray);
    await atRest(page);
    assert.ok((await coached(page)).at);
  }
});

test("a failed order is explained, and the coach leads on to a second try", async (t) => {
  const page = await open(t, { game: await lessonAfter(["order general advance", [6, 5]], ["done"]) });
  assert.equal((await coached(page)).step, "order-failed");
  assert.match(await page.textContent(".coach"), /rolled 11 and needed 10 or less/);
  assert.deepEqual(await follow(page, { until: (step) => step === "cavalry" }), ["order-failed", "activate", "stuck"]);
});

test("the lesson keeps its place through a stray move, an undo and a reload", async (t) => {
  const page = await open(t, { game: await lessonAfter(...ADVANCING) });
  assert.match((await coached(page)).task, /^1st Battalion/);
  await acting(page, () => clickOn(page, '[data-destination="0506"]'));
  assert.match((await coached(page)).task, /^2nd Battalion/);
  await page.reload();
  assert.equal((await coached(page)).step, "move-rest");
  await acting(page, () => button(page, "Undo").click());
  assert.equal((await coached(page)).step, "move");
});

test("a pupil at the keyboard is told which keys to press, and they work", async (t) => {
  const page = await open(t, { game: await lessonAfter(...ADVANCING.slice(0, 2)) });
  await acting(page, () => page.keyboard.press("d"));
  const [, hex] = /press T until the cursor is on (\d{4}), then Enter/.exec((await coached(page)).task);
  for (let presses = 0; !(await page.locator(".hex-note", { hasText: hex }).count()); presses++) {
    assert.ok(presses < 40);
    await page.keyboard.press("t");
  }
  await acting(page, () => page.keyboard.press("Enter"));
  assert.equal(await hexOf(page, "first"), hex);
});

test("by keyboard the coach is read out, remembers what was read, and can be hidden", async (t) => {
  const page = await open(t, { game: await lessonAfter(), locale: "it-IT" });
  await coached(page);
  await button(page, "Avanti").press("Enter");
  await page.locator("#announcer", { hasText: "Leggere una pedina" }).waitFor({ state: "attached" });
  await page.reload();
  assert.equal((await coached(page)).step, "counter");
  await button(page, "Nascondi la lezione").press("Enter");
  await page.locator(".coach-ring").waitFor({ state: "hidden" });
  assert.equal(await page.locator(".coach p").count(), 0);
});
