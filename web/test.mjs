// Runs tests that are written for Node: node web/test.mjs [--ROOM] [WORD...]
// They are those under tests/ROOM, or else tests/web; WORDs pick files by their path in that folder.
import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { madeModules, web } from "./modules.mjs";

/** These start first, so that no core is left idle at the end. */
const LONG = /\b(club-night|every-button|presses|layout|network|lesson|battle|link|play)\.test/;

const root = join(web, "..");
const given = process.argv.slice(2);
const folder = join(root, "tests", given.find((word) => word.startsWith("--"))?.slice(2) ?? "web");
const words = given.filter((word) => !word.startsWith("--"));

/** Prints the file's output in one piece. @param {string} file @returns {Promise<boolean>} */
function filePasses(file) {
  return new Promise((resolve) => {
    execFile(process.execPath, [file], { cwd: root, maxBuffer: 1 << 28 }, (error, output, errors) => {
      process.stdout.write(output + errors);
      resolve(!error);
    });
  });
}

/** Two files to a core, since a browser spends half of a test waiting. @param {string[]} files */
async function passes(files) {
  const waiting = files.values();
  const runInTurn = async () => {
    let passed = true;
    for (const file of waiting) passed = (await filePasses(file)) && passed;
    return passed;
  };
  return (await Promise.all(Array.from({ length: 2 * availableParallelism() }, runInTurn))).every(Boolean);
}

const names = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((name) => /\.test\.(ts|mjs)$/.test(name) && (words.length === 0 || words.some((word) => name.includes(word))))
  .sort((one, other) => Number(LONG.test(other)) - Number(LONG.test(one)));
if (names.length === 0) {
  console.error(`No test file in ${folder} has ${words.join(" or ")} in its path.`);
  process.exit(2);
}

const outdir = mkdtempSync(join(tmpdir(), "vedette-web-"));
try {
  await build({
    entryPoints: names.filter((name) => name.endsWith(".ts")).map((name) => join(folder, name)),
    outdir,
    outbase: folder,
    outExtension: { ".js": ".cjs" },
    bundle: true,
    platform: "node",
    sourcemap: "inline",
    tsconfig: join(web, "tsconfig.json"),
    nodePaths: [join(web, "node_modules")],
    loader: { ".css": "empty" },
    plugins: [madeModules],
  });
  const files = names.map((name) =>
    name.endsWith(".ts") ? join(outdir, name.replace(/ts$/, "cjs")) : join(folder, name),
  );
  process.exitCode = (await passes(files)) ? 0 : 1;
} finally {
  rmSync(outdir, { recursive: true });
}
