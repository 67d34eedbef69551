import assert from "node:assert/strict";
import { enlistArmies, umpireAt, umpireFromMelees, umpireUpToFire } from "../browser/aigles/umpire-screen.mjs";
import { PHONE } from "../browser/support/harness.mjs";
import { battery, testOffline } from "./support/hall.mjs";

const name = "a period is umpired on a phone, through a reload and a flat battery";

testOffline(name, { device: PHONE }, async ({ person, page }) => {
  const runFlat = await battery(person);
  await enlistArmies(page);
  await page.reload();
  await umpireUpToFire(page);

  page = await runFlat();
  await page.getByRole("link", { name: "Resume" }).click();
  const { press, sees } = umpireAt(page);
  await press("Log");
  await sees("Undone by entry", ".entries");
  await press("Phase");
  await umpireFromMelees(page);

  const entries = async () => {
    await page.getByRole("heading", { name: "Period 2" }).waitFor();
    await press("Log");
    await sees("beats Fusiliers", ".entries");
    return page.textContent(".entries");
  };
  const before = await entries();
  await page.reload();
  assert.equal(await entries(), before);
});
