// The files of the static site.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bundled, inParts } from "../bundles.mjs";
import { web } from "../modules.mjs";
import { BUILT, put, withoutServer } from "./page.mjs";

/** @typedef {Map<string, string | Uint8Array>} Files By their paths in the site. */

const SELF = "'self'";
const SOURCES = { script: SELF, style: SELF, font: SELF, connect: SELF, worker: `${SELF} blob:` };

/** @param {string | Uint8Array} contents */
const digest = (contents) => createHash("sha256").update(contents).digest();

/** Adds a file under a name that changes with it, and returns its path. @param {Files} files @param {string} name @param {string | Uint8Array} contents */
function addAsset(files, name, contents) {
  const path = `assets/${name.replace(".", `-${digest(contents).toString("hex", 0, 6)}.`)}`;
  files.set(path, contents);
  return path;
}

/** Adds what a home screen needs, and returns the page's tags for it. @param {Files} files */
function addManifest(files) {
  // Their names stay, since a browser may ask the user before it changes an installed icon.
  const icon = (size) => {
    const path = `icons/icon-${size}.png`;
    files.set(path, readFileSync(join(web, "site", path)));
    return path;
  };
  const manifest = {
    name: "Vedette",
    description: "Battles of the horse-and-musket age",
    start_url: "./",
    scope: "./",
    display: "standalone",
    theme_color: "#1f2733",
    background_color: "#f4ebd3",
    icons: [192, 512].flatMap((size) =>
      ["any", "maskable"].map((purpose) => ({ src: icon(size), sizes: `${size}x${size}`, type: "image/png", purpose })),
    ),
  };
  // Not ".webmanifest", which some hosts refuse to send.
  files.set("manifest.json", JSON.stringify(manifest));
  return `<link rel="manifest" href="manifest.json" crossorigin="use-credentials">
    <link rel="apple-touch-icon" href="${icon(180)}">`;
}

/** It stores all these files. @param {Files} files @param {string} page The path of the page's copy. */
async function serviceWorker(files, page) {
  const entries = [...files].map(([url, contents]) => ({
    url,
    revision: url.startsWith("assets/") ? null : digest(contents).toString("hex", 0, 6),
    integrity: `sha256-${digest(contents).toString("base64")}`,
  }));
  const define = { FILES: JSON.stringify(entries), PAGE: JSON.stringify(page) };
  return (await bundled({ entryPoints: ["site/service-worker.ts"], format: "iife", define }))[0].contents;
}

/** @param {import("./engine.mjs").Engine} engine @returns {Promise<Files>} */
export async function siteFiles({ built, worker, packed, report, licences }) {
  const files = new Map();
  // Not ".gz", which some hosts send as an encoding, nor ".html", which some add to.
  const engine = `${BUILT}
    async function fetched(path) {
      const response = await fetch(new URL(path, location.origin + location.pathname));
      if (!response.ok) throw new Error(path + ": " + response.status);
      return response;
    }
    export const workerScript = async () => (await fetched("${addAsset(files, "worker.js", worker)}")).text();
    export const reportPage = async () => (await fetched("${addAsset(files, "report.txt", report)}")).text();
    export const packedEngine = async () =>
      new Uint8Array(await (await fetched("${addAsset(files, "engine.bin", packed)}")).arrayBuffer());`;
  const client = await inParts({ engine, licences });
  for (const [name, contents] of client.assets) files.set(`assets/${name}`, contents);
  const page = put(withoutServer(client.page, built, SOURCES), "</title>", `</title>\n    ${addManifest(files)}`);
  const script = await serviceWorker(files, addAsset(files, "page.txt", page));
  return files.set("service-worker.js", script).set("index.html", page).set("licences.txt", licences);
}
