// Saves and opens files as a player would.
import { readFileSync } from "node:fs";
import { button } from "./gestures.mjs";

/** Resolves to the file that a press on this button downloads. */
export async function downloadBy(page, pressed) {
  const [download] = await Promise.all([page.waitForEvent("download"), pressed.click()]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

/** From a game's screen, or the umpire's. It leaves the menu open. */
export async function savedFromMenu(page) {
  await button(page, "Menu").click();
  return downloadBy(page, button(page, "Save to a file"));
}

/** From the start page. */
export async function openFile(page, { name = "game.json", buffer }) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open a file").click()]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
}

/** Waits for the report of a save or a restore. Resolves to its headings by outcome, and its `title` and whole `text`. */
export async function reportOn(page) {
  const report = page.locator("dialog:has(.files-report)");
  await report.waitFor({ timeout: 120_000 });
  return report.evaluate((dialog) => ({
    title: dialog.querySelector("h2").textContent,
    text: dialog.textContent,
    said: Object.fromEntries(
      [...dialog.querySelectorAll("details")].map((one) => [one.dataset.outcome, one.firstChild.textContent]),
    ),
  }));
}

async function reportPutAway(page) {
  const report = await reportOn(page);
  await button(page, "Done").click();
  return report;
}

export async function saveEverything(page) {
  const file = await downloadBy(page, button(page, "Save everything"));
  return { file, ...(await reportPutAway(page)) };
}

export async function restore(page, file) {
  await openFile(page, file);
  return reportPutAway(page);
}

export async function refusalOf(page, contents) {
  await openFile(page, { buffer: Buffer.from(contents) });
  const text = await page.locator("dialog:has(.files-problem)").textContent();
  await page.keyboard.press("Escape");
  return text;
}

/** One of the lists that the page keeps, such as "games". */
export const listed = (page, name) => page.evaluate((key) => JSON.parse(localStorage[key] ?? "[]"), `vedette.${name}`);
