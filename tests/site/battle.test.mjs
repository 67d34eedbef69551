// A whole battle of each game against the computer. With VEDETTE_FULL they are real battles, and not the lessons' small ones.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import * as aigles from "../browser/aigles/screen.mjs";
import * as caricat from "../browser/caricat/screen.mjs";
import { program } from "../browser/support/engine.mjs";
import { button } from "../browser/support/gestures.mjs";
import { PATIENTLY } from "../browser/support/lab.mjs";
import { battery, testOffline } from "./support/hall.mjs";

const FULL = Boolean(process.env.VEDETTE_FULL);

async function startBattle(person, page, scenario) {
  await page.goto(`${person.url}#/play/${scenario}`);
  await page.getByRole("radio", { name: "Lieutenant" }).check();
  await button(page, "Start the battle").click();
}

/** From the dialog at the end. The native program must accept the game's record. */
async function exportAndReview(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save to a file").click()]);
  const file = await download.path();
  const { result } = JSON.parse(readFileSync(file, "utf8"));
  assert.match(execFileSync(program, ["replay", file], { encoding: "utf8" }), new RegExp(result, "i"));

  await page.locator("dialog.end").getByText("Watch the replay").click();
  await page.waitForSelector('.replay[data-step="0"]');
  await page.getByRole("slider").press("End");
  await page.waitForSelector('.replay:not([data-step="0"])');
  await button(page, "Review my play").click();
  await page.getByText(/chance of winning here: \d+%/).waitFor(PATIENTLY);
}

testOffline("Caricat is played through a reload and a flat battery, and reviewed", {}, async ({ person, page }) => {
  const runFlat = await battery(person);
  await startBattle(person, page, FULL ? "pastrengo" : "first-battle");
  await caricat.ready(page);
  await button(page, "Hint").click();
  await caricat.acting(page, () => button(page, "Do it").click());

  const early = await caricat.playUntil(page, ({ turn }) => turn >= 2);
  const step = await caricat.ready(page);
  page = await runFlat();
  await page.getByRole("link", { name: "Resume" }).click();
  assert.equal(await caricat.ready(page), step);
  assert.deepEqual(await caricat.look(page), early);

  const midway = await caricat.playUntil(page, ({ turn }) => turn >= (FULL ? 7 : 3));
  await page.reload();
  await caricat.ready(page);
  assert.deepEqual(await caricat.look(page), midway);

  await caricat.playUntil(page, () => false);
  await exportAndReview(page);
});

testOffline("Aigles is played by its hints through a reload, and reviewed", {}, async ({ person, page }) => {
  await startBattle(person, page, FULL ? "rivalta" : "drill");
  await aigles.ready(page);
  const opening = await aigles.poses(page);
  for (let period = 0; period < (FULL ? 6 : 2); period++) await aigles.playPeriodByHint(page);
  const midway = await aigles.poses(page);
  assert.notDeepEqual(midway, opening);
  await page.reload();
  await aigles.ready(page);
  assert.deepEqual(await aigles.poses(page), midway);

  while (await page.locator(".ag-seal").count()) await aigles.playPeriodByHint(page);
  await exportAndReview(page);
});
