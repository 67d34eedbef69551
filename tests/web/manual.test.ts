// The manual's links lead somewhere, and the source files that it names exist. tests/cli/manual_test.py runs its commands.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { marked, type Token } from "marked";

const SOURCE_FOLDERS = [
  ".ci",
  "cmake",
  "docs",
  "packaging",
  "python",
  "scenarios",
  "schema",
  "scripts",
  "src",
  "tests",
  "tools",
  "web",
];
const SOURCE_NAME = /\w\.(cpp|hpp|ts|tsx|css|mjs|py|sh|cmake)$/;

function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => name !== "node_modules")
    .flatMap((entry) => (entry.isDirectory() ? filesUnder(join(folder, entry.name)) : join(folder, entry.name)));
}

const pagesIn = (folder: string): string[] =>
  readdirSync(folder).flatMap((name) => (name.endsWith(".md") ? join(folder, name) : []));

const pages = [...pagesIn("."), ...pagesIn("docs")];

const lexed = new Map<string, Token[]>();

function tokensOf(page: string): Token[] {
  const tokens = lexed.get(page) ?? [];
  if (lexed.has(page)) return tokens;
  lexed.set(page, tokens);
  marked.walkTokens(marked.lexer(readFileSync(page, "utf8")), (token) => void tokens.push(token));
  return tokens;
}

/** As GitHub makes them. */
const anchorsOf = (page: string): string[] =>
  tokensOf(page)
    .flatMap((token) => (token.type === "heading" ? token.text.toLowerCase() : []))
    .map((heading) => heading.replace(/[^\p{L}\p{N}_ -]/gu, "").replaceAll(" ", "-"));

const linksOf = (page: string): { file: string; anchor?: string }[] =>
  tokensOf(page)
    .flatMap((token) => (token.type === "link" || token.type === "image" ? token.href : []))
    .filter((href) => !/^\w+:/.test(href))
    .map((href) => href.split("#"))
    .map(([path, anchor]) => ({ file: path ? join(dirname(page), path) : page, anchor }));

/** A path may leave out the folders that lead to it. One with a word in capitals or a `*` stands for many. */
const sourcePathsOf = (page: string): string[] =>
  tokensOf(page)
    .flatMap((token) => (token.type === "codespan" || token.type === "code" ? token.text.split(/\s+/) : []))
    .filter((word) => /^\.?\w[\w./-]*$/.test(word) && !/[A-Z]{3}|^build\//.test(word))
    .filter(
      (word) =>
        SOURCE_NAME.test(word) || word.endsWith("/") || SOURCE_FOLDERS.some((top) => word.startsWith(`${top}/`)),
    );

test("every link leads to a file, and to a heading of it", () => {
  const dead = pages.flatMap((page) =>
    linksOf(page)
      .filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)))
      .map(({ file, anchor = "" }) => `${page}: ${file}#${anchor}`),
  );
  assert.deepEqual(dead, []);
});

test("every source file or folder that a page names exists", () => {
  const files = SOURCE_FOLDERS.flatMap(filesUnder).map((file) => `/${file}/`);
  const exists = (path: string) => files.some((file) => file.includes(join("/", path, "/")));
  assert.ok(sourcePathsOf("docs/architecture.md").length > 10);
  // The changelog speaks of the past.
  const missing = pages
    .filter((page) => page !== "CHANGELOG.md")
    .flatMap((page) => sourcePathsOf(page).flatMap((path) => (exists(path) ? [] : `${page}: ${path}`)));
  assert.deepEqual(missing, []);
});

test("the README lists every page", () => {
  const listed = ["README.md", ...linksOf("README.md").map(({ file }) => file)];
  const unlisted = pages.filter((page) => !listed.includes(page));
  assert.deepEqual(unlisted, []);
});
