// build.mjs FILE: bundles index.ts as the start of engine.js, where it is the variable `libraries`.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { target } from "../browsers.mjs";

// Browsers lack some of these, and take bytes in others that the server refuses. So the tables are iconv's own.
const EIGHT_BIT = [
  ...[437, 850, 852, 866, 874, 1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257, 1258].map((page) => `CP${page}`),
  ...[2, 3, 4, 5, 6, 7, 8, 10, 13, 14, 15, 16].map((part) => `ISO-8859-${part}`),
  ...["MACINTOSH", "MAC-CYRILLIC", "MAC-CENTRALEUROPE", "KOI8-R", "KOI8-U"],
];

function upperHalf(encoding) {
  const input = Uint8Array.from({ length: 256 }, (_, at) => (at % 2 === 0 ? 128 + at / 2 : 10));
  const { stdout } = spawnSync("iconv", ["-c", "-f", encoding, "-t", "UTF-8"], { input, encoding: "utf8" });
  const letters = stdout?.split("\n").slice(0, -1);
  if (letters?.length !== 128) throw new Error(`This machine's iconv cannot read ${encoding}.`);
  return letters.map((letter) => letter || "\0").join("");
}

await build({
  entryPoints: [fileURLToPath(new URL("index.ts", import.meta.url))],
  outfile: process.argv[2],
  bundle: true,
  minify: true,
  globalName: "libraries",
  target,
  define: { UPPER_HALVES: JSON.stringify(Object.fromEntries(EIGHT_BIT.map((name) => [name, upperHalf(name)]))) },
  // Emscripten would otherwise ask for the module's own address, which it lacks once it is bundled.
  footer: { js: 'Module["locateFile"] ??= (name) => name;' },
});
