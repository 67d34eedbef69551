// Works the editor as a designer would.
import { readFileSync } from "node:fs";

export const tool = (page, id) => page.click(`[data-tool="${id}"]`);

/** A setting of the tool in hand, by its value. */
export const setting = (page, value) => page.locator(`.editor-toolbar input[value="${value}"]`).first().click();

export const panel = (page, name) => page.click(`.editor-tabs input[value="${name}"]`);

/** The control for a path in the document, such as "unit.0.name". */
export const field = (page, path) => page.locator(`.editor-forms [name="${path}"]`);

/** Where the middle of each hex is on the screen, as [x, y]. */
export function spots(page, hexes) {
  return page.locator(".map-world").evaluate(
    (world, names) =>
      names.map((hex) => {
        const [column, row] = [Number(hex.slice(0, 2)), Number(hex.slice(2))];
        const centre = new DOMPoint(42 + (column - 1) * 63, (row - (column % 2) / 2) * 42 * Math.sqrt(3));
        const { x, y } = centre.matrixTransform(world.getScreenCTM());
        return [x, y];
      }),
    hexes,
  );
}

export async function clickHexes(page, ...hexes) {
  for (const spot of await spots(page, hexes)) await page.mouse.click(...spot);
}

/** One stroke, in a single jump from each hex to the next. */
export async function dragThrough(page, ...hexes) {
  const [first, ...rest] = await spots(page, hexes);
  await page.mouse.move(...first);
  await page.mouse.down();
  for (const spot of rest) await page.mouse.move(...spot);
  await page.mouse.up();
}

export const saved = (page) => page.locator('.editor-saved[data-state="saved"]').waitFor({ state: "attached" });

export const idOf = (page) => /#\/workshop\/([\w-]+)/.exec(page.url())[1];

/** The document on the server, once it is up to date. */
export async function keptDocument(page, server) {
  await saved(page);
  return (await server.api(`scenarios/${idOf(page)}`)).document;
}

/** From the workshop's front page. */
export async function startBlank(page, name, columns, rows) {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Columns").fill(String(columns));
  await page.getByLabel("Rows").fill(String(rows));
  await page.getByRole("button", { name: "Start from a blank map" }).click();
  await page.locator(".editor-map .map-world[transform]").waitFor({ state: "attached" });
}

/** A battle of two turns, from the workshop's front page. Its one error is the cavalry in the river at 0404. */
export async function drawFord(page) {
  await startBlank(page, "The ford", 7, 4);
  await tool(page, "terrain");
  await dragThrough(page, "0201", "0203");
  await tool(page, "water");
  await setting(page, "rivers");
  await dragThrough(page, "0401", "0404");
  await tool(page, "road");
  await clickHexes(page, "0104", "0701", "0701");
  await tool(page, "unit");
  await clickHexes(page, "0303");
  await field(page, "unit.0.name").fill("Guards");
  await setting(page, "1");
  await setting(page, "cavalry");
  await clickHexes(page, "0404");
  await tool(page, "objective");
  await clickHexes(page, "0502");
  await panel(page, "battle");
  await field(page, "turns").fill("2");
  await field(page, "side.0.id").fill("italy");
}

export async function fromMenu(page, name) {
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name }).click();
}

/** The text of the file that an item of the menu gives. */
export async function exported(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), fromMenu(page, name)]);
  await page.keyboard.press("Escape");
  return readFileSync(await download.path(), "utf8");
}

/** Answers the file chooser that `gesture` opens, with contents by file name. */
export async function choosing(page, gesture, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), gesture()]);
  await chooser.setFiles(
    Object.entries(files).map(([name, contents]) => ({
      name,
      mimeType: "application/octet-stream",
      buffer: Buffer.from(contents),
    })),
  );
}

export const meadow = {
  format: 1,
  rules: "caricat",
  turns: 2,
  map: { terrain: ". . . .\n. . . .\n. . . .\n" },
  side: [
    { id: "blue", base: "0101" },
    { id: "white", base: "0403" },
  ],
};

/** By a scenario's private link, as on another device. */
export async function openEditor(open, t, { id, token }, options) {
  const page = await open(t, { path: `#/workshop/${id}/${token}`, ...options });
  await page.waitForURL(`**/#/workshop/${id}`);
  await page.locator(".map-world[transform]").waitFor({ state: "attached" });
  return page;
}

export const editOn = async ({ server, open }, t, document, options) =>
  openEditor(open, t, await server.api("scenarios", null, { document }), options);
