// Builds the editions that need no server: node web/site.mjs [BUILD]
// It reads BUILD/wasm/engine.{js,wasm}, and writes BUILD/site/ and BUILD/vedette.html.
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { giveUp } from "./bundles.mjs";
import { web } from "./modules.mjs";
import { engineParts } from "./site/engine.mjs";
import { oneFile } from "./site/one-file.mjs";
import { siteFiles } from "./site/static-site.mjs";

if (process.argv.length > 3) {
  console.error("usage: node web/site.mjs [BUILD]");
  process.exit(2);
}
const out = resolve(process.argv[2] ?? join(web, "../build"));
const missing = ["engine.js", "engine.wasm"].map((name) => join(out, "wasm", name)).find((path) => !existsSync(path));
if (missing) giveUp(new Error(`${missing} is missing. ./run site builds it.`));

const engine = await engineParts(join(out, "wasm")).catch(giveUp);
const [files, single] = await Promise.all([siteFiles(engine), oneFile(engine)]).catch(giveUp);

rmSync(join(out, "site"), { recursive: true, force: true });
for (const [name, contents] of [...files, ["vedette.html", single]]) {
  const path = join(out, "site", name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}
writeFileSync(join(out, "vedette.html"), single);
