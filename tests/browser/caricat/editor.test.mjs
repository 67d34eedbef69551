import assert from "node:assert/strict";
import { test } from "node:test";
import { button, clickOn } from "../support/gestures.mjs";
import { assertAccessible, TABLET, useBrowser } from "../support/harness.mjs";
import { runReaches } from "../support/lab.mjs";
import {
  choosing,
  dragThrough,
  drawFord,
  editOn,
  exported,
  field,
  fromMenu,
  keptDocument,
  meadow,
  panel,
  saved,
  spots,
  tool,
} from "../support/workshop.mjs";
import { acting, counter, hexOf, ready } from "./screen.mjs";

const { server, open } = useBrowser();

const edit = (t, document, options) => editOn({ server, open }, t, document, options);

test("a small battle is built from blank by clicking, tested in the lab, and played", async (t) => {
  const page = await open(t, { path: "#/workshop" });
  await drawFord(page);

  // The cavalry stands in the river, which bars the way to the lab and leads back to it.
  await button(page, "Test").click();
  await page.getByText("Mend the errors first").waitFor();
  await button(page, /in a river at 0404/).click();
  await page.locator('[name="unit.1.hex"]:focus').waitFor();
  await assertAccessible(page, "editor");
  await tool(page, "select");
  await dragThrough(page, "0404", "0603");
  await page.getByText("No problems").waitFor();
  const { map, unit, leader } = await keptDocument(page, server);
  assert.equal(map.terrain, `${". w . . . . .\n".repeat(3)}. . . . . . .\n`);
  assert.deepEqual(map.roads, [["0104", "0203", "0303", "0402", "0502", "0601", "0701"]]);
  assert.deepEqual([unit[0].side, leader[0].side, unit[1].hex], ["italy", "italy", "0603"]);
  assert.deepEqual([leader[0].name, unit[1].name], ["Leader 1", "Cavalry 1"]);

  await button(page, "Test").click();
  await runReaches(page, "done");
  const { report } = await server.api(`lab/runs/${await page.getAttribute("main", "data-run")}`);
  assert.deepEqual([report.name.en, report.units[0].name.en, report.games > 0], ["The ford", "Guards", true]);

  await page.goBack();
  await button(page, "Play").click();
  await ready(page);
  assert.equal(await hexOf(page, "infantry-1"), "0303");
  while (await page.locator(".actions .main").count()) {
    const owed = await page.locator(".actions .owed").count();
    await acting(page, () => clickOn(page, owed ? ".actions .owed" : ".actions .main"));
  }
  const game = await server.api(`games/${page.url().split("/").at(-1)}?brief=1`);
  assert.notEqual(game.view.result, null);
});

test("a built-in scenario goes through the editor and its files and loses nothing", async (t) => {
  const original = await server.api("scenarios/pastrengo");
  const page = await edit(t, original.document);
  await tool(page, "terrain");
  await dragThrough(page, "0505", "0909", "1209");
  await tool(page, "select");
  await dragThrough(page, "1920", "1818");
  await page.keyboard.press("Delete");
  await page.locator(counter(`unit:${original.document.unit.length - 1}`)).waitFor({ state: "detached" });
  for (let step = 0; step < 3; step++) await page.keyboard.press("Control+z");
  for (const name of ["forces", "map", "rules", "battle"]) await panel(page, name);
  await page.click('.editor-writing input[value="it"]');
  await field(page, "date").fill("ieri");
  const changed = { ...original.document, date: { ...original.document.date, it: "ieri" } };
  assert.deepEqual(await keptDocument(page, server), changed);

  const text = await exported(page, "Export the scenario");
  assert.match(text, /^# Pastrengo, 30 April 1848/);
  const csv = await exported(page, "Export the order of battle");
  for (const [item, name, contents] of [
    ["Replace it from a file", "pastrengo.toml", text],
    ["Import an order of battle", "units.csv", csv],
  ]) {
    await choosing(page, () => fromMenu(page, item), { [name]: contents });
    await page.getByText("nothing has changed").waitFor();
    await page.keyboard.press("Escape");
  }
});

test("a Tiled map is imported with a tileset that is a file of its own", async (t) => {
  const page = await edit(t, meadow);
  const shape = { orientation: "hexagonal", staggeraxis: "x", staggerindex: "odd", width: 4, height: 3 };
  const layer = { type: "tilelayer", name: "Ground", width: 4, height: 3, data: [2, ...Array(11).fill(1)] };
  const tiles = ["open", "marsh"].map((type, id) => ({ id, type }));
  const map = { ...shape, tilewidth: 32, tileheight: 28, hexsidelength: 16, layers: [layer] };
  await choosing(page, () => fromMenu(page, "Import a map"), {
    "tiles.tsj": JSON.stringify({ name: "tiles", tilecount: 2, tiles }),
    "field.tmj": JSON.stringify({ ...map, tilesets: [{ firstgid: 1, source: "art/tiles.tsj" }] }),
  });
  await page.getByText("Imported.").waitFor();
  assert.equal((await keptDocument(page, server)).map.terrain, "m . . .\n. . . .\n. . . .\n");
});

test("a key that has no field is mended in the text, and work outlives its server and its page", async (t) => {
  const page = await edit(t, { ...meadow, tunrs: 3 });
  await button(page, /tunrs/).click();
  const text = page.getByRole("textbox", { name: "Edit as text" });
  await page.waitForFunction(() => document.activeElement.selectionEnd > document.activeElement.selectionStart);
  await page.keyboard.press("Delete");
  assert.doesNotMatch(await text.inputValue(), /tunrs/);
  await button(page, "Apply").click();
  await text.waitFor({ state: "detached" });
  await saved(page);

  await server.kill();
  await page.locator(".map-view").focus();
  for (const key of ["t", "5", "ArrowLeft", "ArrowLeft", "ArrowUp", "ArrowUp", "Shift+ArrowDown"])
    await page.keyboard.press(key);
  await page.getByText("The server is out of reach").waitFor();
  const address = page.url();
  await page.goto("about:blank");
  await server.start();
  await page.goto(address);
  const terrain = "t . . .\nt . . .\n. . . .\n";
  assert.deepEqual(await keptDocument(page, server), { ...meadow, map: { terrain } });
});

test("on a tablet one finger paints, two zoom, and a picture is traced and kept", async (t) => {
  const page = await edit(t, meadow, { device: TABLET });
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  const view = () => page.getAttribute(".map-world", "transform");
  const [a, b, c, d] = await spots(page, ["0101", "0103", "0302", "0402"]);
  const before = await view();
  await tool(page, "terrain");
  await touch("touchStart", a);
  await touch("touchMove", b);
  await touch("touchEnd");
  assert.equal(await view(), before);
  await touch("touchStart", c);
  await touch("touchStart", c, d);
  await touch("touchMove", c, [d[0] + 60, d[1]]);
  await touch("touchEnd");
  await page.locator(`.map-world:not([transform="${before}"])`).waitFor({ state: "attached" });
  assert.equal((await keptDocument(page, server)).map.terrain, "w . . .\n".repeat(3));

  await tool(page, "tracing");
  const picture = await page.locator(".editor-palette").screenshot();
  await choosing(page, () => button(page, "Choose a picture").click(), { "map.png": picture });
  await page.getByLabel("Angle").fill("30");
  await saved(page);
  await page.reload();
  await page.locator('.editor-tracing [transform$="rotate(30)"] image').waitFor();
});
