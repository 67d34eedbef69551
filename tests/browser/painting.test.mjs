// Other tests leave their maps unpainted, so each kind of painting is seen through here.
import assert from "node:assert/strict";
import { test } from "node:test";
import { newGame } from "./aigles/screen.mjs";
import { PHONE, useBrowser } from "./support/harness.mjs";
import { clickHexes, editOn, meadow, tool } from "./support/workshop.mjs";

const { server, open } = useBrowser({ painted: true });

/** How many colours the first such canvas has, once it is painted. A draft has a few flat ones, and their edges. */
function coloursOf(page, selector) {
  return page
    .locator(`${selector}:is([data-state="shown"], [data-state="ready"])`)
    .first()
    .evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
}

test("a battle's picture is painted on the start page", async (t) => {
  const page = await open(t, { device: PHONE });
  await page.locator(".map-thumbnail").first().scrollIntoViewIfNeeded();
  assert.ok((await coloursOf(page, ".map-thumbnail")) > 1000);
});

test("a table is painted", async (t) => {
  const page = await open(t, { device: PHONE, game: await newGame(server, "maida", ["human", "passive"]) });
  assert.ok((await coloursOf(page, ".map-terrain")) > 1000);
});

test("an editor paints its map again after a change", async (t) => {
  const page = await editOn({ server, open }, t, meadow);
  const before = await coloursOf(page, ".map-terrain");
  await tool(page, "terrain");
  await Promise.all([page.locator('.map-terrain[data-state="painting"]').waitFor(), clickHexes(page, "0202")]);
  assert.ok((await coloursOf(page, ".map-terrain")) > before);
});
