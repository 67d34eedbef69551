// The server and the browser's host, to be asked the same things.
import assert from "node:assert/strict";
import { Server } from "../../browser/support/server.mjs";
import { BrowserHost } from "./engine.mjs";

export async function bothHosts(t) {
  const server = new Server();
  await server.start();
  t.after(() => server.close());
  const browser = await new BrowserHost().start();

  /** The `status` and `body` of each one's reply, the browser's first. */
  async function replies(path, body) {
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    const response = await fetch(`${server.url}/api/${path}`, body && request);
    const served = { status: response.status, body: await response.json() };
    return [await browser.send(path, null, body), served];
  }

  /** The body of the reply, which must be the same from both. */
  async function same(path, body) {
    const [local, served] = await replies(path, body);
    assert.deepEqual(local, served);
    return local.body;
  }

  return { server, browser, replies, same };
}
