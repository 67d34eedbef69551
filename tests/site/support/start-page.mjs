// What the tests of installing, updates and notices do on the start page.
import * as aigles from "../../browser/aigles/screen.mjs";
import * as caricat from "../../browser/caricat/screen.mjs";
import { button } from "../../browser/support/gestures.mjs";

const SCREENS = { pastrengo: caricat, rivalta: aigles };

/** Resolves once the player may act. */
export async function startBattle(page, scenario = "pastrengo") {
  await page.locator(`.battle:has([value="${scenario}"])`).click();
  await button(page, "Start the battle").click();
  await SCREENS[scenario].ready(page);
}

/** Plays one action of Caricat, and resolves to what is then on the board. */
export async function playOn(page) {
  await page.click('[aria-label="Show the whole map"]');
  await caricat.acting(page, async () => caricat.playOneStep(page, await caricat.look(page)));
  return caricat.look(page);
}

export async function goTo(page, fragment) {
  await page.evaluate((fragment) => location.assign(fragment), fragment);
}

/** Waits until the page says that its offline copy is in this state. */
export const offlineCopyIs = (page, state) => page.locator(`[data-offline="${state}"]`).waitFor({ timeout: 90_000 });
