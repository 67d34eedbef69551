// Whole battles in teams, played by clicking.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { heldBy, linkIn, menu, say } from "./support/friends.mjs";
import { button } from "./support/gestures.mjs";
import { assertAccessible, DESKTOP, PHONE, useBrowser } from "./support/harness.mjs";
import { BLANK } from "./support/pages.mjs";
import { awaitedOn, picture, takeSeat } from "./support/teams.mjs";

const { server, open, close } = useBrowser();

const FULL = !!process.env.VEDETTE_FULL;

/** The id of a copy of a built-in scenario, which is cut short unless the tests are run in full. */
async function battle(name, turns) {
  if (FULL) return name;
  const { text } = await server.api(`scenarios/${name}`);
  return (await server.api("scenarios", null, { text: text.replace(/^turns = \d+/m, `turns = ${turns}`) })).id;
}

const isShown = async (page, selector) => (await page.locator(selector).count()) > 0;
const closeDialog = (page) => page.locator("dialog .dialog-head button").last().click();

/** Lets each page in turn take a step if it can, until `enough(view)` holds. */
async function playUntil(id, pages, step, enough) {
  for (;;) {
    const { view } = await server.api(`games/${id}?brief=1`);
    if (view.result || enough(view)) return view;
    for (const page of pages) await step(page);
    await pause(20);
  }
}

/** Takes the computer's advice for his own troops, and seals. */
async function markAndSeal(page) {
  const ready = '.layout:has(.ag-field[aria-busy="false"]) .ag-seal:not([aria-disabled="true"])';
  if (!(await isShown(page, ready))) return;
  if (await isShown(page, ".news-card")) await button(page, "Go on").click();
  if (await page.locator(".ag-roomy").isVisible()) {
    await page.click(".ag-roomy");
    await page.locator(".ag-hint").waitFor();
    if (await button(page, "Do as he says").count()) await button(page, "Do as he says").click();
    await page.locator(ready).waitFor();
  }
  const sealing = page.waitForResponse((reply) => reply.request().postData()?.includes('"action":"done"'));
  await page.click(".ag-seal");
  assert.equal((await sealing).status(), 200);
}

test("six players and an umpire finish a battle of Aigles across a restart, with one leaving and one timing out", async (t) => {
  const umpire = await open(t, { path: `#/teams/${await battle("rivalta", 4)}` });
  for (const side of ["france", "austria"])
    await umpire.locator(`[data-side="${side}"]`).getByRole("button", { name: "Add a seat" }).click();
  await umpire.locator('[data-side="france"] .brush').nth(2).click();
  await umpire.click('[data-troop="hussars-12"]');
  await umpire.getByRole("radio", { name: "Me", exact: true }).check();
  await umpire.getByLabel("Your name").fill("Ugo");
  await umpire.getByLabel("advice").check();
  await umpire.selectOption('[name="clock"]', "60");
  await assertAccessible(umpire, "the set-up");
  await picture(umpire, "set-up", true);
  // The page offers no clock as short as a test can wait for.
  await umpire.route("**/api/games", (route) => {
    const body = route.request().postDataJSON();
    assert.deepEqual(body.clock, { minutes: 1 });
    return route.continue({ postData: JSON.stringify({ ...body, clock: { minutes: FULL ? 1 : 0.1 } }) });
  });
  await button(umpire, "Create the game").click();
  const link = await linkIn(umpire, "Invitation for everybody");
  const { id, tokens } = await heldBy(umpire);
  await server.api(`games/${id}/pause`, Object.values(tokens)[0], { paused: true });

  const names = ["Anna", "Bruno", "<i>Carla</i>", "Dario", "Elsa", "Franz"];
  const players = [];
  for (const [index, name] of names.entries()) {
    const page = await open(t, { device: index % 3 === 1 ? PHONE : DESKTOP, path: BLANK });
    if (index === 4) await picture(umpire, "waiting-room", true);
    await takeSeat(page, link, name, "free seat");
    if (index === 1) await picture(page, "waiting-room-phone", true);
    players.push(page);
  }
  const [anna, bruno, carla, dario, elsa, franz] = players;
  for (const page of [umpire, ...players]) await page.locator(".seat-chip.is-awaited").nth(5).waitFor();
  assert.deepEqual(await awaitedOn(umpire), names);
  assert.deepEqual((await awaitedOn(elsa)).slice(0, 2), ["You", "Anna"]);
  for (const page of players) await page.locator(".seat-chip", { hasText: "Ugo, umpire" }).waitFor();

  await say(bruno, "I take the left");
  await picture(bruno, "team-chat-phone");
  await bruno.click(".chat header button");
  await button(carla, "Draw an arrow").click();
  for (const [x, y] of [
    [700, 450],
    [480, 380],
  ])
    await carla.mouse.click(x, y);
  for (const page of [anna, bruno, umpire]) await page.locator(".drawing.arrow", { hasText: "<i>Carla</i>" }).waitFor();
  await say(dario, "Hold the village");
  assert.deepEqual(await dario.locator(".chat li p").allTextContents(), ["Hold the village"]);
  assert.equal(await dario.locator(".drawing").count(), 0);
  await dario.click(".chat header button");
  for (const page of [carla, dario]) await markAndSeal(page);
  await assertAccessible(bruno, "a team's board");
  for (const [name, page] of Object.entries({ anna, bruno, carla, umpire })) await picture(page, `aigles-${name}`);
  await playUntil(id, players, markAndSeal, ({ turn }) => turn > 1);

  await server.kill();
  await server.start();
  // Carla leaves, and her commander hands her seat to the computer.
  await close(carla);
  await anna.locator(".notice", { hasText: "out of reach" }).waitFor({ state: "detached" });
  await anna.click(".seat-chips");
  await anna.getByLabel("Who plays: <i>Carla</i>").selectOption("lieutenant");
  await anna.click(".move-commands summary");
  await anna.locator(".move-commands label", { hasText: "Bruno" }).click();
  await anna.click('[data-troop="hussars-12"]');
  await anna.locator('.seat-list [data-seat="1"]', { hasText: "Hussards" }).waitFor();
  await assertAccessible(anna, "the seats");
  await picture(anna, "seats-dialog");
  await closeDialog(anna);

  // Franz is away for one decision.
  const others = [anna, bruno, dario, elsa];
  const { turn } = await playUntil(id, others, markAndSeal, ({ team }) => team.waiting.join() === "5");
  await anna.locator(".prompt", { hasText: "Waiting for Franz" }).waitFor();
  await button(umpire, "Start the clocks").click();
  await elsa.locator(".notice", { hasText: "Franz ran out of time once" }).waitFor({ timeout: 90_000 });
  await button(umpire, "Pause the clocks").click();
  await button(umpire, "Start the clocks").waitFor();
  await picture(elsa, "timed-out-phone");

  const end = await playUntil(id, [...others, franz], markAndSeal, () => false);
  assert.ok(end.turn > turn && !end.resigned);
  for (const page of [umpire, ...others, franz]) {
    if (await isShown(page, ".news-card")) await button(page, "Go on").click();
    await page.locator("dialog.end .proof").waitFor();
  }
  await picture(elsa, "end-phone");
});

test("four players finish a battle of Caricat", async (t) => {
  const host = await open(t, { device: PHONE, path: `#/teams/${await battle("goito", 2)}` });
  await picture(host, "set-up-phone", true);
  await button(host, "Create the game").click();
  const link = await linkIn(host, "Invitation for everybody");
  const pages = [host];
  for (const name of ["Bruno", "Carla", "Dario"]) {
    pages.push(await open(t, { device: name === "Carla" ? PHONE : DESKTOP, path: BLANK }));
    if (name === "Carla") {
      await pages.at(-1).goto(link);
      await picture(pages.at(-1), "pick-seat-phone", true);
    }
    await takeSeat(pages.at(-1), link, name, "free seat");
  }
  const { id } = await heldBy(host);
  await menu(host, "Private notes");
  await host.getByRole("textbox", { name: "Private notes" }).fill("<b>Guards last</b>");
  await host.getByText("Kept with your seat").waitFor();
  await host.reload();
  await menu(host, "Private notes");
  assert.equal(await host.getByRole("textbox", { name: "Private notes" }).inputValue(), "<b>Guards last</b>");
  await closeDialog(host);
  await picture(pages[2], "caricat-orders-phone");

  const acted = new Set();
  const step = async (page) => {
    const field = page.locator('.field[aria-busy="false"]');
    if (!(await field.count()) || !(await isShown(page, ".actions .main"))) return;
    const seq = await page.locator(".field").getAttribute("data-seq");
    await page.click((await isShown(page, ".actions .owed")) ? ".actions .owed" : ".actions .main");
    await page.locator(`.field:not([data-seq="${seq}"])`).waitFor();
    acted.add(page);
  };
  await playUntil(id, pages, step, ({ turn, step }) => turn > 1 && step === "move");
  for (const index of [0, 1]) await picture(pages[index], `caricat-${index}`);
  const end = await playUntil(id, pages, step, () => false);
  assert.deepEqual([end.resigned, acted.size], [null, 4]);
  for (const page of pages) await page.locator("dialog.end .proof").waitFor();
});
