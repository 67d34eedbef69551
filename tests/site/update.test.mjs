// A new version on the host, while the old is in use.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { web } from "../../web/modules.mjs";
import { look, ready } from "../browser/caricat/screen.mjs";
import { button } from "../browser/support/gestures.mjs";
import { visitor } from "./support/harness.mjs";
import { goTo, offlineCopyIs, playOn, startBattle } from "./support/start-page.mjs";
import { BUILD, FOLDER } from "./support/static-host.mjs";

/** A real build whose engine has one more section, an empty one. The engine and every script then have new names. */
function buildLater() {
  const folder = mkdtempSync(join(tmpdir(), "vedette-later-"));
  after(() => rmSync(folder, { recursive: true }));
  for (const name of ["engine.js", "engine.wasm"]) cpSync(join(BUILD, "wasm", name), join(folder, "wasm", name));
  appendFileSync(join(folder, "wasm/engine.wasm"), Uint8Array.of(0, 2, 1, 120));
  execFileSync(process.execPath, [join(web, "site.mjs"), folder]);
  return join(folder, "site");
}

const [EARLIER, LATER] = [join(BUILD, "site"), buildLater()];
const assetsOf = (site) => readdirSync(join(site, "assets")).sort();

async function siteShownBy(page) {
  const script = (await page.getAttribute("script[src]", "src")).slice("assets/".length);
  return [EARLIER, LATER].find((site) => assetsOf(site).includes(script));
}

/** The names of the assets that are stored for the page's own folder. */
function storedAssets(page) {
  return page.evaluate(async () => {
    const folder = new URL("assets/", location.href).href;
    const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return lists.flatMap((list) => list.flatMap(({ url }) => (url.startsWith(folder) ? url.slice(folder.length) : [])));
  });
}

/** Has the browser look for an update, and resolves to whether one came whole. */
function fetchUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    while (worker?.state === "installing")
      await new Promise((resume) => worker.addEventListener("statechange", resume));
    return worker?.state === "installed";
  });
}

test("an update waits for a game in play, which keeps its own version, and then carries the game over", async (t) => {
  const person = await visitor(t, "site");
  const playing = await person.open();
  await offlineCopyIs(playing, "ready");
  await startBattle(playing);
  const game = new URL(playing.url()).hash;
  await playOn(playing);

  person.host.folders.set(FOLDER, LATER);
  assert.ok(await fetchUpdate(playing));
  assert.equal(await playing.getByText("A new version").count(), 0);

  const other = await person.open();
  await button(other, "Update now").click();
  await other.getByText("Close Vedette’s other tabs").waitFor();
  await other.close();

  const played = await playOn(playing);
  await goTo(playing, game.replace("game", "replay"));
  await playing.locator("[data-piece]").first().waitFor();
  await goTo(playing, "#/workshop");
  await playing.getByText("Blank").first().waitFor();
  assert.equal(await siteShownBy(playing), EARLIER);

  await person.setOffline(true);
  await goTo(playing, "#/");
  await Promise.all([playing.waitForEvent("load"), button(playing, "Update now").click()]);
  assert.equal(await siteShownBy(playing), LATER);
  await goTo(playing, game);
  await ready(playing);
  assert.deepEqual(await look(playing), played);
  assert.deepEqual((await storedAssets(playing)).sort(), assetsOf(LATER));
});

test("half an update changes nothing, and a whole one is there at the next start", async (t) => {
  const person = await visitor(t, "site");
  let page = await person.open();
  await offlineCopyIs(page, "ready");
  person.host.folders.set(FOLDER, LATER);
  // The style sheet and the fonts have not changed. Some hosts answer for a missing file with a page.
  person.host.rewrite = (path, body) => (path.includes("/page-") ? "<p>Not found</p>" : body);
  assert.equal(await fetchUpdate(page), false);

  await person.quit();
  await person.setOffline(true);
  page = await person.open();
  await offlineCopyIs(page, "ready");
  assert.equal(await siteShownBy(page), EARLIER);
  assert.equal(await button(page, "Update now").count(), 0);

  person.host.rewrite = (_, body) => body;
  await person.setOffline(false);
  await button(page, "Update now").waitFor();
  await person.quit();
  await person.setOffline(true);
  page = await person.open();
  await offlineCopyIs(page, "ready");
  assert.equal(await siteShownBy(page), LATER);
});

test("a site in a folder within another's keeps its own version, and both work offline", async (t) => {
  const person = await visitor(t, "site");
  person.host.folders.set(`${FOLDER}trial/`, LATER);
  const sites = Object.entries({ "": EARLIER, "trial/": LATER });
  for (const [folder] of sites) {
    const page = await person.open(folder);
    await offlineCopyIs(page, "ready");
    await page.close();
  }
  await person.setOffline(true);
  for (const [folder, site] of sites) {
    const page = await person.open(folder);
    await offlineCopyIs(page, "ready");
    assert.equal(await siteShownBy(page), site);
    assert.deepEqual((await storedAssets(page)).sort(), assetsOf(site));
  }
});
