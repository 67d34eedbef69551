// The workshop's editor for Aigles.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { flick } from "../support/gestures.mjs";
import { assertAccessible, TABLET, useBrowser } from "../support/harness.mjs";
import { field, idOf, panel, saved, setting, tool } from "../support/workshop.mjs";
import { clickAt, drag, onScreen, ready, seal, tapAt } from "./screen.mjs";

const { server, open } = useBrowser();

const at = (x, y) => ({ x, y });
const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
const dragOn = async (page, from, to) => drag(page, await onScreen(page, from), await onScreen(page, to));

async function dragGrip(page, selector, to) {
  const { x, y, width, height } = await page.locator(selector).last().boundingBox();
  await drag(page, [x + width / 2, y + height / 2], await onScreen(page, to));
}

/** A pointer is true to a pixel, which is a few paces. */
function assertNear(actual, expected) {
  const [one, other] = [[actual].flat(2), [expected].flat(2)];
  const near = one.length === other.length && one.every((value, index) => Math.abs(value - other[index]) <= 4);
  assert.ok(near, `${JSON.stringify(actual)} is not near ${JSON.stringify(expected)}`);
}

/** What the server holds, once all is saved. */
async function kept(page) {
  await saved(page);
  return server.api(`scenarios/${idOf(page)}`);
}

async function edit(t, source, options) {
  const { id, token } = await server.api("scenarios", null, source);
  const page = await open(t, { ...options, path: `#/workshop/${id}/${token}` });
  await page.waitForURL(`**/${id}`);
  await page.locator(".table-editor-pieces").waitFor({ state: "attached" });
  return page;
}

const unit = (id, side, place, more) => ({ id, side, arm: "infantry", figures: 12, at: place, facing: 0, ...more });
const skirmish = (more) => ({
  format: 1,
  rules: "aigles",
  name: "Skirmish",
  turns: 4,
  table: { width: 1200, depth: 900 },
  side: [{ id: "blue" }, { id: "white" }],
  unit: [unit("a", "blue", [300, 700]), unit("b", "white", [300, 200])],
  ...more,
});

test("a battle is built from a blank table by clicking, and its first period is played", async (t) => {
  const page = await open(t, { path: "#/workshop" });
  await page.fill('.editor-new [name="name"]', "The mill");
  await page.check('.editor-new [value="aigles"]');
  await page.getByLabel("Width, in paces").fill("1200");
  await page.getByLabel("Depth, in paces").fill("900");
  await page.click(".editor-create");

  await tool(page, "area");
  await setting(page, "hill");
  const hill = [
    [500, 100],
    [900, 100],
    [900, 400],
    [500, 400],
  ];
  for (const corner of [...hill, hill[0]]) await clickAt(page, at(...corner));
  await page.mouse.move(...(await onScreen(page, at(780, 250))));
  await page.mouse.down();
  for (let step = 1; step <= 12; step++)
    await page.mouse.move(...(await onScreen(page, at(700 + 80 * Math.cos(step / 2), 250 + 80 * Math.sin(step / 2)))));
  await page.mouse.up();
  await tool(page, "line");
  for (const point of [at(5, 500), at(600, 520), at(1195, 500), at(1195, 500)]) await clickAt(page, point);
  await field(page, "table.line.0.width").fill("30");
  await tool(page, "select");
  await dragOn(page, at(600, 520), at(600, 560));
  await dragOn(page, at(900, 530), at(900, 460));
  await tool(page, "label");
  await clickAt(page, at(1000, 200));
  await page.locator('[name="table.label.0.text"]:focus').waitFor();
  await page.keyboard.type("Mill hill");

  await tool(page, "unit");
  for (const point of [at(600, 780), at(800, 780)]) await clickAt(page, point);
  await setting(page, "1");
  await setting(page, "foot-artillery");
  await clickAt(page, at(700, 350));
  await dragGrip(page, '[data-handle="knob"]', at(500, 550));
  await field(page, "unit.2.order").selectOption("defend");
  await tool(page, "several");
  await clickAt(page, at(100, 100));
  await dragOn(page, at(450, 700), at(950, 860));
  await field(page, "unit.0.formation").selectOption("column");
  await field(page, "unit.0.brigade").selectOption({ label: "A new brigade" });
  await dragOn(page, at(600, 780), at(600, 740));
  await assertAccessible(page, "several units");
  await panel(page, "forces");
  await assertAccessible(page, "the forces");
  await page.getByRole("button", { name: "Brigade 1" }).click();
  await field(page, "brigade.0.order").selectOption("march");
  await dragGrip(page, '[data-handle="place"] > path', at(300, 600));
  await field(page, "brigade.0.id").fill("vanguard");
  await tool(page, "officer");
  await setting(page, "0");
  await clickAt(page, at(700, 850));
  await page.getByLabel("Brigade 1").check();
  await tool(page, "objective");
  await clickAt(page, at(700, 250));
  await dragGrip(page, '[data-handle="radius"]', at(850, 250));

  await panel(page, "rules");
  await page.locator("summary", { hasText: "Fire" }).click();
  assert.equal(await field(page, "tables.fire.flank").getAttribute("placeholder"), "2");
  await field(page, "tables.fire.flank").fill("3");
  await page.getByLabel("Muskets: range 2", { exact: true }).fill("175");
  await page.getByLabel("A new trait’s name").fill("Old hands");
  await press(page, "Add");
  await assertAccessible(page, "the rules");

  const { document, problems } = await kept(page);
  const { table, unit: units, brigade, officer, objective, tables } = document;
  assert.deepEqual(problems, []);
  assert.deepEqual([table.width, table.depth, table.line[0].width], [1200, 900, 30]);
  assertNear(table.area[0].points, hill);
  assert.deepEqual(
    table.area.map(({ kind, height }) => `${kind} ${height}`),
    ["hill 1", "hill 2"],
  );
  assertNear(table.line[0].points, [
    [0, 500],
    [600, 560],
    [900, 460],
    [1200, 500],
  ]);
  assert.equal(table.label[0].text, "Mill hill");
  assertNear(
    units.map((one) => one.at),
    [
      [600, 740],
      [800, 740],
      [700, 350],
    ],
  );
  assert.deepEqual(
    units.map(({ side, brigade, formation, facing, order }) => [side, brigade, formation, facing, order]),
    [
      ["blue", "vanguard", "column", 0, undefined],
      ["blue", "vanguard", "column", 0, undefined],
      ["white", undefined, undefined, 225, "defend"],
    ],
  );
  assert.ok(Math.hypot(brigade[0].place[0] - 300, brigade[0].place[1] - 600) < 40, `${brigade[0].place}`);
  assert.deepEqual([officer[0].brigades, objective[0].radius], [["vanguard"], 150]);
  assert.deepEqual(tables, {
    fire: {
      flank: 3,
      musket: [
        [75, 6],
        [175, 2],
      ],
    },
    traits: { "old-hands": { name: "Old hands" } },
  });

  await page.click(".editor-exit.play");
  await ready(page);
  assert.equal(await page.locator(".ag-unit").count(), 3);
  await seal(page);
  const { view } = await server.api(`games/${page.url().split("/").at(-1)}?brief=1`);
  assert.equal(view.turn, 2);
});

for (const name of ["rivalta", "maida"]) {
  test(`${name} comes through the editor unchanged`, async (t) => {
    const text = readFileSync(`scenarios/${name}.toml`, "utf8");
    const page = await edit(t, { text });
    const before = await kept(page);
    // Every third part's form is opened, and each of its fields entered and left.
    const opened = await page.evaluate(async () => {
      const settle = () => new Promise((resolve) => setTimeout(resolve));
      let count = 0;
      for (const list of ["forces", "map"]) {
        for (let index = 0; ; index += 3, count++) {
          document.querySelector(`.editor-tabs input[value="${list}"]`).click();
          await settle();
          const item = document.querySelectorAll(".editor-item")[index];
          if (!item) break;
          item.click();
          await settle();
          for (const input of document.querySelectorAll(".editor-forms :is(input, select)")) input.focus();
        }
      }
      return count;
    });
    assert.ok(opened >= 15, `${opened} forms`);
    assert.equal(await page.getByRole("button", { name: "Undo" }).getAttribute("aria-disabled"), "true");

    await page.focus(".map-view");
    await page.keyboard.press("Control+a");
    for (const status of ["veteran", "guard"]) await field(page, "unit.0.status").selectOption(status);
    assert.ok((await kept(page)).document.unit.every(({ status }) => status === "guard"));
    for (const _ of [1, 2]) await press(page, "Undo");
    const after = await kept(page);
    assert.ok(after.revision > before.revision);
    const { document } = await server.api("workshop/read", null, { text });
    assert.deepEqual(after.document, document);
    assert.equal(after.text, (await server.api("workshop/check", null, { document })).text);
    assert.deepEqual(after.scenario, (await server.api(`scenarios/${name}`)).scenario);
  });
}

test("every arm and formation is drawn on the ground that the engine gives it", async (t) => {
  const shapes = {
    infantry: ["line", "column", "march-column", "square", "open-order"],
    "heavy-cavalry": ["line", "column", "march-column"],
    "horse-artillery": ["limbered", "unlimbered"],
  };
  const units = Object.entries(shapes)
    .flatMap(([arm, formations]) => formations.map((formation) => ({ arm, formation })))
    .flatMap((shape) => [30, 401, 850].map((men) => ({ ...shape, men, figures: undefined })))
    .map((shape, index) => unit(`u-${index}`, index ? "blue" : "white", [600, index ? 600 : 50], shape));
  const tables = { units: { men_per_figure: 40, rider_width: 17, crew: 3 } };
  const page = await edit(t, { document: skirmish({ unit: units, tables }) });
  const { view } = await kept(page);
  const drawn = await page.$$eval(".ag-unit > .ag-base", (bases) =>
    bases.map(({ width, height }) => [width.baseVal.value - 3, height.baseVal.value - 3]),
  );
  assert.deepEqual(
    drawn,
    units.map(({ id }) => [view.units[id].width, view.units[id].depth]),
  );
});

test("every house number has its words, a trait reaches its unit, and a side’s new id reaches all that is its", async (t) => {
  const objective = [{ at: [600, 450], points: 5, holder: "blue" }];
  const page = await edit(t, { document: skirmish({ objective }) });
  await panel(page, "rules");
  await page.$$eval(".editor-forms summary", (folds) => folds.map((fold) => fold.click()));
  await field(page, "tables.traits.two-rank-line.fire").waitFor();
  const words = await page.locator(".editor-forms :is(label, h2)").allTextContents();
  assert.ok(words.length > 150);
  assert.deepEqual(
    words.filter((word) => /(^|· )[a-z]/.test(word)),
    [],
  );
  await clickAt(page, at(300, 700));
  await page.getByLabel("Rifles").check();
  await panel(page, "battle");
  await field(page, "side.0.id").fill("france");
  await page.keyboard.press("Enter");
  const { document, problems } = await kept(page);
  assert.deepEqual(problems, []);
  assert.deepEqual(document.unit[0], unit("a", "france", [300, 700], { traits: ["rifles"] }));
  assert.equal(document.objective[0].holder, "france");
});

test("a draft with errors shows, and the keyboard alone mends it and draws on it", async (t) => {
  const faulty = [unit("a", "blue", [300, 700], { fatigue: 12 }), unit("b", "white", [300, 200], { arm: "navy" })];
  const page = await edit(t, { document: skirmish({ unit: faulty }) });
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  assert.equal(await page.locator(".ag-unit").count(), 2);
  await page.locator(".editor-problems li button", { hasText: "navy" }).press("Enter");
  await page.locator('[name="unit.1.arm"]:focus').waitFor();
  await keys("l");
  await page.locator(".editor-problems li button", { hasText: "fatigue" }).press("Enter");
  await page.locator('[name="unit.0.fatigue"]:focus').waitFor();
  await keys("Control+a", "2", "Escape", "r", "r", "Shift+ArrowRight", "Control+d");
  await keys("t", "Enter", "ArrowRight", "ArrowRight", "Enter", "ArrowDown", "ArrowDown", "Enter", "f");
  await keys("v", "p", "Shift+ArrowLeft");
  const { document, problems } = await kept(page);
  assert.deepEqual(problems, []);
  assert.deepEqual(
    document.unit.map(({ id, arm, fatigue, facing, at }) => [id, arm, fatigue, facing, at]),
    [
      ["a", "infantry", 2, 30, [320, 700]],
      ["b", "light-cavalry", undefined, 0, [300, 200]],
      ["a-1", "infantry", 2, 30, [370, 750]],
    ],
  );
  assert.deepEqual(document.table.area, [
    {
      kind: "woods",
      points: [
        [300, 700],
        [360, 700],
        [360, 740],
      ],
    },
  ]);
});

test("on a tablet, fingers draw, gather and drag", async (t) => {
  const page = await edit(t, { document: skirmish() }, { device: TABLET });
  const stroke = async (...points) => flick(page, await Promise.all(points.map((point) => onScreen(page, point))));
  await page.tap('[data-tool="line"]');
  await stroke(at(100, 450), at(400, 350), at(700, 550), at(1000, 450));
  await page.tap('[data-tool="several"]');
  await tapAt(page, at(1000, 800));
  for (const point of [at(300, 700), at(300, 200)]) await tapAt(page, point);
  await stroke(at(300, 700), at(400, 700), at(500, 700));
  const { document } = await kept(page);
  assertNear(document.table.line[0].points, [
    [100, 450],
    [400, 350],
    [700, 550],
    [1000, 450],
  ]);
  assertNear(
    document.unit.map((one) => one.at),
    [
      [500, 700],
      [500, 200],
    ],
  );
});
