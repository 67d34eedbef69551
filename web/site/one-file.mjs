// The whole of Vedette as one page that loads nothing.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { hashOf, inOnePiece, MAIN } from "../bundles.mjs";
import { web } from "../modules.mjs";
import { BUILT, put, withoutServer } from "./page.mjs";

/** Text that the page holds, and neither shows nor runs. @param {string} id @param {string | Uint8Array} contents */
const block = (id, contents) =>
  `<script type="text/plain" id="${id}">${Buffer.from(contents).toString("base64")}</script>`;

/** @param {import("./engine.mjs").Engine} engine @returns {Promise<string>} */
export async function oneFile({ built, worker, packed, report, licences }) {
  const { script, style } = await inOnePiece(MAIN, {
    isOneFile: true,
    licences,
    engine: `${BUILT}
      function held(id) {
        const text = atob(document.getElementById(id).textContent);
        const bytes = new Uint8Array(text.length);
        for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
        return bytes;
      }
      export const workerScript = async () => new TextDecoder().decode(held("held-worker"));
      export const packedEngine = async () => held("held-engine");
      export const reportPage = async () => new TextDecoder().decode(held("held-report"));`,
  });
  const icon = readFileSync(join(web, "src/app/icon.svg")).toString("base64");
  const sources = { script: hashOf(script), style: hashOf(style), font: "data:", connect: "'none'", worker: "blob:" };
  const blocks = [block("held-worker", worker), block("held-engine", packed), block("held-report", report)];
  let page = withoutServer(readFileSync(join(web, "index.html"), "utf8"), built, sources);
  page = put(page, "assets/icon.svg", `data:image/svg+xml;base64,${icon}`);
  page = put(page, /\s*<script .*<\/script>/, "");
  page = put(page, "</body>", `${blocks.join("\n")}\n<script type="module">${script}</script>\n</body>`);
  return put(page, /<link rel="stylesheet".*>/, `<style>${style}</style>`);
}
