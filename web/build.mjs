// Builds the client: node web/build.mjs OUTDIR
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { target, tooNewIn } from "./browsers.mjs";
import { madeModules, web } from "./modules.mjs";
import { reportTemplate } from "./report.mjs";
import { bundle } from "./schema/bundle.mjs";
import "./schema/types.mjs";

if (process.argv.length !== 3) {
  console.error("usage: node web/build.mjs OUTDIR");
  process.exit(2);
}
const out = resolve(process.argv[2]);
const assets = join(out, "assets");

/** @type {import("esbuild").BuildOptions} */
const common = {
  absWorkingDir: web,
  bundle: true,
  minify: true,
  write: false,
  format: "esm",
  target,
  plugins: [madeModules],
  logLevel: "warning",
};

const MAIN = "./src/app/main.tsx";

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

const client = build({
  ...common,
  plugins: [madeModules, oneFirstLoad],
  entryPoints: [MAIN, "src/app/icon.svg"],
  outdir: assets,
  entryNames: "[name]-[hash]",
  chunkNames: "part-[hash]",
  splitting: true,
  loader: { ".woff2": "file", ".svg": "copy" },
});
const [{ outputFiles }, report] = await Promise.all([client, reportTemplate(common)]).catch((error) => {
  // esbuild has printed its own errors.
  if (!error.errors) console.error(error.message);
  process.exit(1);
});

/** @param {string} path @param {string | Uint8Array} contents */
function write(path, contents) {
  writeFileSync(path, contents);
  if (/\.(html|js|css|svg)$/.test(path)) writeFileSync(`${path}.gz`, gzipSync(contents, { level: 9 }));
}

// The main style sheet already holds the styles of every lazy part.
const files = outputFiles.filter(({ path }) => !path.endsWith(".css") || basename(path).startsWith("main-"));
const names = files.map(({ path }) => basename(path));

const tooNew = [
  ...files.flatMap((file) => (/\.(js|css)$/.test(file.path) ? tooNewIn(file.path, file.text) : [])),
  ...["report.js", "report.css"].flatMap((part) => tooNewIn(part, report)),
];
if (tooNew.length > 0) {
  console.error(tooNew.join("\n"));
  process.exit(1);
}

rmSync(assets, { recursive: true, force: true });
mkdirSync(assets, { recursive: true });
for (const { path, contents } of files) write(path, contents);
writeFileSync(join(out, "openapi.json"), JSON.stringify(bundle()));
// Not compressed: the program fills it in, and never serves it as a page.
writeFileSync(join(out, "report.html"), report);
write(
  join(out, "index.html"),
  readFileSync(join(web, "index.html"), "utf8").replace(
    /"assets\/(\w+)(\.\w+)"/g,
    (_, stem, ending) => `"assets/${names.find((name) => name.startsWith(`${stem}-`) && name.endsWith(ending))}"`,
  ),
);
