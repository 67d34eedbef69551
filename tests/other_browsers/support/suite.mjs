// What each of the other browsers must do, from each place that Vedette comes from.
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Server } from "../../browser/support/server.mjs";
import { storedForOffline } from "../../site/support/harness.mjs";
import { BUILD, StaticHost } from "../../site/support/static-host.mjs";
import { Page } from "./page.mjs";
import { playAigles, playCaricat } from "./turns.mjs";

/** Each gives the address of the start page. */
const SOURCES = {
  async "a server"(t) {
    const server = new Server();
    t.after(() => server.close());
    await server.start();
    return server.url;
  },
  async "the site, whose host is gone after one visit"(t, page) {
    const host = await new StaticHost().start();
    t.after(() => host.close());
    await page.goto(host.url);
    await storedForOffline(page);
    host.close();
    return host.url;
  },
  "the one file": () => pathToFileURL(join(BUILD, "vedette.html")).href,
};

export function testBrowser(name, launch) {
  for (const [source, prepare] of Object.entries(SOURCES))
    test(`${name} plays a turn of both games from ${source}`, async (t) => {
      const page = new Page(await launch(t));
      await page.setViewportSize({ width: 1280, height: 800 });
      const start = await prepare(t, page);
      await page.goto(start);
      await page.evaluate(() => localStorage.setItem("vedette.speed", '"instant"'));
      await page.reload();
      for (const [game, play] of Object.entries({ caricat: playCaricat, aigles: playAigles })) {
        await play(page).finally(() => page.keepPicture(`${name} ${game} ${source}`));
        await page.goto(start);
      }
      await page.waitForFunction(() => document.querySelectorAll(".saved-score").length === 2);
      await page.assertNoProblems();
    });
}
