// Files that go from the site to a server, and back.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { acting, look, ready } from "../browser/caricat/screen.mjs";
import * as files from "../browser/support/files.mjs";
import { clickOn } from "../browser/support/gestures.mjs";
import { Server } from "../browser/support/server.mjs";
import { visitor } from "./support/harness.mjs";

const sample = (name) => ({ name, buffer: readFileSync(new URL(`../samples/saved-1/${name}`, import.meta.url)) });
const toStart = (page) => page.evaluate(() => location.assign("#/"));

test("an unfinished game, and then everything, goes from the site to a server and back", async (t) => {
  const server = new Server();
  await server.start();
  t.after(() => server.close());
  const person = await visitor(t, "site");
  const site = await person.open();
  await site.getByRole("button", { name: "Start the lesson" }).first().click();
  await acting(site, () => clickOn(site, ".actions .main"));
  const left = await look(site);
  const outward = await files.savedFromMenu(site);

  const served = await person.open(null);
  await served.goto(server.url);
  await files.openFile(served, outward);
  await ready(served);
  assert.deepEqual(await look(served), left);
  await acting(served, () => clickOn(served, ".actions .main"));
  const reached = await look(served);
  const homeward = await files.savedFromMenu(served);

  await site.bringToFront();
  await toStart(site);
  await files.openFile(site, homeward);
  assert.match((await files.reportOn(site)).text, /further on than it was here/);
  await site.getByRole("link", { name: "Go to the game" }).click();
  await ready(site);
  await site.reload();
  await ready(site);
  assert.deepEqual(await look(site), reached);

  await toStart(site);
  const { said } = await files.restore(site, sample("everything.vedette"));
  assert.match(said.added, /^Added: 4 games, 1 scenario, 1 unsaved draft, 1 test from the lab/);
  await site.reload();
  const all = await files.saveEverything(site);
  assert.deepEqual(all.said, { saved: "In the file: 6 games, 2 scenarios, 1 test from the lab and your preferences" });

  await served.bringToFront();
  await toStart(served);
  assert.deepEqual((await files.restore(served, all.file)).said, {
    added: "Added: 4 games, 2 scenarios, 1 test from the lab and your preferences",
    same: "Here already: 1 game",
    earlier: "Here already, and further on: 1 game",
  });
  const back = await files.saveEverything(served);
  await site.bringToFront();
  assert.deepEqual((await files.restore(site, back.file)).said, {
    same: "Here already: 5 games, 2 scenarios, 1 test from the lab and your preferences",
  });
});
