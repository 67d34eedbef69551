// Whole games by link, with a check of all that the opponent and a spectator are sent.
import assert from "node:assert/strict";
import { test } from "node:test";
import { acting } from "./aigles/screen.mjs";
import { look, playOneStep } from "./caricat/screen.mjs";
import { heldBy, linkIn, say } from "./support/friends.mjs";
import { button, clickOn } from "./support/gestures.mjs";
import { useBrowser } from "./support/harness.mjs";
import { BLANK } from "./support/pages.mjs";
import { leaksIn, tap } from "./support/wiretap.mjs";

const { server, open } = useBrowser();

const MARKUP = '<img src=x onerror="throw 1"><b>Anna';
const WHISPER = "<script>throw 2</script> between us";

const AT_REST = '[data-seq][aria-busy="false"]';

/** The board's seq if this player may act or the game is over, and otherwise null. */
const turnOf = (page) => page.evaluate((board) => document.querySelector(board)?.dataset.seq ?? null, AT_REST);

const boardOf = (page) =>
  page.evaluate(() => [
    document.querySelector(".turn b").textContent,
    ...[...document.querySelectorAll(".score b")].map((score) => score.textContent),
    ...[...document.querySelectorAll("[data-hex][data-piece]")]
      .map(({ dataset }) => dataset.piece + dataset.hex)
      .sort(),
  ]);

const GAMES = {
  "first-battle": {
    option: "Hidden orders",
    secret: "hidden order",
    async step(page) {
      if (await page.locator(".rung.offered").count()) {
        await clickOn(page, ".rung.offered");
        if (await page.locator(".bubble.pinned > button").count()) await clickOn(page, ".bubble.pinned > button");
      } else await playOneStep(page, { ...(await look(page)), turn: 2 });
    },
  },
  drill: {
    secret: "unrevealed marker",
    async step(page) {
      await button(page, "Hint").click();
      await page.locator(".ag-hint").waitFor();
      const advice = button(page, "Do as he says");
      if (await advice.count()) await acting(page, () => advice.click());
      await page.click(".ag-seal");
    },
  },
};

/** The players take their goes, by clicking, until `enough` holds for the board or the battle is over. */
async function play(players, step, enough) {
  for (;;) {
    await Promise.any(players.map((page) => page.locator(AT_REST).waitFor()));
    for (const page of players) {
      const seq = await turnOf(page);
      if (seq === null) continue;
      if ((await page.locator("dialog.end").count()) || (await page.locator(".badge").textContent()) === "Battle over")
        return;
      if (enough(await boardOf(page))) return;
      await step(page);
      await page.locator(`[data-seq]:not([data-seq="${seq}"])`).waitFor();
    }
  }
}

for (const [scenario, { option, secret, step }] of Object.entries(GAMES)) {
  test(`two friends and a spectator finish ${scenario} across a kill of the server, and no secret is sent`, async (t) => {
    const pages = [];
    for (let count = 0; count < 3; count++) pages.push(await open(t, { path: BLANK }));
    const [anna, bruno, spectator] = pages;
    const [toAnna, toBruno, toSpectator] = await Promise.all(pages.map(tap));

    await anna.goto(`${server.url}/#/play/${scenario}`);
    await anna.getByLabel("A friend by link").check();
    await anna.getByLabel("Your name").fill(MARKUP);
    await anna.getByLabel("Allow the computer’s advice").check();
    await anna.getByText("Optional rules and dice").click();
    if (option) await anna.getByLabel(option).check();
    await button(anna, "Invite a friend").click();
    const invitation = await linkIn(anna, "Invitation");
    await spectator.goto(await linkIn(anna, "Spectators’ link"));
    await spectator.getByText("when both players have come").waitFor();
    await bruno.goto(invitation);
    await bruno.getByText(`${MARKUP} invites you`).waitFor();
    const commitment = await bruno.textContent(".commitment code");
    assert.equal(await anna.textContent(".commitment code"), commitment);
    await button(bruno, "Take the seat").click();
    await say(anna, WHISPER);
    await anna.keyboard.press("Escape");
    await button(bruno, "Chat, 1 unread").waitFor();
    const { id, tokens: annas } = await heldBy(anna);
    assert.equal(bruno.url(), `${server.url}/#/game/${id}`);
    for (const page of [anna, bruno]) await button(page, "Show the whole map").click();

    await play([anna, bruno], step, ([turn]) => /3/.test(turn));
    await server.kill();
    for (const page of pages) await page.getByText("Reconnecting").waitFor();
    await server.start();
    for (const page of pages) await page.getByText("Reconnecting").waitFor({ state: "detached" });
    assert.equal(await spectator.locator(".actions .primary").count(), 0, "a spectator has nothing to press");
    await play([anna, bruno], step, () => false);

    const record = await server.api(`games/${id}/record`);
    const dice = [record.opening, ...record.entries].flatMap((entry) => entry.dice ?? []).length;
    assert.equal(record.commitment, commitment);
    assert.equal(record.contributions.filter(Boolean).length, 2);
    for (const page of pages) {
      await page.getByText(`checked all ${dice} dice: none was altered`).waitFor();
      assert.deepEqual(await boardOf(page), await boardOf(anna));
      assert.equal(await page.locator("img").count(), 0);
    }
    assert.match(await bruno.textContent(".proof"), /nobody chose the dice/);
    assert.equal(await spectator.locator(".holder").first().textContent(), `(${MARKUP})`);
    assert.equal(await bruno.textContent(".chat li p"), WHISPER);

    const {
      scenario: { units, leaders = [], about },
    } = await server.api(`games/${id}`);
    const [first, second] = about.sides.map((side) => side.id);
    const never = {
      "first token": annas[first],
      "second token": (await heldBy(bruno)).tokens[second],
      invitation: invitation.split("/").at(-1),
    };
    const words = { seed: record.seed, key: record.key, whisper: "between us" };
    const leaks = (heard, viewer) =>
      leaksIn(heard, {
        words,
        never,
        isEnemy: (piece) => [...units, ...leaders].some((one) => one.id === piece && one.side !== viewer),
      });
    assert.deepEqual(leaks(toSpectator, null), []);
    assert.deepEqual(leaks(toBruno, second), ["second token", "whisper"]);
    assert.deepEqual(leaks(toAnna, first), ["first token", "invitation", "whisper"]);
    // The check can fail: had Bruno been sent what Anna was, or the spectator the record before the end.
    assert.ok(leaks(toAnna, second).includes(secret));
    assert.deepEqual(leaks([...toSpectator, JSON.stringify({ ...record, result: null })], null), ["key", "seed"]);
    t.diagnostic(`${[...toBruno, ...toSpectator].reduce((sum, text) => sum + text.length, 0)} characters searched`);
  });
}
