// A player in a hall with no network, and the mishaps of his evening.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { downloadBy } from "../../browser/support/files.mjs";
import { EDITIONS, storedForOffline, visitor } from "./harness.mjs";

/**
 * A test for each edition. `play` gets a `person` who has no network, and his `page` at the start page. He has made one
 * visit to the site, whose host is now gone; or he has the one file, which must ask nothing of any network.
 */
export function testOffline(name, options, play) {
  for (const edition of EDITIONS)
    test(`from the ${edition}, with no network, ${name}`, async (t) => {
      const person = await visitor(t, edition, options);
      if (edition === "site") {
        const first = await person.open();
        await storedForOffline(first);
        await first.close();
      }
      await person.setOffline(true);
      person.host.close();
      await play({ person, page: await person.open() });
      if (edition === "file") assert.deepEqual(person.requests, []);
    });
}

const groupOf = (pid) => Number(/\) \S \d+ (\d+)/.exec(readFileSync(`/proc/${pid}/stat`, "utf8"))[1]);

/** Gives a function that kills the browser, leaving it no time to store anything, and opens its start page again. */
export async function battery(person) {
  const session = await person.context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const { id } = processInfo.find(({ type }) => type === "browser");
  // Playwright starts the browser in a group of its own, which holds all of its processes.
  const group = groupOf(id);
  assert.notEqual(group, groupOf(process.pid));
  return async function runFlat() {
    const closed = once(person.context, "close");
    process.kill(-group, "SIGKILL");
    await closed;
    await person.quit();
    return person.open();
  };
}

export async function labReport(page) {
  const { buffer } = await downloadBy(page, page.getByText("JSON", { exact: true }));
  return JSON.parse(buffer);
}
