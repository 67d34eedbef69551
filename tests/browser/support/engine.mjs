// The program under test, and its engine protocol, whose games are seeded. VEDETTE names another program to use.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const program = process.env.VEDETTE ?? fileURLToPath(new URL("../../../build/vedette", import.meta.url));

export function startEngine() {
  const engine = spawn(program, ["engine"]);
  const lines = createInterface(engine.stdout)[Symbol.asyncIterator]();
  return {
    async ask(request) {
      engine.stdin.write(`${JSON.stringify(request)}\n`);
      const reply = JSON.parse((await lines.next()).value);
      assert.ok(reply.ok, `${JSON.stringify(request)}: ${reply.error}`);
      return reply;
    },
    stop: () => engine.stdin.end(),
  };
}

/** The record of the first seeded game of lieutenants in which `wanted(view)` holds for the side to act, who resigns there. */
export async function recordWhere(wanted, { scenario, options }) {
  const { ask, stop } = startEngine();
  try {
    for (let seed = 1; seed <= 10; seed++) {
      await ask({ cmd: "new", scenario, options, seed });
      for (let { view } = await ask({ cmd: "view" }); view.result === null; { view } = await ask({ cmd: "view" })) {
        const [side] = view.to_act;
        if (wanted((await ask({ cmd: "view", side })).view)) {
          await ask({ cmd: "act", side, action: "resign" });
          return (await ask({ cmd: "record" })).record;
        }
        const { action } = await ask({ cmd: "suggest", side, player: "lieutenant", seed });
        await ask({ cmd: "act", side, action });
      }
    }
    throw new Error("no game reached the position wanted");
  } finally {
    stop();
  }
}
