// The balance lab's report as one file that loads nothing. The program puts the data in place of the marker.
import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { build } from "esbuild";
import { madeModulesFor, web } from "./modules.mjs";

const MARKER = '"@REPORT@"';
/** The only messages that a report shows. */
const AREAS = ["lab", "lobby", "shell", ...readdirSync(`${web}/src/games`).flatMap((game) => [game, `${game}-lab`])];

/** @param {string} text */
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** @param {import("esbuild").BuildOptions} common @returns {Promise<string>} */
export async function reportTemplate(common) {
  const { outputFiles } = await build({
    ...common,
    entryPoints: ["src/app/report-file.tsx"],
    outdir: "report",
    loader: { ".woff2": "dataurl", ".svg": "dataurl" },
    plugins: [madeModulesFor(AREAS)],
  });
  const [script, style] = [".js", ".css"].map((ending) => outputFiles.find(({ path }) => path.endsWith(ending)).text);
  const spoiler = [MARKER, "<!--"].find((text) => script.includes(text));
  if (spoiler) throw new Error(`the report's script holds ${spoiler}, which would spoil its page`);
  const policy = `default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(style)}; font-src data:; img-src data:; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Vedette</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<div id="app"></div>
<noscript>This report needs JavaScript to draw its charts.</noscript>
<script type="application/json" id="report">${MARKER}</script>
<script type="module">${script}</script>
</body>
</html>
`;
}
