// Games, scenarios and tests that go by file from one browser and server to another.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { acting, look, ready } from "./caricat/screen.mjs";
import * as files from "./support/files.mjs";
import { button, clickOn } from "./support/gestures.mjs";
import { assertAccessible, PHONE, useBrowser } from "./support/harness.mjs";
import { runReaches } from "./support/lab.mjs";
import { Server } from "./support/server.mjs";

const { unzipSync, zipSync } = createRequire(new URL("../../web/package.json", import.meta.url))("fflate");
const { server, open } = useBrowser();

const sample = (name) => ({ name, buffer: readFileSync(new URL(`../samples/saved-1/${name}`, import.meta.url)) });
const idShown = (page) => page.url().split("/").at(-1);
const toStart = (page) => page.evaluate(() => location.assign("#/"));

async function holding(t, kept, options) {
  const page = await open(t, { path: "api/none", ...options });
  await page.evaluate((lists) => {
    for (const [name, value] of Object.entries(lists)) localStorage[`vedette.${name}`] = JSON.stringify(value);
  }, kept);
  await page.goto(server.url);
  return page;
}

async function step({ id, tokens }, pick = (actions) => actions[0]) {
  const [side] = (await server.api(`games/${id}?brief=1`)).view.to_act;
  const { seq, view } = await server.api(`games/${id}?brief=1`, tokens[side]);
  await server.api(`games/${id}/actions`, tokens[side], { seq, action: pick(view.actions) });
}

test("a game goes on in another browser, whose check of the dice tells the old from the new", async (t) => {
  const game = await server.newGame({ players: ["passive", "human"] });
  await step(game);
  const first = await open(t, { game });
  await ready(first);
  const shown = await look(first);
  const file = await files.savedFromMenu(first);
  assert.match(file.name, /^pastrengo-\d{4}-\d\d-\d\d-\d{4}\.json$/);
  await first.getByText(file.name).waitFor();
  for (const secret of [game.id, game.tokens[game.side], '"key"', '"seed"']) assert.ok(!file.buffer.includes(secret));

  const second = await open(t, { device: PHONE });
  await files.openFile(second, file);
  await ready(second);
  assert.notEqual(idShown(second), game.id);
  assert.deepEqual(await look(second), shown);
  const [moved] = await files.listed(second, "games");
  await acting(second, () => step(moved));
  await button(second, "Menu").click();
  await button(second, "Resign").click();
  await second.locator("dialog").getByRole("button", { name: "Resign" }).click();
  await second.getByText(/checked all 2 dice.*others, rolled by hand or kept from an earlier game or a file/).waitFor();
});

test("a file of a game that is here is added only if it holds something new", async (t) => {
  const game = await server.newGame();
  const page = await open(t, { game, path: "" });
  const save = () => files.downloadBy(page, button(page, "Save to a file"));
  const early = await save();
  await step(game);
  const late = await save();
  const told = async (where, file) => {
    await files.openFile(where, file);
    const { text } = await files.reportOn(where);
    await where.keyboard.press("Escape");
    return `${text} ${(await files.listed(where, "games")).length}`;
  };
  assert.match(await told(page, late), /just where it does in the file.* 1$/);
  assert.match(await told(page, early), /gone further here.* 1$/);

  const other = await open(t);
  await files.openFile(other, early);
  await ready(other);
  await toStart(other);
  assert.match(await told(other, late), /further on than it was here.* 2$/);
  assert.match(await told(other, late), /just where it does.* 2$/);

  await files.openFile(page, early);
  await button(page, "Open a copy").click();
  await acting(page, () => clickOn(page, ".actions .main"));
  assert.match(await told(other, await files.savedFromMenu(page)), /further on than it was here.* 3$/);
});

test("a game with a distant friend is saved only as a seat, which opens on its own server", async (t) => {
  const game = await server.newGame({ players: ["human", "open"] });
  const [invitation] = Object.values(game.invitations);
  const friend = await server.api(`games/${game.id}/join`, null, { invitation });
  const page = await open(t, { game });
  await button(page, "Menu").click();
  assert.equal(await button(page, "Save to a file").getAttribute("aria-disabled"), "true");
  await page.getByRole("link", { name: "Start page" }).click();
  const { file, said } = await files.saveEverything(page);
  assert.equal(said.linked, "For this server only: 1 seat link");
  const unpacked = Buffer.concat(Object.values(unzipSync(file.buffer)));
  for (const secret of [friend.token, invitation, "entries"]) assert.ok(!unpacked.includes(secret));

  const same = await open(t);
  assert.equal((await files.restore(same, file)).said.added, "Added: 1 seat link");
  assert.deepEqual((await files.listed(same, "games"))[0].tokens, game.tokens);

  const elsewhere = new Server();
  await elsewhere.start();
  t.after(() => elsewhere.close());
  const far = await open(t, { path: "api/none" });
  await far.goto(elsewhere.url);
  await files.openFile(far, file);
  assert.equal((await files.reportOn(far)).title, "Not everything was restored");
  const link = await far.getByRole("link", { name: "Open it on" }).getAttribute("href");
  assert.equal(link, `${server.url}/#/seat/${game.id}/${Object.values(game.tokens)[0]}`);
  assert.deepEqual(await files.listed(far, "games"), []);
});

test("everything comes back in another browser, once however often it is restored", async (t) => {
  const { text, document } = await server.api("scenarios/first-battle");
  const tracing = { image: "data:image/png;base64,AAAA", x: 1, y: 2, width: 300, ratio: 1, angle: 0, opacity: 0.5 };
  const mine = await server.api("scenarios", null, { text: `# Our club's\n${text}`, tracing });
  const lesson = await server.newGame({ scenario: "first-battle", players: ["human", "passive"] });
  const games = [lesson, await server.newGame({ scenario: "umpire" }), await server.newGame({ scenario: mine.id })];
  const page = await holding(t, {
    games: [...games, { id: "0".repeat(32), tokens: {} }].map(({ id, tokens }) => ({ id, tokens, opened: 1 })),
    scenarios: [{ id: mine.id, token: mine.token, edited: 1 }],
    [`unsaved.${mine.id}.1-a`]: { document: { ...document, turns: 3 }, revision: 1 },
    lessons: [{ game: lesson.id, read: ["welcome"] }],
    "umpire.measure": "cm",
  });
  await page.evaluate((id) => location.assign(`#/lab/${id}`), mine.id);
  await page.locator(".designer-form input[type=number]").first().fill("4");
  await page.locator(".designer-form .primary").click();
  await runReaches(page, "done");
  await toStart(page);
  const { file, said, title } = await files.saveEverything(page);
  const all = "3 games, 1 scenario, 1 unsaved draft, 1 test from the lab and your preferences";
  assert.deepEqual(said, { failed: "Left out: 1 game", saved: `In the file: ${all}` });
  assert.equal(title, "Saved, with some things left out");
  assert.deepEqual((await files.restore(page, file)).said, { same: `Here already: ${all}` });

  const other = await open(t, { device: PHONE });
  await files.openFile(other, file);
  assert.deepEqual((await files.reportOn(other)).said, { added: `Added: ${all}` });
  await assertAccessible(other, "a restore's report");
  await button(other, "Done").click();
  await other.locator(".battles").nth(1).waitFor();
  assert.deepEqual((await files.restore(other, file)).said, { same: `Here already: ${all}` });

  const [draft, kept] = await files.listed(other, "scenarios");
  assert.equal((await server.api(`scenarios/${kept.id}`)).text, `# Our club's\n${text}`);
  assert.deepEqual(await server.api(`scenarios/${draft.id}/tracing`, draft.token), { tracing });
  assert.equal((await server.api(`scenarios/${draft.id}`)).document.turns, 3);
  assert.equal(await files.listed(other, "umpire.measure"), "cm");
  assert.deepEqual(await files.listed(other, "lessons"), [
    { game: (await files.listed(other, "games"))[0].id, read: ["welcome"] },
  ]);
  const reportIn = async (where) =>
    server.api(`lab/runs/${(await files.listed(where, "lab.tests"))[0].run}/report.json`);
  assert.deepEqual(await reportIn(other), await reportIn(page));
  await other.evaluate((id) => location.assign(`#/lab/${id}`), kept.id);
  await runReaches(other, "done");
});

test("the files of earlier releases open whole, and a damaged thing in one does not stop the rest", async (t) => {
  const page = await open(t);
  const members = unzipSync(sample("everything.vedette").buffer);
  const game = Object.keys(members).find((path) => path.startsWith("game/"));
  const damaged = zipSync({ ...members, [game]: members[game].slice(1) }, { level: 0 });
  const { said, text } = await files.restore(page, { buffer: Buffer.from(damaged) });
  assert.equal(said.failed, "Left out: 1 game");
  assert.match(text, /damaged, or has been cut short/);
  assert.match(said.added, /^Added: 3 games, 1 scenario, 1 unsaved draft, 1 test from the lab and your preferences$/);
  assert.equal(said.elsewhere, "Not for here: 1 seat link");
  assert.equal((await files.restore(page, sample("everything.vedette"))).said.added, "Added: 1 game");
  assert.match(await files.refusalOf(page, sample("everything.vedette").buffer.subarray(0, 5000)), /cut short/);
  const newer = JSON.parse(sample("umpire.json").buffer);
  newer.saved.version = 2;
  delete newer.browser;
  assert.match(await files.refusalOf(page, JSON.stringify(newer)), /saved by a newer Vedette/);
});

test("a restore that loses its server says how far it came, and goes on from there", async (t) => {
  const game = await server.newGame({ scenario: "drill" });
  const count = process.env.VEDETTE_FULL ? 200 : 20;
  const copies = [game];
  while (copies.length < count)
    copies.push(await server.api("games", null, { scenario: "drill", players: ["human", "human"] }));
  const page = await holding(t, { games: copies.map(({ id, tokens }) => ({ id, tokens, opened: 1 })) });
  const { file } = await files.saveEverything(page);

  const other = await open(t);
  let left = 5;
  await other.route("**/api/games", (route) => (left-- === 0 ? route.abort() : route.continue()));
  const { said } = await files.restore(other, file);
  assert.deepEqual([said.added, said.failed], ["Added: 5 games", "Left out: 1 game"]);
  assert.match(said.untried, new RegExp(`${count - 6} games`));
  assert.equal((await files.restore(other, file)).said.added, `Added: ${count - 5} games`);
  assert.equal((await files.listed(other, "games")).length, count);
});

test("a scenario's file opens in the workshop, once", async (t) => {
  const page = await open(t);
  const buffer = Buffer.from((await server.api("scenarios/drill")).text);
  for (const _ of ["first", "again"]) {
    await files.openFile(page, { name: "drill.toml", buffer });
    await page.locator(".map-view").waitFor();
    await toStart(page);
  }
  assert.equal((await files.listed(page, "scenarios")).length, 1);
});

test("the umpire hands his evening to another phone by its link, or by a file", async (t) => {
  const page = await open(t, { device: PHONE });
  await files.openFile(page, sample("umpire.json"));
  await button(page, "Menu").click();
  await button(page, "Hand to another phone").click();
  const link = await page.getByLabel("The umpire’s link", { exact: true }).inputValue();
  await assertAccessible(page, "the umpire's links");
  const file = await files.downloadBy(page, button(page, "Save to a file"));
  assert.deepEqual(JSON.parse(file.buffer).entries, JSON.parse(sample("umpire.json").buffer).entries);

  const other = await open(t, { device: PHONE, path: new URL(link).hash });
  await other.locator(".umpire-bar .strike:enabled").waitFor();
  assert.equal(idShown(other), idShown(page));
});
