// node tests/wasm/bench.mjs [--chromium] [REPEATS]: the processor time of the same games between colonels, natively and
// in WebAssembly. It needs `./run build` and `./run site`.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { program } from "../browser/support/engine.mjs";
import { chromium, launchOptions } from "../browser/support/harness.mjs";
import { exchangeOf, newWorker, wasmBinary } from "./support/engine.mjs";

/** With the number of games. */
const BATTLES = { pastrengo: 1, rivalta: 4 };
const players = ["colonel", "colonel"];
const repeats = Number(process.argv.slice(2).find((word) => /^\d+$/.test(word)) ?? 5);

function natively(battle, games) {
  const words = ["simulate", battle, "--players", players.join(), "--games", games, "--threads", 1, "--json"];
  const script = 'TIMEFORMAT="%U %S"; time "$@"';
  const { stdout, stderr } = spawnSync("bash", ["-c", script, "bash", program, ...words], { encoding: "utf8" });
  const [user, system] = stderr.trim().split("\n").at(-1).replaceAll(",", ".").split(" ").map(Number);
  return { seconds: user + system, decisions: JSON.parse(stdout).decisions };
}

/** Each gives a worker's `exchange`, and the seconds that its whole process has used, with its compiler's threads. */
async function inNode() {
  const used = ({ user, system } = process.cpuUsage()) => (user + system) / 1e6;
  return { exchange: await newWorker(), used, close() {} };
}

async function inChromium() {
  const browser = await chromium().launch(launchOptions([]));
  const page = await browser.newPage();
  const script = readFileSync(new URL("../../build/wasm/engine.js", import.meta.url), "base64");
  await page.evaluate(`(async () => {
    const engine = await import("data:text/javascript;base64,${script}");
    const bytes = Uint8Array.from(atob("${wasmBinary.toString("base64")}"), (letter) => letter.charCodeAt(0));
    globalThis.exchange = await (${exchangeOf})(engine.default, bytes);
  })()`);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  return {
    exchange: (head) => page.evaluate((given) => exchange(given), head),
    used: async () =>
      (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ProcessTime").value,
    close: () => browser.close(),
  };
}

/** In the numbers of lab::pack, for a study with one variant. */
function decisionsIn(numbers) {
  let decisions = 0;
  for (let at = 0; at < numbers.length; at += 9 + numbers[at + 8]) decisions += numbers[at + 5];
  return decisions;
}

const median = (numbers) => [...numbers].sort((one, other) => one - other)[numbers.length >> 1];

for (const [battle, games] of Object.entries(BATTLES)) {
  const record = JSON.parse(execFileSync(program, ["simulate", battle, "--record", "1"]));
  const briefing = { players, paired: false, seed: 1, variants: [{ ...record, entries: [] }] };
  const worker = await (process.argv.includes("--chromium") ? inChromium() : inNode());
  const runs = [];
  // By turns, so that whatever else the machine is doing slows both alike.
  for (let run = 0; run <= repeats; run++) {
    const native = natively(battle, games);
    const before = await worker.used();
    const reply = await worker.exchange({ kind: "rounds", briefing, indexes: [...Array(games).keys()] });
    runs.push({ native: native.seconds, wasm: (await worker.used()) - before });
    assert.equal(decisionsIn(JSON.parse(reply)), native.decisions, "the games are not the same");
  }
  await worker.close();
  const [first, ...later] = runs;
  const of = (figure) => median(later.map(figure)).toFixed(2);
  console.log(
    `${battle}, ${games} games: ${of((run) => run.native)} s natively and ${of((run) => run.wasm)} s in WebAssembly,`,
    `or ${of((run) => run.wasm / run.native)} times as long (medians of ${repeats});`,
    `${(first.wasm / first.native).toFixed(2)} times in a first run, which compiles it`,
  );
}
