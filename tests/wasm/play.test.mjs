// Games go the same way in WebAssembly as in the program, and their records pass from either to the other.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { program } from "../browser/support/engine.mjs";
import { bothHosts } from "./support/both.mjs";
import { BrowserHost, newWorker } from "./support/engine.mjs";

const SAMPLES = new URL("../samples/", import.meta.url);
const printedBy = (...words) => JSON.parse(execFileSync(program, words, { maxBuffer: 1 << 26 }));

/** The host replays it, and so refuses it unless it leads to its hash. */
async function assertOpens(host, record) {
  const { id } = await host.api("games", null, { record });
  assert.match(record.hash, /^[0-9a-f]{64}$/);
  assert.equal((await host.api(`games/${id}/record`)).hash, record.hash);
}

/** With that host's own dice: the first side's first `actions`, and then its resignation. */
async function recordMadeBy(host, scenario, actions) {
  const { id, sides, tokens } = await host.api("games", null, { scenario, players: ["human", "human"] });
  const act = async (side, choose) => {
    const { seq, view } = await host.api(`games/${id}?brief=1`, tokens[side]);
    await host.api(`games/${id}/actions`, tokens[side], { seq, action: choose(view) });
  };
  for (const action of actions) {
    const [side] = (await host.api(`games/${id}?brief=1`)).view.to_act;
    await act(side, (view) => action ?? view.actions[0]);
  }
  await act(sides[0], () => "resign");
  return host.api(`games/${id}/record`);
}

test("the signature of play is the program's", async () => {
  const exchange = await newWorker();
  assert.equal(exchange({ kind: "signature" }), printedBy("bench", "--json").signature);
});

for (const [scenario, players] of [
  ["first-battle", ["colonel", "lieutenant"]],
  ["montebello", ["random", "lieutenant"]],
  ["rivalta", ["colonel", "random"]],
  ["maida", ["lieutenant", "lieutenant"]],
]) {
  test(`the lab's ${players.join(" and ")} play the same game at ${scenario}, and report the same`, async () => {
    const host = await new BrowserHost().start();
    const { id } = await host.api("lab/runs", null, { scenario, players, games: 1, seed: 7 });
    const study = ["simulate", scenario, "--players", players.join(), "--games", "1", "--seed", "7"];
    assert.deepEqual(await host.api(`lab/runs/${id}/games/1`), printedBy(...study, "--record", "1"));
    assert.deepEqual(await host.api(`lab/runs/${id}/report.json`), printedBy(...study, "--json"));
  });
}

test("a record of each game, made by either, replays in the other", async (t) => {
  const { server, browser } = await bothHosts(t);
  const { entries } = JSON.parse(readFileSync(new URL("format-1/earlier-rules/umpire.record", SAMPLES)));
  const scripts = {
    pastrengo: Array(60).fill(null),
    rivalta: Array(10).fill(null),
    umpire: entries.slice(0, 6).map(({ action }) => action),
  };
  for (const [scenario, actions] of Object.entries(scripts)) {
    await assertOpens(server, await recordMadeBy(browser, scenario, actions));
    await assertOpens(browser, await recordMadeBy(server, scenario, actions));
  }
});

test("the records of earlier releases open, and one with another hash does not", async () => {
  const host = await new BrowserHost().start();
  const names = readdirSync(SAMPLES, { recursive: true }).filter((name) => name.endsWith(".record"));
  assert.ok(names.length >= 6);
  for (const name of names) {
    const record = JSON.parse(readFileSync(new URL(name, SAMPLES)));
    await assertOpens(host, record);
    const { body } = await host.send("games", null, { record: { ...record, hash: "0".repeat(64) } });
    assert.match(body.error, /hash/);
  }
});
