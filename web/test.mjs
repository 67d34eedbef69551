// Runs the client's tests: node web/test.mjs [--browser] [WORD...]
// Without --browser those in tests/web, with it those in tests/browser; WORDs pick files by name.
import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { madeModules, web } from "./modules.mjs";

const root = join(web, "..");
const words = process.argv.slice(2).filter((word) => word !== "--browser");

/** @param {string} folder @param {string} ending */
function testsIn(folder, ending) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
    (name) => name.endsWith(ending) && (words.length === 0 || words.some((word) => name.includes(word))),
  );
  if (names.length === 0) throw new Error(`no test file in ${folder} matches`);
  return names.map((name) => join(folder, name));
}

/** Prints the file's output in one piece. @param {string} file @returns {Promise<boolean>} */
function filePasses(file) {
  return new Promise((resolve) => {
    execFile(process.execPath, [file], { cwd: root, maxBuffer: 1 << 28 }, (error, output, errors) => {
      process.stdout.write(output + errors);
      resolve(!error);
    });
  });
}

/** Two files at a time, since a browser spends half of a test waiting. @param {string[]} files */
async function passes(files) {
  const waiting = files.values();
  const runInTurn = async () => {
    let passed = true;
    for (const file of waiting) passed = (await filePasses(file)) && passed;
    return passed;
  };
  return (await Promise.all([runInTurn(), runInTurn()])).every(Boolean);
}

async function unitTestsPass() {
  const outdir = mkdtempSync(join(tmpdir(), "vedette-web-"));
  try {
    await build({
      entryPoints: testsIn(join(root, "tests/web"), ".test.ts"),
      outdir,
      outExtension: { ".js": ".cjs" },
      bundle: true,
      platform: "node",
      sourcemap: "inline",
      tsconfig: join(web, "tsconfig.json"),
      nodePaths: [join(web, "node_modules")],
      loader: { ".css": "empty" },
      plugins: [madeModules],
    });
    return await passes(testsIn(outdir, ".cjs"));
  } finally {
    rmSync(outdir, { recursive: true });
  }
}

const passed = process.argv.includes("--browser")
  ? await passes(testsIn(join(root, "tests/browser"), ".test.mjs"))
  : await unitTestsPass();
process.exitCode = passed ? 0 : 1;
