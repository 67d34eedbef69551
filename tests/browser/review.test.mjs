import assert from "node:assert/strict";
import { test } from "node:test";
import { button } from "./support/gestures.mjs";
import { assertAccessible, useBrowser } from "./support/harness.mjs";
import { PATIENTLY } from "./support/lab.mjs";

const { server, open } = useBrowser();

/** The first side played badly against the lieutenant, to the end. */
async function blundered(scenario) {
  const game = await server.api("games", null, { scenario, players: ["human", "lieutenant"] });
  const ask = (path, body) => server.api(`games/${game.id}${path}`, game.tokens[game.sides[0]], body);
  while ((await server.turnOf(game, game.sides[0])).view.result === null) {
    const { action, seq } = await ask("/suggest", { player: "passive" });
    await ask("/actions", { seq, action });
  }
  return game;
}

for (const scenario of ["first-battle", "maida"]) {
  test(`the review of ${scenario} graphs the chance of winning, and leads to each costly decision`, async (t) => {
    const game = await blundered(scenario);
    const page = await open(t, { game, path: `#/replay/${game.id}` });
    await button(page, "Review my play").click();
    await page.locator(".review li").first().waitFor(PATIENTLY);
    await page.getByRole("slider").press("End");
    await page.waitForSelector('.replay:not([data-step="0"])');
    const end = await page.getAttribute(".replay", "data-step");
    await page.locator(".review li .button").first().click();
    await page.waitForSelector(`.replay:not([data-step="${end}"])`);
    assert.match(await page.locator(".chances figcaption").textContent(), /chance of winning here: \d+%/);
    assert.match(
      await page.locator(".review li").first().textContent(),
      /cost about \d+%[A-Z].+\.You played.+Better.+/,
    );
    await assertAccessible(page, "the review");
  });
}

test("an imported game is listed as one, and its review asks whose play to judge", async (t) => {
  const record = await server.api(`games/${(await blundered("first-battle")).id}/record`);
  const game = await server.api("games", null, { record });
  const page = await open(t, { game, path: "" });
  await page.locator(".saved").getByText("Imported").waitFor();
  await page.getByRole("link", { name: "Watch the replay" }).click();
  for (const side of ["White", "Blue"]) {
    await page.locator(".review").getByRole("radio", { name: side }).check();
    await page.locator(".chances figcaption", { hasText: side }).waitFor(PATIENTLY);
    assert.doesNotMatch(await page.textContent(".review"), /You played/);
  }
  assert.match(await page.locator(".review li").first().textContent(), /Played by Blue/);
});
