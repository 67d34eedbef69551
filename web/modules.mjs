// The modules that the build makes from other files: each language's messages, and the rule books.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { marked } from "marked";

export const web = dirname(fileURLToPath(import.meta.url));
const games = join(web, "src/games");
const books = join(web, "../docs/rules");

/** @param {string} folder @param {string} ending */
function filesIn(folder, ending) {
  return existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(ending)) : [];
}

/** These areas load with the pages that use them, to keep the first load small. */
const isDesigners = (area) => /^workshop|(^|-)(editor|lab|print)$/.test(area);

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

/** @param {string} module @param {(area: string) => boolean} kept */
function sourceOf(module, kept) {
  const [kind, name, part] = module.split("/");
  if (kind === "messages") {
    const wanted = (area) => kept(area) && isDesigners(area) === (part === "designers");
    return `export default ${JSON.stringify({ ...messagesOf("en", wanted), ...messagesOf(name, wanted) })}`;
  }
  if (kind === "book") return `export default ${JSON.stringify(marked.parse(readFileSync(join(books, name), "utf8")))}`;
  const loaders = filesIn(books, ".md").map((file) => `"${basename(file, ".md")}": () => import("made:book/${file}")`);
  return `export default {${loaders.join(",")}}`;
}

/** With `areas`, only their messages are made. @param {string[]} [areas] @returns {import("esbuild").Plugin} */
export const madeModulesFor = (areas) => ({
  name: "made",
  setup(build) {
    const kept = (area) => areas?.includes(area) ?? true;
    build.onResolve({ filter: /^made:/ }, ({ path }) => ({ path: path.slice("made:".length), namespace: "made" }));
    build.onLoad({ filter: /./, namespace: "made" }, ({ path }) => ({
      contents: sourceOf(path, kept),
      resolveDir: web,
    }));
  },
});

export const madeModules = madeModulesFor();
