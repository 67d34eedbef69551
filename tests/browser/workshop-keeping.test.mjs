// No work and no scenario is lost: between two windows, through an outage, or with the browser's storage.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./support/harness.mjs";
import {
  choosing,
  clickHexes,
  editOn,
  field,
  fromMenu,
  idOf,
  keptDocument,
  meadow,
  openEditor,
  panel,
  saved,
  spots,
  startBlank,
  tool,
} from "./support/workshop.mjs";

const { server, open } = useBrowser();

const button = (page, name) => page.getByRole("button", { name, exact: true });
const edit = (t, document) => editOn({ server, open }, t, document);

async function twoWindows(t, document) {
  const key = await server.api("scenarios", null, { document });
  return [await openEditor(open, t, key), await openEditor(open, t, key)];
}

async function write(page, path, value) {
  await panel(page, "battle");
  await field(page, path).fill(value);
  await saved(page);
}

/** A headless browser sends no such event. It resolves once the page has heard what was saved elsewhere. */
async function focus(page) {
  const heard = page.waitForResponse(/\/tracing$/);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await (await heard).finished();
}

test("text that is applied keeps what another window saved meanwhile, or asks", async (t) => {
  const [a, b] = await twoWindows(t, meadow);
  const retype = async (from, to, meanwhile) => {
    await fromMenu(a, "Edit as text");
    const text = a.locator("dialog textarea:not([readonly])");
    await text.fill((await text.inputValue()).replace(from, to));
    await meanwhile();
    await focus(a);
    await button(a, "Apply").click();
    await text.waitFor({ state: "detached" });
  };
  await retype("turns = 2", "turns = 5", () => write(b, "name", "The ford"));
  assert.deepEqual(await keptDocument(a, server), { ...meadow, turns: 5, name: "The ford" });

  await focus(b);
  await retype("turns = 5", 'turns = 6\ndate = "1848"', () => write(b, "turns", "7"));
  await button(a, "Go on with the other version").click();
  assert.deepEqual(await keptDocument(a, server), { ...meadow, turns: 7, name: "The ford", date: "1848" });
});

test("a drag in a window that was not in focus keeps the other's work, and so does undoing it", async (t) => {
  const [a, b] = await twoWindows(t, meadow);
  await tool(a, "road");
  await tool(b, "terrain");
  await clickHexes(b, "0303");
  const painted = await keptDocument(b, server);
  const [from, to] = await spots(a, ["0101", "0102"]);
  await a.mouse.move(...from);
  await a.mouse.down();
  await focus(a);
  await a.mouse.move(...to);
  await a.mouse.up();
  assert.deepEqual((await keptDocument(a, server)).map, { ...painted.map, roads: [["0101", "0102"]] });
  await button(a, "Undo").click();
  assert.deepEqual(await keptDocument(a, server), painted);
});

test("so does a drag on a table", async (t) => {
  const { document } = await server.api("scenarios/drill");
  const [a, b] = await twoWindows(t, document);
  await write(b, "turns", "33");
  const [x, y] = await a.locator(".map-world").evaluate((world, at) => {
    const spot = new DOMPoint(...at).matrixTransform(world.getScreenCTM());
    return [spot.x, spot.y];
  }, document.unit[0].at);
  await a.mouse.move(x, y);
  await a.mouse.down();
  await focus(a);
  await a.mouse.move(x + 30, y + 30);
  await a.mouse.up();
  const { turns, unit } = await keptDocument(a, server);
  assert.equal(turns, 33);
  assert.notDeepEqual(unit[0].at, document.unit[0].at);
});

test("so does an import whose file was still being chosen", async (t) => {
  const [a, b] = await twoWindows(t, meadow);
  const { text } = await server.api("workshop/check", null, { document: { ...meadow, turns: 9 } });
  const choose = async () => {
    await fromMenu(a, "Replace it from a file");
    await write(b, "name", "The ford");
    await focus(a);
  };
  await choosing(a, choose, { "ford.toml": text });
  await a.getByText("Imported.").waitFor();
  assert.deepEqual(await keptDocument(a, server), { ...meadow, turns: 9, name: "The ford" });
});

test("a history that is translated in the Italian interface keeps its English", async (t) => {
  const page = await edit(t, meadow);
  await write(page, "history", "It rained.");
  await button(page, "Menu").click();
  await page.getByRole("dialog").getByLabel("Italiano").check();
  await page.keyboard.press("Escape");
  await page.locator('textarea[name="history"][lang="it"]').fill("Pioveva.");
  assert.deepEqual((await keptDocument(page, server)).history, { en: "It rained.", it: "Pioveva." });
});

test("no notice of an outage outlasts it", async (t) => {
  const page = await edit(t, meadow);
  await server.kill();
  await button(page, "Play").click();
  await page.getByText("The server is out of reach").waitFor();
  await panel(page, "battle");
  await field(page, "turns").fill("4");
  await server.start();
  assert.equal((await keptDocument(page, server)).turns, 4);
  await page.locator(".editor-notices > *").waitFor({ state: "detached" });
});

test("a scenario outlives the browser's storage, gives players a link that cannot change it, and can be deleted", async (t) => {
  const page = await open(t, { path: "#/workshop" });
  const copied = page.waitForResponse(
    (reply) => reply.url().endsWith("/browser") && reply.request().method() === "POST",
  );
  await startBlank(page, "The ford", 4, 3);
  await copied;
  const id = idOf(page);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await write(page, "turns", "3");
  await button(page, "Menu").click();
  assert.equal(await page.getByLabel("Link for players").inputValue(), `${server.url}/#/play/${id}`);
  await button(page, "Delete the scenario").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await page.getByText("A new battle").waitFor();
  assert.equal(await page.getByText("The ford").count(), 0);
  await assert.rejects(server.api(`scenarios/${id}`));
});

test("25 scenarios all show, though the server is busy for some", async (t) => {
  const mine = [];
  for (let edited = 1; edited <= 25; edited++)
    mine.push({
      ...(await server.api("scenarios", null, { document: { ...meadow, name: `Mine ${edited}` } })),
      edited,
    });
  const page = await open(t, { path: "#/workshop" });
  await page.evaluate((list) => localStorage.setItem("vedette.scenarios", JSON.stringify(list)), mine);
  const busy = new Set(mine.slice(0, 5).map(({ id }) => id));
  await page.route("**/api/scenarios/*", (route) =>
    busy.delete(route.request().url().split("/").at(-1))
      ? route.fulfill({ status: 429, json: { error: "busy" } })
      : route.continue(),
  );
  await page.reload();
  await page
    .getByRole("button", { name: /^Mine \d+$/ })
    .nth(24)
    .waitFor();
});
