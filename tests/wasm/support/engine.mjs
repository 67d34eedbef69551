// The engine of build/wasm under Node, with the host and its helpers on one thread.
import assert from "node:assert/strict";
import { webcrypto } from "node:crypto";
import { readFileSync } from "node:fs";
import createEngine from "../../../build/wasm/engine.js";

// Node 18 has none of its own.
globalThis.crypto ??= webcrypto;

export const wasmBinary = readFileSync(new URL("../../../build/wasm/engine.wasm", import.meta.url));

/** A new worker, as a function from a message's head and text to its reply. It is also run in a page. */
export async function exchangeOf(create, wasmBinary) {
  const engine = await create({ wasmBinary });
  return (head, text = "") => {
    const message = engine.stringToNewUTF8(`${typeof head === "string" ? head : JSON.stringify(head)}\n${text}`);
    const reply = engine.UTF8ToString(engine._vedette_exchange(message));
    engine._free(message);
    if (reply.startsWith("!")) throw new Error(reply.slice(1));
    return reply;
  };
}

export const newWorker = () => exchangeOf(createEngine, wasmBinary);

/** It takes one request at a time. */
export class BrowserHost {
  #host;
  #helpers = new Map();

  async start() {
    this.#host = await newWorker();
    await this.#settle({ kind: "start", cores: 1 });
    return this;
  }

  /** The `status` and the `body`, once the host and its helpers have nothing left to do. */
  async send(path, token, body) {
    const [route, query] = path.split("?");
    const parameters = Object.fromEntries(new URLSearchParams(query));
    const head = { kind: "request", id: "1", method: body ? "POST" : "GET", path: `/api/${route}`, parameters };
    const [letter] = await this.#settle(token ? { ...head, token } : head, JSON.stringify(body));
    return { status: letter.status, body: JSON.parse(letter.body) };
  }

  async api(path, token, body) {
    const reply = await this.send(path, token, body);
    assert.ok(reply.status < 300, `${path}: ${reply.body.error}`);
    return reply.body;
  }

  async #settle(...first) {
    const letters = [];
    const messages = [first];
    for (const [head, text] of messages) {
      const reply = JSON.parse(this.#host(head, text));
      assert.equal(reply.errors, undefined);
      letters.push(...(reply.letters ?? []));
      for (const { helper, message } of reply.errands?.filter((errand) => errand.message) ?? []) {
        if (!this.#helpers.has(helper)) this.#helpers.set(helper, await newWorker());
        const [line, ...rest] = message.split("\n");
        messages.push([{ kind: "helped", helper }, this.#helpers.get(helper)(line, rest.join("\n"))]);
      }
      if (reply.more) messages.push([{ kind: "go-on" }]);
    }
    return letters;
  }
}
