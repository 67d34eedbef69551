// The lesson's advice against the real engine, over many seeded battles. It needs the program, but no browser.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { madeModules, web } from "../../../web/modules.mjs";
import { startEngine } from "../support/engine.mjs";

const BATTLES = Number(process.env.BATTLES ?? 30);

async function bundled() {
  const { outputFiles } = await createRequire(join(web, "package.json"))("esbuild").build({
    stdin: {
      contents: 'export * from "./lesson/advice"; export * from "./board/roster";',
      resolveDir: join(web, "src/games/caricat"),
    },
    bundle: true,
    write: false,
    format: "esm",
    plugins: [madeModules],
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].text).toString("base64")}`);
}

/** The engine refuses any advice that is not legal. A pupil who strays acts at random that often. */
async function playLessons(t, { straysEvery = Infinity } = {}) {
  const { Adviser, Roster } = await bundled();
  const { ask, stop } = startEngine();
  t.after(stop);
  const tally = { won: 0, taughtAll: 0, topics: new Set(), lessons: [] };
  for (let seed = 1; seed <= BATTLES; seed++) {
    await ask({ cmd: "new", scenario: "first-battle", seed });
    const roster = new Roster((await ask({ cmd: "scenario" })).scenario);
    const events = [];
    const lesson = [];
    tally.lessons.push(lesson);
    for (let decision = seed; ; decision++) {
      const { view } = await ask({ cmd: "view", side: "blue" });
      const adviser = (selected, moves) => new Adviser({ roster, view, events, selected, moves });
      if (view.result) {
        tally.won += Number(view.result === "blue");
        tally.taughtAll += Number(["fire", "melee", "charge"].every((kind) => adviser().hasTried(kind)));
        break;
      }
      const [side] = view.to_act;
      let action;
      if (side === "blue" && decision % straysEvery !== 0) {
        const { verb, piece } = adviser().advice().action;
        const moves = verb === "move" ? await ask({ cmd: "moves", side, piece }) : undefined;
        const advice = adviser(piece, moves).advice();
        tally.topics.add(advice.topic);
        lesson.push(advice.topic);
        action = advice.action.text;
      } else {
        ({ action } = await ask({
          cmd: "suggest",
          side,
          player: side === "blue" ? "random" : "passive",
          seed: decision,
        }));
      }
      events.push(...(await ask({ cmd: "act", side, action })).events);
    }
  }
  t.diagnostic(`of ${BATTLES} battles, ${tally.won} won and ${tally.taughtAll} with fire, melee and a charge`);
  return tally;
}

let obedient;
function obedientLessons(t) {
  obedient ??= playLessons(t);
  return obedient;
}

test("a pupil who follows the advice nearly always fires, melees, charges and wins", async (t) => {
  const { won, taughtAll } = await obedientLessons(t);
  assert.ok(won >= 0.9 * BATTLES);
  assert.ok(taughtAll >= 0.9 * BATTLES);
});

test("marching is taught before anything else about it, even if the cavalry has ridden first", async (t) => {
  const { lessons } = await obedientLessons(t);
  assert.ok(lessons.some((topics) => topics.includes("stuck") && topics.indexOf("ride") < topics.indexOf("move")));
  for (const topics of lessons)
    assert.equal(
      topics.find((topic) => ["move", "move-rest", "owed"].includes(topic)),
      "move",
    );
});

test("a pupil who often does something else is still given legal advice, and led back to Advance", async (t) => {
  const { topics } = await playLessons(t, { straysEvery: 3 });
  assert.ok(topics.has("order-back"));
});
