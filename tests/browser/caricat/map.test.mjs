import assert from "node:assert/strict";
import { test } from "node:test";
import { button, middleOf } from "../support/gestures.mjs";
import { useBrowser } from "../support/harness.mjs";
import { BLANK } from "../support/pages.mjs";
import { ready, selected } from "./screen.mjs";

const { server, open } = useBrowser({ painted: true });

const severalToMove = (view) => Object.values(view.units).filter((unit) => unit.owes === "move").length > 1;
const montebello = () => server.gameWhere(severalToMove, { scenario: "montebello" });

test("panning, zooming and selecting on Montebello never redraw the terrain", async (t) => {
  const page = await open(t, { game: await montebello() });
  await ready(page);
  await page.locator('.map-terrain[data-state="ready"]').waitFor();
  // Copying the picture takes no path, and drawing it takes thousands.
  await page.evaluate(() => {
    window.paths = 0;
    for (const method of ["fill", "stroke"]) CanvasRenderingContext2D.prototype[method] = () => window.paths++;
  });
  const view = () => page.getAttribute(".map-world", "transform");
  const changes = async (look, gesture) => {
    const before = await look();
    await gesture();
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    assert.notEqual(await look(), before);
  };
  const [x, y] = await middleOf(page, ".map-view");
  await changes(view, async () => {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 150, y - 80, { steps: 4 });
    await page.mouse.up();
  });
  await changes(view, () => page.mouse.wheel(0, -400));
  for (const name of ["Zoom in", "Zoom out", "Show the whole map"])
    await changes(view, () => button(page, name).click());
  await changes(
    () => selected(page),
    () => button(page, "Next piece").click(),
  );
  assert.equal(await page.getAttribute(".map-terrain", "data-paints"), "1");
  assert.equal(await page.evaluate(() => window.paths), 0);
});

test("the ground is there before its painting has begun", async (t) => {
  const game = await montebello();
  const page = await open(t, { game, path: BLANK });
  // The painting goes forward by messages.
  await page.addInitScript(() => {
    MessagePort.prototype.postMessage = () => {};
  });
  await page.goto(`${server.url}/#/game/${game.id}`);
  await ready(page);
  const { state, colours } = await page.locator(".map-terrain").evaluate((canvas) => ({
    state: canvas.dataset.state,
    colours: new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, 800, 600).data.buffer)).size,
  }));
  assert.equal(state, undefined);
  assert.ok(colours > 20, `${colours} colours`);
});

test("with the whole of Montebello in view, the cartouche hides no piece and no name", async (t) => {
  const page = await open(t, { game: await montebello(), painted: false });
  await ready(page);
  await button(page, "Show the whole map").click();
  const hidden = await page.evaluate(() => {
    const plate = document.querySelector(".map-ornaments:not([data-folded])")?.getBoundingClientRect();
    return [...document.querySelectorAll(".map-labels text, .counter, .arrival")]
      .filter((thing) => {
        const { right, top } = thing.getBoundingClientRect();
        return plate && right > plate.left && top < plate.bottom;
      })
      .map((thing) => thing.textContent);
  });
  assert.deepEqual(hidden, []);
});
