// A real server with a data folder of its own, and games on it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";
import { program, recordWhere } from "./engine.mjs";

const players = ["human", "human"];

export class Server {
  data = mkdtempSync(join(tmpdir(), "vedette-browser-"));
  #records = new Map();

  constructor() {
    process.on("exit", () => this.process?.kill("SIGKILL"));
  }

  /** On a free port the first time, and on the same one afterwards. */
  async start(flags = []) {
    const port = this.url ? new URL(this.url).port : "0";
    // Linux can share the processor by session. In the tests' own, the lab would give way to them and hardly run.
    this.process = spawn(program, ["serve", "--port", port, "--data", this.data, ...flags], {
      detached: true,
      stdio: ["ignore", "pipe", "pipe"],
    });
    let errors = "";
    this.process.stderr.on("data", (text) => {
      errors += text;
    });
    await once(this.process, "spawn");
    for await (const line of createInterface(this.process.stdout)) {
      this.url = /http:\/\/[\w.:]+/.exec(line)?.[0];
      if (this.url) return;
    }
    throw new Error(`the server did not start: ${errors}`);
  }

  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  async close() {
    await this.kill();
    rmSync(this.data, { recursive: true });
  }

  async api(path, token, body) {
    const response = await fetch(`${this.url}/api/${path}`, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
    });
    const reply = await response.json();
    assert.ok(response.ok, `${path}: ${reply.error}`);
    return reply;
  }

  /** A new game between two people, with the `side` that is to act and its `view`. */
  async newGame(request = {}) {
    return this.#withView(await this.api("games", null, { scenario: "pastrengo", players, ...request }));
  }

  /** The same, at a position where `wanted(view)` holds. It branches from a seeded game, so the position never varies. */
  async gameWhere(wanted, { scenario = "pastrengo", options } = {}) {
    const key = JSON.stringify([String(wanted), scenario, options]);
    if (!this.#records.has(key)) {
      const record = await recordWhere(wanted, { scenario, options });
      this.#records.set(key, { seq: record.entries.length - 1, ...(await this.api("games", null, { record })) });
    }
    const { id, sides, tokens, seq } = this.#records.get(key);
    const game = await this.#withView(await this.api(`games/${id}/branch`, tokens[sides[0]], { seq, players }));
    assert.ok(wanted(game.view));
    return game;
  }

  /** What that side sees, once the computer has played and the side may act, or the game is over. Null waits for the end. */
  async turnOf({ id, tokens }, side) {
    for (;;) {
      const now = await this.api(`games/${id}?brief=1`, tokens[side]);
      if (now.view.result !== null || now.view.to_act.includes(side)) return now;
      await pause(20);
    }
  }

  async #withView(game) {
    const viewOf = async (side) => (await this.api(`games/${game.id}?brief=1`, game.tokens[side])).view;
    const [side] = (await viewOf(null)).to_act;
    return { ...game, side, view: await viewOf(side) };
  }
}
