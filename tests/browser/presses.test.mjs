import assert from "node:assert/strict";
import { test } from "node:test";
import * as aigles from "./aigles/screen.mjs";
import { acting, choiceOfAttacks, counter, owesMove, ready, selected } from "./caricat/screen.mjs";
import { seatOf } from "./support/friends.mjs";
import { button, middleOf } from "./support/gestures.mjs";
import { PHONE, useBrowser } from "./support/harness.mjs";
import { changesBy, DOUBLES, pressTwice, strikeTwice, typeKey } from "./support/presses.mjs";

const { server, open } = useBrowser({ doublePresses: true });
const main = (page) => page.locator(".actions .main");

/** Presses twice in each way, and expects one more action each time. */
async function eachCountsOnce(page, settle, ways) {
  const changes = changesBy(page);
  for (const [done, press] of ways.entries()) {
    await settle(page);
    await press();
    await settle(page);
    assert.equal(changes.length, done + 1, `${press} sent ${changes}`);
  }
}

const clicks = (page, where, more = {}) => DOUBLES.map((way) => () => pressTwice(page, where, { ...way, ...more }));

for (const [hand, device] of [["mouse"], ["finger", PHONE]]) {
  const touch = hand === "finger";

  test(`a ${hand} that presses Done or Activate twice takes one action`, async (t) => {
    for (const way of DOUBLES.slice(1, 3)) {
      const page = await open(t, { device, game: await server.newGame() });
      const press = () => pressTwice(page, main(page), { ...way, touch });
      await eachCountsOnce(page, ready, [press, press, press]);
      assert.equal(await page.locator(".notice").count(), 0);
    }
  });

  test(`a ${hand} that presses Seal twice seals one period`, async (t) => {
    const page = await open(t, { device, game: await aigles.newGame(server, "rivalta", ["human", "passive"]) });
    await eachCountsOnce(page, aigles.ready, clicks(page, page.locator(".ag-seal"), { touch }));
  });
}

test("a key that is held, or struck twice, ends one go", async (t) => {
  const page = await open(t, { game: await aigles.newGame(server, "rivalta", ["human", "passive"]) });
  await page.focus(".ag-seal");
  await eachCountsOnce(page, aigles.ready, [
    () => strikeTwice(page, "Enter", 500, { held: true }),
    () => strikeTwice(page, "Enter", 300),
    () => strikeTwice(page, " ", 300),
    () => strikeTwice(page, " ", 300, { held: true }),
    () => strikeTwice(page, "d", 300),
  ]);
  const hexes = await open(t, { game: await server.newGame() });
  await main(hexes).focus();
  await eachCountsOnce(hexes, ready, [
    () => strikeTwice(hexes, "Enter", 500, { held: true }),
    () => strikeTwice(hexes, "d", 300),
  ]);
});

test("a double click on the table selects a unit, or gives one marker", async (t) => {
  const game = await aigles.newGame(server, "rivalta", ["human", "passive"]);
  const { own, units } = await game.view();
  const id = Object.keys(own).find((one) => own[one].kinds.includes("advance"));
  const page = await open(t, { game });
  const changes = changesBy(page);
  await aigles.ready(page);
  await pressTwice(page, await aigles.onScreen(page, units[id]), { gap: 250 });
  await aigles.ready(page);
  assert.deepEqual([changes, await page.locator(".ag-markers").count()], [[], 1]);
  await pressTwice(page, await aigles.onScreen(page, { x: units[id].x, y: units[id].y - 70 }), { gap: 250 });
  await aigles.ready(page);
  assert.equal(changes.length, 1);
});

test("a double tap on an enemy shows the odds, and does not attack", async (t) => {
  const game = await server.gameWhere(choiceOfAttacks);
  const page = await open(t, { device: PHONE, game });
  const changes = changesBy(page);
  await ready(page);
  await button(page, "Show the whole map").tap();
  await ready(page);
  await pressTwice(page, await middleOf(page, counter(choiceOfAttacks(game.view).target)), { gap: 200, touch: true });
  await ready(page);
  assert.deepEqual([changes, await page.locator(".bubble.pinned").count()], [[], 1]);
});

test("a take-back is asked for and allowed by double clicks, and nothing else is pressed", async (t) => {
  const game = await server.newGame();
  const other = game.sides.find((side) => side !== game.side);
  const asker = await open(t, { game: seatOf(game, game.side) });
  const judge = await open(t, { game: seatOf(game, other) });
  await acting(asker, () => asker.locator(".rung.offered").first().click());
  const [asked, judged] = [changesBy(asker), changesBy(judge)];
  for (const name of ["Menu", /^Take back/]) await pressTwice(asker, button(asker, name), { gap: 200 });
  await pressTwice(asker, asker.locator("dialog .primary"), { gap: 200 });
  await pressTwice(judge, button(judge, "Allow it"), { gap: 300 });
  await ready(asker);
  await judge.locator(".news-card", { hasText: "Allow it" }).waitFor({ state: "detached" });
  assert.deepEqual([asked, judged], [["ask-take-back"], ["accept-take-back"]]);
});

test("a press that was on its way when a request appeared does not answer it", async (t) => {
  const game = await server.newGame();
  const act = (seq, action) => server.api(`games/${game.id}/actions`, game.tokens[game.side], { seq, action });
  const { seq } = await act(
    0,
    game.view.actions.find((action) => action.startsWith("order")),
  );
  const page = await open(t, {
    game: seatOf(
      game,
      game.sides.find((side) => side !== game.side),
    ),
  });
  await main(page).waitFor();
  const changes = changesBy(page);
  const session = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  await act(seq, "ask-take-back");
  await button(page, "Allow it").hover();
  const [x, y] = await middleOf(page, ".news-card .primary");
  for (const type of ["mousePressed", "mouseReleased"])
    await session.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1, timestamp });
  await button(page, "Decline").click();
  await button(page, "Allow it").waitFor({ state: "detached" });
  assert.deepEqual(changes, ["decline-take-back"]);
});

test("the umpire's Next and his die each count once", async (t) => {
  const page = await open(t, { device: PHONE });
  await pressTwice(page, button(page, "Table-side umpire"), { gap: 200, touch: true });
  await pressTwice(page, button(page.locator("dialog"), "Maida"), { gap: 200, touch: true });
  await page.getByRole("heading", { name: "1. Markers" }).waitFor();
  const changes = changesBy(page);
  for (const [index, phase] of ["2. Declarations", "3. Movement", "4. Fire"].entries()) {
    await pressTwice(page, button(page, /^Next/), { ...DOUBLES[index + 1], touch: true });
    await page.getByRole("heading", { name: phase }).waitFor();
  }
  await button(page, "Work out a fire").click();
  for (const _ of ["firer", "target"])
    await page
      .locator(".picker section button", { hasNotText: /battery/i })
      .first()
      .click();
  await pressTwice(page, button(page, "We rolled 4"), { gap: 300, touch: true });
  await button(page, "Overrule").waitFor();
  assert.deepEqual(
    changes.map((action) => action.split(" ")[0]),
    ["next", "next", "next", "fire"],
  );
  assert.equal(await page.locator("dialog[open]").count(), 0);
});

test("quick presses of a control that stays the same all count", async (t) => {
  const page = await open(t, { game: await server.newGame({ own_dice: true }) });
  await ready(page);
  await button(page, "Show the whole map").click();
  const scale = () => page.evaluate(() => document.querySelector(".map-world").getScreenCTM().a);
  const whole = await scale();
  await pressTwice(page, button(page, "Zoom in"), DOUBLES[2]);
  await ready(page);
  assert.ok((await scale()) > 1.9 * whole);
  await page.locator(".rung.offered").first().click();
  await pressTwice(page, page.locator(".faces button").nth(2), DOUBLES[0]);
  assert.equal(await page.getAttribute(".own-dice output .dice", "aria-label"), "(3, 3)");

  const game = await server.gameWhere(owesMove);
  const replay = await open(t, { game, path: `#/replay/${game.id}` });
  const step = () => replay.getByRole("slider").inputValue();
  await replay.getByRole("slider").waitFor();
  await replay.keyboard.press("Home");
  await pressTwice(replay, replay.locator(".playback-controls button").nth(3), DOUBLES[1]);
  assert.equal(await step(), "2");
});

test("letter keys work on a Russian layout, and follow the letters of a French one", async (t) => {
  const page = await open(t, { game: await server.gameWhere(owesMove) });
  await ready(page);
  const changes = changesBy(page);
  const first = await selected(page);
  await typeKey(page, "т", "KeyN");
  assert.notEqual(await selected(page), first);
  await typeKey(page, ",", "KeyM");
  await ready(page);
  assert.deepEqual(changes, []);
  await acting(page, () => typeKey(page, "m", "Semicolon"));
  assert.match(changes[0], /^move /);
});
