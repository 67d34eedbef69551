// Builds the server's client: node web/build.mjs OUTDIR
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { giveUp, inParts } from "./bundles.mjs";
import { reportTemplate } from "./report.mjs";
import { bundle } from "./schema/bundle.mjs";

if (process.argv.length !== 3) {
  console.error("usage: node web/build.mjs OUTDIR");
  process.exit(2);
}
const out = resolve(process.argv[2]);
const [{ assets, page }, report] = await Promise.all([inParts({}), reportTemplate()]).catch(giveUp);

/** @param {string} path @param {string | Uint8Array} contents */
function write(path, contents) {
  writeFileSync(path, contents);
  if (/\.(html|js|css|svg)$/.test(path)) writeFileSync(`${path}.gz`, gzipSync(contents, { level: 9 }));
}

rmSync(join(out, "assets"), { recursive: true, force: true });
mkdirSync(join(out, "assets"), { recursive: true });
for (const [name, contents] of assets) write(join(out, "assets", name), contents);
writeFileSync(join(out, "openapi.json"), JSON.stringify(bundle()));
// Not compressed: the program fills it in, and never serves it as a page.
writeFileSync(join(out, "report.html"), report);
write(join(out, "index.html"), page);
