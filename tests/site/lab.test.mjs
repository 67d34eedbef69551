import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { program } from "../browser/support/engine.mjs";
import { button } from "../browser/support/gestures.mjs";
import { runReaches } from "../browser/support/lab.mjs";
import { battery, labReport, testOffline } from "./support/hall.mjs";

const CORES = 3;
const GAMES = { "first-battle": 600, drill: 60, ...(process.env.VEDETTE_FULL && { pastrengo: 200, rivalta: 100 }) };

/** Runs in the page. */
function countWorkingHelpers(cores) {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: cores });
  window.working = new Set();
  window.Worker = class extends Worker {
    constructor(address, options) {
      super(address, options);
      this.addEventListener("message", ({ data }) => "answer" in data && window.working.add(this));
    }
  };
}

testOffline("the lab has a worker for each core, and the native lab's figures", {}, async ({ person, page }) => {
  await page.addInitScript(countWorkingHelpers, CORES);
  await page.reload();
  for (const [scenario, games] of Object.entries(GAMES)) {
    await page.goto(`${person.url}#/lab/${scenario}`);
    await page.locator(".lab-verdict").waitFor({ state: "detached" });
    await page.getByLabel("Games").fill(String(games));
    await page.getByLabel("Seed").fill("7");
    await button(page, "Run the test").click();
    await runReaches(page, "done");
    const report = await labReport(page);
    const native = execFileSync(program, ["simulate", scenario, "--games", games, "--seed", 7, "--json"]);
    assert.deepEqual(report, JSON.parse(native));
  }
  assert.ok((await page.evaluate(() => window.working.size)) >= CORES);
});

testOffline("a long test goes on after a flat battery, and can be cancelled", {}, async ({ person, page }) => {
  const runFlat = await battery(person);
  await page.goto(`${person.url}#/lab/rivalta`);
  await page.getByLabel("Games").fill("100000");
  await button(page, "Run the test").click();
  await runReaches(page, "running");
  page = await runFlat();
  await page.getByRole("link", { name: "The workshop" }).waitFor();
  await page.goto(`${person.url}#/lab/rivalta`);
  await button(page, "Cancel").click();
  await runReaches(page, "cancelled");
});
