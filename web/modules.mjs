// The modules that the build makes from other files: each language's messages, and the rule books.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { marked } from "marked";

/**
 * @typedef {object} Edition
 * @property {string[]} [areas] Only their messages are made.
 * @property {string} [engine] The source of "made:engine". With it, the client needs no server.
 * @property {boolean} [isOneFile]
 * @property {string} [licences]
 */

export const web = dirname(fileURLToPath(import.meta.url));
const games = join(web, "src/games");
const books = join(web, "../docs/rules");

/** @param {string} folder @param {string} ending */
function filesIn(folder, ending) {
  return existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(ending)) : [];
}

/** These load with the pages that use them, to keep the first load small. @param {string} key */
function partOf(key) {
  const [area, name] = key.split(".");
  // The start page has the table-side umpire's card, and lists his games.
  if (area === "umpire") return /^(title|pitch|which-armies|own-armies|turn)$/.test(name) ? undefined : "designers";
  if (/^workshop|(^|-)(editor|lab|print)$/.test(area)) return "designers";
  return /^(team|club)$/.test(area) ? "clubs" : undefined;
}

/** Every area's file, the common ones and then each game's. @param {string} language */
export function messageFiles(language) {
  const owners = [join(web, "src/base"), ...readdirSync(games).map((game) => join(games, game))];
  return owners
    .map((owner) => join(owner, "messages", language))
    .flatMap((folder) => filesIn(folder, ".json").map((file) => join(folder, file)));
}

/** The wanted areas' messages, each under "AREA.KEY". @param {string} language @param {(area: string) => boolean} wanted */
function messagesOf(language, wanted) {
  return Object.fromEntries(
    messageFiles(language).flatMap((file) => {
      const area = basename(file, ".json");
      if (!wanted(area)) return [];
      return Object.entries(JSON.parse(readFileSync(file, "utf8"))).map(([key, message]) => [
        `${area}.${key}`,
        message,
      ]);
    }),
  );
}

/** In this area each key names another area's message, which it replaces where there is no server. */
const REWORDED = "without-server";

/** @param {Record<string, string>} messages @param {string} language */
function rewordedWithoutServer(messages, language) {
  const reworded = messagesOf(language, (area) => area === REWORDED);
  return Object.fromEntries(
    Object.entries(messages).map(([key, text]) => [key, reworded[`${REWORDED}.${key}`] ?? text]),
  );
}

/** @param {string} module @param {Edition} edition */
function sourceOf(module, { areas, engine, isOneFile = false, licences = "" }) {
  const [kind, name, part] = module.split("/");
  const kept = (area) => areas?.includes(area) ?? true;
  if (kind === "messages") {
    const wanted = (area) => kept(area) && area !== REWORDED && (area !== "site" || Boolean(engine));
    const all = Object.entries({ ...messagesOf("en", wanted), ...messagesOf(name, wanted) });
    const messages = Object.fromEntries(all.filter(([key]) => partOf(key) === part));
    return `export default ${JSON.stringify(engine ? rewordedWithoutServer(messages, name) : messages)}`;
  }
  if (kind === "edition") {
    const place = engine ? "local" : "http";
    return `export const hasServer = ${!engine}, isOneFile = ${isOneFile};
      export { ${place}Transport as transport } from "./src/client/${place}";`;
  }
  if (kind === "licences") return `export default ${JSON.stringify(licences)}`;
  if (kind === "engine") {
    if (!engine) throw new Error("made:engine is only in the site and the one file");
    return engine;
  }
  if (kind === "book") return `export default ${JSON.stringify(marked.parse(readFileSync(join(books, name), "utf8")))}`;
  const loaders = filesIn(books, ".md").map((file) => `"${basename(file, ".md")}": () => import("made:book/${file}")`);
  return `export default {${loaders.join(",")}}`;
}

/** @param {Edition} edition @returns {import("esbuild").Plugin} */
export const madeModulesFor = (edition) => ({
  name: "made",
  setup(build) {
    build.onResolve({ filter: /^made:/ }, ({ path }) => ({ path: path.slice("made:".length), namespace: "made" }));
    build.onLoad({ filter: /./, namespace: "made" }, ({ path }) => ({
      contents: sourceOf(path, edition),
      resolveDir: web,
    }));
  },
});

export const madeModules = madeModulesFor({});
