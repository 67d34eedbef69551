// What the builds of every edition share: the client in lazy parts, or in one piece.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { build } from "esbuild";
import { target, tooNewIn } from "./browsers.mjs";
import { madeModulesFor, web } from "./modules.mjs";
import "./schema/types.mjs";

export const MAIN = "./src/app/main.tsx";

/**
 * esbuild makes a file for each set of lazy parts that share some code, which cuts the first load into dozens. If every
 * lazy part imports the main one, which has run by then, all that the main one needs stays in one file.
 * @type {import("esbuild").Plugin}
 */
const oneFirstLoad = {
  name: "one-first-load",
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" ? { namespace: "lazy", path: `./${relative(web, join(resolveDir, path))}` } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `import "${MAIN}"; export * from "${path}";`,
      resolveDir: web,
    }));
  },
};

/**
 * Builds in memory, and fails on what the oldest browsers lack.
 * @param {import("esbuild").BuildOptions} options @returns {Promise<import("esbuild").OutputFile[]>}
 */
export async function bundled(options) {
  const { outputFiles } = await build({
    absWorkingDir: web,
    outdir: "unwritten",
    bundle: true,
    minify: true,
    write: false,
    format: "esm",
    target,
    logLevel: "warning",
    ...options,
  });
  const tooNew = outputFiles.flatMap((file) => (/\.(js|css)$/.test(file.path) ? tooNewIn(file.path, file.text) : []));
  if (tooNew.length > 0) throw new Error(tooNew.join("\n"));
  return outputFiles;
}

/**
 * The files of assets/ by name, and the page that loads them.
 * @param {import("./modules.mjs").Edition} edition @returns {Promise<{ assets: Map<string, Uint8Array>, page: string }>}
 */
export async function inParts(edition) {
  const files = await bundled({
    plugins: [madeModulesFor(edition), oneFirstLoad],
    entryPoints: [MAIN, "src/app/icon.svg"],
    entryNames: "[name]-[hash]",
    chunkNames: "part-[hash]",
    splitting: true,
    loader: { ".woff2": "file", ".svg": "copy" },
  });
  const named = files.map(({ path, contents }) => [basename(path), contents]);
  // The main style sheet already holds the styles of every lazy part.
  const assets = new Map(named.filter(([name]) => !name.endsWith(".css") || name.startsWith("main-")));
  const names = [...assets.keys()];
  const page = readFileSync(join(web, "index.html"), "utf8").replace(
    /"assets\/(\w+)(\.\w+)"/g,
    (_, stem, ending) => `"assets/${names.find((name) => name.startsWith(`${stem}-`) && name.endsWith(ending))}"`,
  );
  return { assets, page };
}

/** A script and a style sheet that can stand inside a page. @param {string} entry @param {import("./modules.mjs").Edition} edition */
export async function inOnePiece(entry, edition) {
  const files = await bundled({
    entryPoints: [entry],
    loader: { ".woff2": "dataurl", ".svg": "dataurl" },
    plugins: [madeModulesFor(edition)],
  });
  const [script, style] = [".js", ".css"].map((ending) => files.find(({ path }) => path.endsWith(ending)).text);
  // After this and a "<script", HTML no longer ends the script at its end tag.
  return { script: script.replaceAll("<!--", "<\\x21--"), style };
}

/** How a content security policy names a script or a style inside its page. @param {string} text */
export const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** Ends a build that has failed. esbuild has printed its own errors. @param {Error} error @returns {never} */
export function giveUp(error) {
  if (!("errors" in error)) console.error(error.message);
  process.exit(1);
}
