// The plainest of hosts: files by their endings, in sub-folders, with no special headers and no compression.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";

/** What `./run site` wrote. */
export const BUILD = process.env.VEDETTE_SITE_BUILD ?? fileURLToPath(new URL("../../../build", import.meta.url));
export const FOLDER = "/club/war games/";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};

export class StaticHost {
  /** The folder on disk that each folder of the host shows. */
  folders = new Map([[FOLDER, join(BUILD, "site")]]);
  /** Every request, as `{ path, body }`. A refused one has no body. */
  served = [];
  /** Called with each path. It may wait, or resolve to a status to give instead of the file. */
  intercept = async () => {};
  /** What is sent for a file. */
  rewrite = (_path, body) => body;
  /** While it is false, every connection is cut. */
  reachable = true;
  #server = createServer((request, response) => this.#answer(request, response));

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.origin = `http://127.0.0.1:${this.#server.address().port}`;
    this.url = new URL(FOLDER, this.origin).href;
    return this;
  }

  close() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #answer(request, response) {
    if (!this.reachable) return request.socket.destroy();
    const path = normalize(decodeURIComponent(new URL(request.url, this.origin).pathname)).replace(
      /\/$/,
      "/index.html",
    );
    const status = await this.intercept(path);
    const [folder, root] = [...this.folders].findLast(([folder]) => path.startsWith(folder)) ?? [];
    const body = root && !status ? await readFile(join(root, path.slice(folder.length))).catch(() => {}) : undefined;
    this.served.push({ path, body });
    if (!body) return response.writeHead(status ?? 404).end();
    response
      .writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" })
      .end(this.rewrite(path, body));
  }
}
