import assert from "node:assert/strict";
import { hexOf, ready } from "../browser/caricat/screen.mjs";
import { button } from "../browser/support/gestures.mjs";
import { runReaches } from "../browser/support/lab.mjs";
import { kinds, pdfPages } from "../browser/support/print.mjs";
import { HEADINGS, importUnits, workbook } from "../browser/support/sheets.mjs";
import { dragThrough, drawFord, exported, saved, tool } from "../browser/support/workshop.mjs";
import { labReport, testOffline } from "./support/hall.mjs";

const name = "a battle is drawn, given units from a workbook, tested, printed and played";

testOffline(name, { painted: true }, async ({ page }) => {
  await page.getByRole("link", { name: "The workshop" }).click();
  await drawFord(page);
  await button(page, /in a river at 0404/).waitFor();
  await tool(page, "select");
  await dragThrough(page, "0404", "0603");
  await page.getByText("No problems").waitFor();

  await importUnits(page, {
    "army.xlsx": workbook({ Army: [HEADINGS, ["Ułani", "cavalry", "italy", 102, "5/4", "6/5"]] }),
  });
  await page.getByText("Imported.").waitFor();
  await page.keyboard.press("Escape");
  await saved(page);
  await page.reload();
  assert.match(await exported(page, "Export the order of battle"), /Guards.*Ułani/s);

  await button(page, "Test").click();
  await runReaches(page, "done");
  const report = await labReport(page);
  assert.equal(report.name.en, "The ford");
  assert.ok(report.games > 0 && report.units.some(({ name }) => name.en === "Ułani"));

  await page.getByRole("link", { name: "Print and play" }).click();
  await page.waitForSelector('[data-ready="true"]');
  const sheets = await kinds(page);
  for (const kind of ["fronts", "backs", "map", "roster", "rules"]) assert.ok(sheets.includes(kind), kind);
  assert.ok(await page.locator('[data-kind="map"] image').count());
  assert.match(await page.textContent('[data-kind="roster"]'), /Ułani/);
  assert.equal((await pdfPages(page)).length, sheets.length);

  await page.getByRole("link", { name: "Editor" }).click();
  await button(page, "Play").click();
  await ready(page);
  assert.equal(await hexOf(page, "infantry-1"), "0303");
});
