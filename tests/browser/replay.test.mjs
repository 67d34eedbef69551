import assert from "node:assert/strict";
import { test } from "node:test";
import { ready } from "./caricat/screen.mjs";
import { openFile, refusalOf, savedFromMenu } from "./support/files.mjs";
import { button } from "./support/gestures.mjs";
import { assertAccessible, DESKTOP, PHONE, useBrowser } from "./support/harness.mjs";

const { server, open } = useBrowser();

/** A battle that the computer has fought out, with its steps and events. */
async function fought(scenario) {
  const game = await server.api("games", null, { scenario, players: ["lieutenant", "lieutenant"] });
  const ask = (path) => server.api(`games/${game.id}${path}`);
  await server.turnOf(game, null);
  const [{ steps }, { events }] = [await ask("/timeline"), await ask("/events")];
  return { ...game, steps, events, viewAt: async (index) => (await ask(`/view?seq=${steps[index].seq}`)).view };
}

/** The tests need a move in the first turn, and a second turn. The dice now and then deny one. */
async function ordinaryBattle() {
  for (;;) {
    const game = await fought("first-battle");
    const move = game.events.find(({ type }) => type === "move");
    const second = game.steps.find(({ turn }) => turn === 2);
    if (move?.seq < second?.seq) return game;
  }
}

let shared;
const finished = () => {
  shared ??= ordinaryBattle();
  return shared;
};

const at = (page, index) => page.waitForSelector(`.replay[data-step="${index}"]`);
const stepShown = async (page) => Number(await page.getAttribute(".replay", "data-step"));

async function watch(t, game, options) {
  const page = await open(t, { game, path: `#/replay/${game.id}`, ...options });
  await at(page, 0);
  return page;
}

async function assertShows(page, view) {
  const drawn = await page.$$eval("[data-piece]", (all) => all.map(({ dataset }) => [dataset.piece, dataset.hex]));
  const placed = Object.entries({ ...view.units, ...view.leaders }).flatMap(([id, { hex }]) =>
    hex ? [[id, hex]] : [],
  );
  assert.deepEqual(Object.fromEntries(drawn), Object.fromEntries(placed));
}

test("keys step, jump by turns and reach both ends, and the board and log follow", async (t) => {
  const game = await finished();
  const page = await watch(t, game, { speed: "fast", reducedMotion: "no-preference" });
  const move = game.steps.findIndex(({ seq }) => seq === game.events.find(({ type }) => type === "move").seq);
  for (let index = 0; index < move; index++) await page.keyboard.press("ArrowRight");
  await at(page, move);
  await assertShows(page, await game.viewAt(move));
  assert.match(await page.textContent(".prompt"), /moves to/);
  assert.match(await page.textContent("#announcer"), /moves to/);
  assert.match(await page.textContent(".log li"), /moves to/);
  await page.keyboard.press("ArrowLeft");
  await at(page, move - 1);
  await assertShows(page, await game.viewAt(move - 1));
  assert.doesNotMatch(await page.textContent(".log"), /moves to/);
  await page.keyboard.press("PageDown");
  await at(
    page,
    game.steps.findIndex(({ turn }) => turn === 2),
  );
  await page.keyboard.press("End");
  await at(page, game.steps.length - 1);
  await assertShows(page, await game.viewAt(game.steps.length - 1));
  await page.keyboard.press("Home");
  await at(page, 0);
});

test("playing runs until it is paused, and stops by itself at the end", async (t) => {
  const game = await finished();
  const page = await watch(t, game);
  await page.keyboard.press("Space");
  await page.waitForFunction(() => document.querySelector(".replay").dataset.step >= 3);
  await button(page, "Pause").click();
  await at(page, await page.inputValue(".graph input"));
  assert.ok((await stepShown(page)) < game.steps.length - 1);
  await page.locator(".graph input").fill(String(game.steps.length - 4));
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await at(page, game.steps.length - 1);
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();
});

test("dragging along the graph scrubs, and the ledger sums the luck up to there", async (t) => {
  const game = await finished();
  const page = await watch(t, game);
  const { x, y, width, height } = await page.locator(".graph").boundingBox();
  const index = Math.round(game.steps.length * 0.6);
  await page.mouse.move(x, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + (width * index) / (game.steps.length - 1), y + height / 2, { steps: 12 });
  await page.mouse.up();
  await at(page, index);
  await assertShows(page, await game.viewAt(index));
  for (const [row, until] of [game.steps[index].seq, Infinity].entries()) {
    const rolls = game.events.flatMap(({ seq, luck = [] }) => (seq <= until ? luck : []));
    const sum = (part) => rolls.reduce((total, roll) => total + (roll.side === "blue" ? roll[part] : 0), 0);
    const cells = await page.locator('.luck-table [data-side="blue"]').nth(row).locator("td").allTextContents();
    assert.ok(Math.abs(Number(cells[0]) - sum("expected")) < 0.051, cells[0]);
    assert.equal(Number(cells[1]), sum("actual"));
  }
});

test("a branch starts from the step shown, with the side and opponent chosen", async (t) => {
  const game = await finished();
  const page = await watch(t, game);
  await page.keyboard.press("End");
  await at(page, game.steps.length - 1);
  await button(page, "Play on from here").click();
  assert.match(await page.textContent("dialog"), /already over/);
  await page.keyboard.press("Escape");
  // A turn opens with White's orders, so the position waits for him.
  const index = game.steps.findIndex(({ turn }) => turn === 2);
  await page.locator(".graph input").fill(String(index));
  await at(page, index);
  await button(page, "Play on from here").click();
  await page.getByRole("radio", { name: "Passive" }).check();
  await page.getByRole("radio", { name: "White" }).check();
  await button(page, "Start the new game").click();
  await ready(page);
  await assertShows(page, await game.viewAt(index));
  const branch = await server.api(`games/${page.url().split("/").at(-1)}?brief=1`);
  assert.deepEqual(branch.players, { blue: "passive", white: "human" });
});

test("a finished game's file opens in the replay; a bad or altered one is explained", async (t) => {
  const game = await finished();
  const text = (await savedFromMenu(await watch(t, game))).buffer.toString();
  const page = await open(t);
  assert.match(await refusalOf(page, "dear diary"), /game\.json.*not one of Vedette’s files/);
  assert.match(await refusalOf(page, text.slice(0, -40)), /cut short/);
  const record = JSON.parse(text);
  const rolled = record.entries.findIndex(({ dice }) => dice);
  record.entries[rolled].dice[0] = (record.entries[rolled].dice[0] % 6) + 1;
  assert.match(await refusalOf(page, JSON.stringify(record)), new RegExp(`altered.*entry ${rolled + 1} does not`));
  assert.match(await refusalOf(page, Buffer.from(`\ufeff${text}`, "utf16le")), /not UTF-8.*save it as UTF-8/);
  assert.equal(await page.getAttribute("input[type=file]", "accept"), null);
  await openFile(page, { buffer: Buffer.from(`\ufeff${text}`) });
  await at(page, 0);
  assert.ok(!page.url().includes(game.id));
  await page.keyboard.press("End");
  await at(page, game.steps.length - 1);
  await assertShows(page, await game.viewAt(game.steps.length - 1));
});

test("an unfinished game replays from its menu but does not branch, and an account of it does not open", async (t) => {
  const game = await server.gameWhere(({ turn }) => turn === 2, { scenario: "first-battle" });
  const page = await open(t, { game });
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Watch the replay" }).click();
  await at(page, 0);
  await page.keyboard.press("End");
  await at(page, await page.getAttribute(".graph input", "max"));
  await assertShows(page, game.view);
  assert.equal(await button(page, "Play on from here").count(), 0);
  await page.goto(server.url);
  assert.match(
    await refusalOf(page, JSON.stringify(await server.api(`games/${game.id}/export`))),
    /one side’s account/,
  );
});

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`on a ${name} the replay opens from the saved games, fits, and has no serious axe violation`, async (t) => {
    const page = await open(t, { device, game: await finished(), path: "", locale: "fr-FR" });
    await page.getByRole("link", { name: "Revoir la partie" }).click();
    await button(page, "Tour suivant").click();
    await page.waitForSelector(".log li", { state: "attached" });
    if (device.hasTouch) await page.tap(".sheet-handle");
    await assertAccessible(page, "the replay");
    for (const control of await page.locator(".actions .button").all()) {
      const { x, width } = await control.boundingBox();
      assert.ok(x >= 0 && x + width <= device.viewport.width);
    }
    await button(page, "Rejouer d’ici").click();
    await page.waitForSelector("dialog form");
    await assertAccessible(page, "the branch");
  });
}

test("a battle of Aigles replays, holds still in mid-period, counts men, and branches", async (t) => {
  const game = await fought("maida");
  const page = await watch(t, game, { speed: "normal", reducedMotion: "no-preference" });
  const index = game.steps.findIndex(({ seq }) => seq === game.events.find(({ luck }) => luck).seq);
  await page.locator(".graph input").fill(String(index - 1));
  await at(page, index - 1);
  await page.keyboard.press("Space");
  await page.waitForSelector(".ag-caption");
  await button(page, "Pause").click();
  const held = await page.textContent(".log");
  await page.waitForTimeout(1500);
  assert.equal(await page.textContent(".log"), held);
  assert.equal(await stepShown(page), index - 1);
  await page.keyboard.press("End");
  await at(page, game.steps.length - 1);
  const [side] = game.sides;
  const rolls = game.events.flatMap(({ luck = [] }) => luck).filter((roll) => roll.side === side);
  const inflicted = await page.locator(`.luck-table [data-side="${side}"] td`).nth(1).textContent();
  assert.equal(
    Number(inflicted.replace(",", "")),
    rolls.reduce((men, { actual }) => men + actual, 0),
  );
  await assertAccessible(page, "the replay of Aigles");
  await page.keyboard.press("PageUp");
  await page.waitForSelector(`.replay:not([data-step="${game.steps.length - 1}"])`);
  await button(page, "Play on from here").click();
  await button(page, "Start the new game").click();
  await page.waitForSelector(".ag-seal");
  assert.match(await page.textContent(".turn"), new RegExp(`Period ${game.steps.at(-1).turn} `));
});
