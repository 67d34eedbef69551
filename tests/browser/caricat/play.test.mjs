import assert from "node:assert/strict";
import { test } from "node:test";
import { button, clickOn, hoverOn } from "../support/gestures.mjs";
import { assertAccessible, useBrowser } from "../support/harness.mjs";
import { acting, choiceOfAttacks, chooseAt, counter, hexOf, owesMove, ready, selected } from "./screen.mjs";

const { server, open } = useBrowser();

test("two friends take turns at one screen, and the game can be resumed and resigned", async (t) => {
  const page = await open(t);
  await page.getByLabel("A friend here").check();
  await button(page, "Start the battle").click();
  await ready(page);
  assert.equal(await page.textContent(".badge"), "Austria");
  await acting(page, () => button(page, "Orders done").click());
  assert.equal(await page.textContent(".badge"), "Piedmont");

  await page.getByRole("link", { name: "Vedette" }).click();
  await page.getByRole("link", { name: "Resume" }).click();
  await ready(page);
  assert.equal(await page.textContent(".badge"), "Piedmont");

  await button(page, "Menu").click();
  await button(page, "Resign").click();
  await button(page, "Resign").click();
  assert.equal(await page.textContent(".end-result"), "Piedmont resigned.");
});

test("with hidden orders a curtain falls between the players, and the other side's orders stay secret", async (t) => {
  const page = await open(t, { game: await server.newGame({ options: { hidden_orders: true } }) });
  await button(page, "I am Austria").click();
  await ready(page);
  assert.match(await page.textContent(".slot:has-text('Wohlgemuth')"), /Stand/);
  await button(page, "Orders done").click();
  await button(page, "I am Piedmont").waitFor();
  assert.equal(await page.locator(".layout").isVisible(), false);
  await assertAccessible(page, "the curtain");
  await button(page, "I am Piedmont").click();
  await ready(page);
  assert.match(await page.textContent(".slot:has-text('Wohlgemuth')"), /Secret/);
});

test("a move is undone, and a roll is not", async (t) => {
  const page = await open(t, { game: await server.gameWhere(owesMove), speed: "fast" });
  await ready(page);
  const unit = await selected(page);
  const from = await hexOf(page, unit);
  const entries = await page.locator(".log li").allTextContents();
  await acting(page, () => chooseAt(page, "[data-destination] .reach"));
  assert.notEqual(await hexOf(page, unit), from);
  await acting(page, () => button(page, "Undo").click());
  assert.equal(await hexOf(page, unit), from);
  assert.deepEqual(await page.locator(".log li").allTextContents(), entries);

  const orders = await open(t, { game: await server.newGame() });
  await acting(orders, () => orders.locator(".rung.offered").first().click());
  assert.equal(await button(orders, "Undo").getAttribute("aria-disabled"), "true");
});

test("a hex out of reach and a locked Done both answer with their rule, which opens the rule book", async (t) => {
  const page = await open(t, { game: await server.gameWhere(owesMove) });
  await ready(page);
  await button(page, "Show the whole map").click();
  await clickOn(page, ".objective-hex");
  assert.match(await page.textContent(".bubble"), /Why can’t I\?.*C\d/);
  await page.locator(".actions .main").click({ force: true });
  assert.match(await page.textContent(".notice"), /still owes a move/);
  const rule = await page.textContent(".notice .rule-link");
  await page.click(".notice .rule-link");
  assert.equal(await page.getAttribute(".book .wanted", "data-rule"), rule);
  await assertAccessible(page, "the rule book");
});

test("pointing at a target shows the server's odds, and the hint plays a legal action", async (t) => {
  const game = await server.gameWhere(choiceOfAttacks);
  const { unit, target } = choiceOfAttacks(game.view);
  const page = await open(t, { game });
  await ready(page);
  await button(page, "Show the whole map").click();
  await clickOn(page, counter(unit));
  if (await page.locator('.bubble [data-action^="select"]').count())
    await page.click('.bubble [data-action^="select"]');
  await hoverOn(page, counter(target));
  const { outcomes } = await server.api(`games/${game.id}/query`, game.tokens[game.side], {
    cmd: "odds",
    action: `melee ${unit} ${target}`,
  });
  const win = outcomes.filter(({ verdict }) => verdict === "win").reduce((sum, { p }) => sum + p, 0);
  const shown = Number(/\d+/.exec(await page.textContent(".odds-headline strong"))[0]);
  assert.ok(Math.abs(shown - 100 * win) <= 1, `${shown}% for ${win}`);
  await assertAccessible(page, "the odds");

  await button(page, "Hint").click();
  await acting(page, () => button(page, "Do it").click());
  assert.equal(await page.locator(".notice").count(), 0);
});

test("cavalry next to the enemy is sure to activate, and other cavalry shows its roll", async (t) => {
  const inContact = (view) =>
    view.actions.find((action) => view.units[/^activate (.+)/.exec(action)?.[1]]?.activation_chance === 1);
  const game = await server.gameWhere(inContact, { scenario: "montebello" });
  const page = await open(t, { game });
  await ready(page);
  const slot = page.locator(`.slot[data-action="${inContact(game.view)}"]`);
  assert.match(await slot.textContent(), /Sure to activate/);
  await acting(page, () => slot.click());
  assert.match(await page.textContent(".log"), /activates, with the enemy at hand/);

  for (const [cavalry_roll, chance] of [
    ["d10", (needed) => needed / 10],
    ["2d6", (needed) => [0, 0, 1, 3, 6, 10, 15, 21, 26, 30, 33, 35, 36][needed] / 36],
  ]) {
    const { id, view } = await server.newGame({ options: { cavalry_roll } });
    const { scenario } = await server.api(`games/${id}`);
    const horse = scenario.units.find((unit) => unit.kind === "cavalry" && view.units[unit.id].hex);
    assert.equal(view.units[horse.id].activation_chance, chance(horse.activation));
  }
});

test("the lieutenant is the default opponent, and a computer that keeps the player waiting says so", async (t) => {
  const page = await open(t);
  assert.ok(await page.getByRole("radio", { name: /^Lieutenant/ }).isChecked());
  await page.getByRole("radio", { name: /^Marshal .*longer to think/ }).check();
  // The computer's moves never arrive, however fast the machine.
  await page.routeWebSocket(/./, () => {});
  await page.reload();
  await page.getByRole("radio", { name: "Austria", exact: true }).check();
  await button(page, "Start the battle").click();
  await button(page, "Orders done").click();
  await page.getByText("The computer is thinking").waitFor();
});

test("our own dice decide a roll", async (t) => {
  const page = await open(t, { game: await server.newGame({ own_dice: true }) });
  await ready(page);
  for (const [face, outcome] of [
    ["6", /12, needs \d+ or less: fails/],
    ["1", /2, needs \d+ or less: order changed/],
  ]) {
    await acting(page, async () => {
      await page.locator(".rung.offered").first().click();
      await page.getByRole("dialog", { name: "Roll 2 dice" }).getByRole("button", { name: face, exact: true }).click();
      await page.keyboard.press(face);
      await assertAccessible(page, "the dice");
      await button(page, "Enter roll").click();
    });
    assert.match(await page.locator(".log li").first().textContent(), outcome);
  }
});

test("the browser's language is the default, and another can be chosen", async (t) => {
  const page = await open(t, { locale: "it-IT" });
  await button(page, "Inizia la battaglia").click();
  await button(page, "Ordini dati").waitFor();
  await button(page, "Menu").click();
  await page.getByLabel("Français").check();
  await page.getByRole("button", { name: "Fermer" }).click();
  await page.reload();
  await button(page, "Ordres donnés").waitFor();
  assert.equal(await page.getAttribute("html", "lang"), "fr");
});
