// A turn of each game against the computer, from the start page, with a reload.
import assert from "node:assert/strict";
import * as aigles from "../../browser/aigles/screen.mjs";
import * as caricat from "../../browser/caricat/screen.mjs";

async function startBattle(page, name) {
  // The list of games may arrive above the battles, and move them between the aim and the click.
  for (let clicks = 0; !(await page.locator(".battle.chosen").textContent()).includes(name); clicks++) {
    assert.ok(clicks < 5, `${name} cannot be chosen`);
    await page.click(".battle", name);
  }
  await page.click(".set-up .begin");
}

export async function playCaricat(page) {
  await startBattle(page, "Goito");
  let seq = await caricat.ready(page);
  await page.click('[aria-label="Show the whole map"]');
  const before = await caricat.look(page);
  let now = before;
  while (now.turn === 1) {
    await caricat.playOneStep(page, now);
    seq = await caricat.ready(page, seq);
    now = await caricat.look(page);
  }
  assert.notDeepEqual(now.pieces, before.pieces);
  await page.reload();
  await caricat.ready(page);
  assert.deepEqual(await caricat.look(page), now);
}

export async function playAigles(page) {
  await startBattle(page, "Rivalta");
  await aigles.ready(page);
  const id = await page.locator("[data-unit]").getAttribute("data-unit");
  const before = await aigles.poses(page);
  const [x, y] = before[id].match(/[\d.]+/g).map(Number);
  await aigles.clickAt(page, { x, y });
  await page.locator(".ag-markers").waitFor();
  await aigles.acting(page, () => aigles.clickAt(page, { x: x - 70, y }));
  await aigles.seal(page);
  const after = await aigles.poses(page);
  assert.notEqual(after[id], before[id]);
  await page.reload();
  await aigles.ready(page);
  assert.deepEqual(await aigles.poses(page), after);
}
