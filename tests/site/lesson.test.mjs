import assert from "node:assert/strict";
import { ready } from "../browser/caricat/screen.mjs";
import { button } from "../browser/support/gestures.mjs";
import { follow } from "../browser/support/lesson.mjs";
import { testOffline } from "./support/hall.mjs";

testOffline("the lesson leads from the start page to Pastrengo", {}, async ({ page }) => {
  await button(page, "Start the lesson").click();
  const seen = await follow(page);
  assert.deepEqual(seen.slice(0, 3), ["welcome", "counter", "order"]);
  for (const step of ["activate", "cavalry"]) assert.ok(seen.includes(step), step);
  await button(page, "On to Pastrengo").click();
  await page.getByRole("heading", { name: "Pastrengo, 1848" }).waitFor({ state: "attached" });
  await ready(page);
});
