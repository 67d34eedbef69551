// A reverse proxy in front of a test's own server, which holds, cuts and delays traffic as a poor network does.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { buffer } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";

export class FaultyProxy {
  /** Milliseconds added each way. */
  delay = 0;
  /** "NAME:PASSWORD", to ask for Basic authentication. */
  password = null;
  passesSockets = true;
  /** Given a request, it may return a status to answer with in the server's place. */
  refuse = () => null;
  /** Given a request that the server has answered, it says whether the answer is lost. */
  losesReply = () => false;

  #connections = new Set();
  #cut = false;
  #gate = Promise.resolve();
  #openGate = () => {};

  static async before(server) {
    const proxy = new FaultyProxy(new URL(server.url));
    await once(proxy.listener.listen(0, "127.0.0.1"), "listening");
    proxy.url = `http://127.0.0.1:${proxy.listener.address().port}`;
    return proxy;
  }

  constructor({ hostname, port }) {
    this.target = { host: hostname, port };
    this.listener = createServer((asked, answer) => this.#forward(asked, answer).catch(() => answer.destroy()));
    this.listener.on("upgrade", (asked, client) => this.#tunnel(asked, client));
    this.listener.on("connection", (connection) => {
      if (this.#cut) return connection.destroy();
      this.#connections.add(connection);
      connection.on("close", () => this.#connections.delete(connection));
    });
  }

  /** Nothing passes, and nothing is closed. */
  hold() {
    this.#gate = new Promise((open) => {
      this.#openGate = open;
    });
  }

  /** Every connection is closed, what was held is lost, and new ones are refused. */
  cut() {
    this.#cut = true;
    for (const connection of this.#connections) connection.destroy();
    this.#openGate();
  }

  mend() {
    this.#cut = false;
    this.#openGate();
  }

  close() {
    this.cut();
    this.listener.close();
  }

  async #passage() {
    await this.#gate;
    if (this.delay) await pause(this.delay);
  }

  #admits({ headers }) {
    return !this.password || headers.authorization === `Basic ${Buffer.from(this.password).toString("base64")}`;
  }

  async #forward(asked, answer) {
    if (!this.#admits(asked)) return answer.writeHead(401, { "WWW-Authenticate": 'Basic realm="club"' }).end();
    const body = await buffer(asked);
    await this.#passage();
    if (asked.socket.destroyed) return;
    const status = this.refuse(asked);
    if (status) return answer.writeHead(status, { "Content-Type": "text/html" }).end("<h1>The proxy says no</h1>");
    const { method, url: path, headers } = asked;
    const [reply] = await once(request({ ...this.target, method, path, headers }).end(body), "response");
    const bytes = await buffer(reply);
    await this.#passage();
    if (this.losesReply(asked)) answer.destroy();
    else answer.writeHead(reply.statusCode, reply.rawHeaders).end(bytes);
  }

  #tunnel(asked, client) {
    client.on("error", () => {});
    if (!this.#admits(asked))
      return client.end(
        'HTTP/1.1 401 Unauthorized\r\nWWW-Authenticate: Basic realm="club"\r\nContent-Length: 0\r\n\r\n',
      );
    if (!this.passesSockets) return client.end("HTTP/1.1 400 Bad Request\r\n\r\n");
    const server = connect(this.target).on("error", () => {});
    const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const carry = (from, to, first) => {
      let line = Promise.resolve();
      const pass = (step) => {
        line = Promise.all([line, this.#passage()]).then(step);
      };
      if (first) pass(() => to.write(first));
      from.on("data", (bytes) => pass(() => (from.destroyed && this.#cut ? null : to.write(bytes))));
      from.on("close", () => pass(() => to.end()));
    };
    carry(client, server, `GET ${asked.url} HTTP/1.1\r\n${headers.join("")}\r\n`);
    carry(server, client);
  }
}
