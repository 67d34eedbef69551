// Installing the site, and using it with no network.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { look, ready } from "../browser/caricat/screen.mjs";
import { button } from "../browser/support/gestures.mjs";
import { assertAccessible } from "../browser/support/harness.mjs";
import { visitor } from "./support/harness.mjs";
import { goTo, offlineCopyIs, playOn, startBattle } from "./support/start-page.mjs";
import { BUILD, FOLDER } from "./support/static-host.mjs";

const assets = readdirSync(join(BUILD, "site/assets")).map((name) => `assets/${name}`);

/** Those that the page cannot fetch. */
function missingAssets(page) {
  return page.evaluate(async (paths) => {
    const replies = await Promise.all(paths.map((path) => fetch(path).catch(() => null)));
    return paths.filter((_, index) => !replies[index]?.ok);
  }, assets);
}

test("after one visit to a host that adds to its pages, the site can be installed and needs no network", async (t) => {
  const person = await visitor(t, "site");
  person.host.rewrite = (path, body) => (path.endsWith(".html") ? `${body}<!-- Hosted for nothing -->` : body);
  let page = await person.open();
  await offlineCopyIs(page, "ready");
  await assertAccessible(page, "the start page");

  const asked = person.host.served.map(({ path }) => path.slice(FOLDER.length));
  const missed = person.host.served.filter(({ path, body }) => !body || !path.startsWith(FOLDER));
  assert.deepEqual(missed, [], "nothing is looked for outside the site's folder");
  assert.ok(asked.indexOf("service-worker.js") > asked.findIndex((path) => path.startsWith("assets/engine-")));
  assert.ok(!asked.includes("vedette.html"));

  const session = await page.context().newCDPSession(page);
  const { errors, data, url } = await session.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const manifest = JSON.parse(data);
  assert.equal(new URL(manifest.start_url, url).href, person.url);
  assert.equal(manifest.display, "standalone");

  await person.quit();
  await person.setOffline(true);
  page = await person.open("index.html?from=a-friend");
  await offlineCopyIs(page, "ready");
  assert.deepEqual(await missingAssets(page), []);
  const apple = { src: await page.getAttribute('[rel="apple-touch-icon"]', "href"), sizes: "180x180" };
  for (const { src, sizes } of [...manifest.icons, apple]) {
    const drawn = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    assert.equal(drawn, sizes);
  }
  await startBattle(page, "rivalta");
  await goTo(page, "#/");
  await page.getByLabel("Français").check();
  await button(page, "Licences").click();
  await page.getByText("SIL OPEN FONT LICENSE").waitFor();
});

test("a download that was cut short, or a cache that was emptied, is not called ready, and is mended", async (t) => {
  const person = await visitor(t, "site");
  person.host.intercept = (path) => (path.includes("/report-") ? 503 : undefined);
  const page = await person.open();
  await offlineCopyIs(page, "failed");
  person.host.intercept = () => {};
  await button(page, "Try again").click();
  await offlineCopyIs(page, "ready");

  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  person.host.intercept = (path) => (path.includes("/report-") ? 503 : undefined);
  await page.reload();
  await offlineCopyIs(page, "failed");
  person.host.intercept = () => {};
  await button(page, "Try again").click();
  await offlineCopyIs(page, "ready");
  await person.setOffline(true);
  assert.deepEqual(await missingAssets(page), []);
});

test("over plain HTTP it plays, says that it needs the network, and offers the one file", async (t) => {
  const person = await visitor(t, "lan");
  const page = await person.open();
  await offlineCopyIs(page, "impossible");
  const link = await page.getByRole("link", { name: "Download the file" }).evaluate(({ href }) => href);
  assert.ok((await fetch(link.replace(new URL(link).origin, person.host.origin))).ok);
  await startBattle(page);
  const played = await playOn(page);
  await page.reload();
  await ready(page);
  assert.deepEqual(await look(page), played);
});
