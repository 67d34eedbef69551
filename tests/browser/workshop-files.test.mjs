// Workbooks, and files that are not in UTF-8.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./support/harness.mjs";
import { HEADINGS, importUnits, workbook } from "./support/sheets.mjs";
import { choosing, editOn, fromMenu, keptDocument, meadow } from "./support/workshop.mjs";

const { server, open } = useBrowser();

test("a workbook's sheet is chosen and imported, and a problem names its row", async (t) => {
  const page = await editOn({ server, open }, t, meadow);
  const name = 'Hussards "Bercheny", 1er';
  const army = (strength) => [["The army"], [], HEADINGS, [name, "cavalry", "blue", 201, strength, "6/5"]];
  await importUnits(page, { "army.xlsx": workbook({ Army: army("#N/A") }) });
  await page.getByText(/Line 4.*#N\/A/).waitFor();
  await page.keyboard.press("Escape");

  // A sheet this large would be unpacked in a worker, if the library had its way.
  const notes = Array.from({ length: 12_000 }, () => ["A note that is not about any unit"]);
  await importUnits(page, { "army.xlsx": workbook({ Notes: notes, Army: army("5/4"), Empty: [], Chart: [] }) });
  await page.getByRole("button", { name: "Army 4 rows" }).click();
  await page.getByText("Imported.").waitFor();
  const [unit] = (await keptDocument(page, server)).unit;
  assert.deepEqual([unit.name, unit.hex, unit.strength], [name, "0201", [5, 4]]);
  await page.keyboard.press("Escape");

  await importUnits(page, { "broken.xlsx": workbook({ Army: army("5/4") }).slice(0, 200) });
  await page.getByText("This workbook cannot be read").waitFor();
});

test("a file that is not in UTF-8 is read as the designer says, who is shown its names", async (t) => {
  const page = await editOn({ server, open }, t, meadow);
  const pick = async (name) => {
    await page.getByRole("button", { name }).first().click();
    await page.getByText("Imported.").waitFor();
    await page.keyboard.press("Escape");
    return keptDocument(page, server);
  };
  const bytes = (text) => Buffer.from(text, "latin1");
  const sheet = (name) => `${HEADINGS.join(";")}\n${name};cavalry;blue;201;5/4;6/5\n`;
  for (const [contents, name] of [
    [bytes(sheet("L\x8egion")), "Légion"],
    [bytes(sheet("U\xb3ani")), "Ułani"],
    [Buffer.from(`\ufeff${sheet("Гусары")}`, "utf16le"), "Гусары"],
  ]) {
    await importUnits(page, { "army.csv": contents });
    assert.equal((await pick(name)).unit.at(-1).name, name);
  }

  const { text } = await server.api("workshop/check", null, { document: { ...meadow, name: "Gué" } });
  await choosing(page, () => fromMenu(page, "Replace it from a file"), { "ford.toml": bytes(text) });
  assert.equal((await pick("Gué")).name, "Gué");

  const tileset = '<tileset firstgid="1" name="t" tilecount="1"><tile id="0" type="open"/></tileset>';
  const map = `<map orientation="hexagonal" staggeraxis="x" staggerindex="odd" width="4" height="3" tilewidth="32" tileheight="28" hexsidelength="16">${tileset}
    <layer name="Ground" width="4" height="3"><data encoding="csv">${Array(12).fill(1)}</data></layer>
    <objectgroup name="Names"><object name="Château" type="village" x="40" y="28"><point/></object></objectgroup></map>`;
  await choosing(page, () => fromMenu(page, "Import a map"), { "field.tmx": bytes(map) });
  assert.equal((await pick("Château")).map.label[0].text, "Château");

  await page.getByRole("button", { name: "Menu" }).click();
  assert.equal(await page.locator("dialog input[accept]").count(), 0, "iOS greys out endings that it does not know");
});
