// Handing commands to the computer, the reason for a hint, and the computer's plan in the replay.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as aigles from "./aigles/screen.mjs";
import * as caricat from "./caricat/screen.mjs";
import { button } from "./support/gestures.mjs";
import { assertAccessible, useBrowser } from "./support/harness.mjs";

const { server, open } = useBrowser();

const row = (page, command) => page.locator(`.task-rows [data-command="${command}"]`);
const closeDialog = (page) => page.locator(".task-foot .primary").click();

test("in Caricat a leader is given an objective on the map, acts at a press unless he is stopped, and has the task after a reload", async (t) => {
  const game = await server.gameWhere((view) => view.step === "choose" && view.turn === 1);
  const { view, side } = game;
  const leader = view.offers.find(({ piece }) => piece in view.leaders).piece;
  const page = await open(t, { game: { id: game.id, tokens: { [side]: game.tokens[side] } } });
  const seat = () => server.api(`games/${game.id}?brief=1`, game.tokens[side]);
  await caricat.ready(page);
  await button(page, "Hint").click();
  assert.match(await page.locator(".hint .reason").textContent(), /^[A-Z].*\.$/);

  await page.click(".actions .delegate");
  await row(page, leader).getByRole("combobox").first().selectOption("take");
  await assertAccessible(page, "the tasks");
  await button(page, "On the map").click();
  const ring = page.locator(".task-picking circle").last();
  const objective = await ring.getAttribute("data-objective");
  await ring.click();
  await page.locator('.main[data-duty="activate"]').waitFor();
  await caricat.ready(page);
  assert.deepEqual((await seat()).view, view, "nothing is played until the player says so");

  // Stopped while it thinks, it makes none of the moves that it has thought of.
  let answer;
  const stopped = new Promise((resolve) => {
    answer = resolve;
  });
  await page.route("**/carry-out", (route) => stopped.then(() => route.continue()));
  const asked = page.waitForRequest("**/carry-out");
  await page.click(".actions .main");
  await asked;
  await page.click(".actions .stop");
  answer();
  await caricat.ready(page);
  const activated = (await seat()).view;
  assert.equal(activated.active, leader);
  assert.ok(Object.values(activated.units).every(({ moved }) => !moved));

  await button(page, "Carry on").click();
  await page.locator(".slot.done .slot-task").waitFor();
  const after = await seat();
  assert.deepEqual(after.delegated.tasks, [{ command: leader, task: "take", objective, main_effort: false }]);
  assert.deepEqual(
    after.view.queue.find((one) => one.leader === leader),
    { leader, state: "done" },
  );
  await page.reload();
  await page.locator(`.task-arrow[data-task="${leader}"]`).waitFor({ state: "attached" });
});

test("in Aigles a brigade's markers are laid each period, the player's own stand, and the replay shows the enemy's plan", async (t) => {
  const game = await aigles.newGame(server, "rivalta", ["human", "lieutenant"]);
  const [side] = game.sides;
  const { scenario } = await server.api(`games/${game.id}`, game.tokens[side]);
  const { id: brigade, units } = scenario.terms.commands.find((one) => one.side === side && one.units.length > 1);
  const marked = async () => {
    const view = await game.view();
    return Object.keys(view.own).filter((id) => view.units[id].marker);
  };
  const page = await open(t, { game });
  await aigles.ready(page);
  await button(page, "Delegate commands to the computer").click();
  await row(page, brigade).getByRole("combobox").first().selectOption("take");
  await aigles.acting(page, () => closeDialog(page));
  assert.deepEqual((await marked()).sort(), [...units].sort());

  await page.click(`.ag-row[data-unit="${units[0]}"]`);
  await aigles.acting(page, () => page.click('[data-marker="rest"]'));
  await page.reload();
  await aigles.ready(page);
  assert.equal((await game.view()).units[units[0]].marker.kind, "rest");
  await aigles.seal(page);
  await page.locator(".turn b", { hasText: "2" }).waitFor();
  await aigles.ready(page);
  assert.deepEqual((await marked()).sort(), [...units].sort());

  const { seq } = await server.api(`games/${game.id}?brief=1`, game.tokens[side]);
  await server.api(`games/${game.id}/actions`, game.tokens[side], { seq, action: "resign" });
  await page.goto(`${server.url}/#/replay/${game.id}`);
  await page.getByLabel("Show the computer’s plan", { exact: true }).and(page.locator("input")).check();
  await page.locator(".plan-card li").first().waitFor();
  const shown = await page
    .locator(".map-world [data-task]")
    .evaluateAll((all) => all.map(({ dataset }) => dataset.task));
  const enemies = scenario.terms.commands.flatMap((one) => (one.side === side ? [] : one.id));
  assert.ok(shown.length > 0 && shown.every((id) => enemies.includes(id)), String(shown));
});
