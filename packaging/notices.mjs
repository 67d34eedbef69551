// Our licence, and those of everything that is built into the program.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

// The libraries whose code is compiled in, wholly or by way of their headers, with their Debian packages.
const libraries = [
  ["Boost", "Boost Software License 1.0"],
  ["CLI11", "BSD-3-Clause", "libcli11-dev"],
  ["fmt", "MIT", "libfmt-dev"],
  ["JSON for Modern C++", "MIT", "nlohmann-json3-dev"],
  ["oneTBB", "Apache-2.0", "libtbb-dev"],
  ["spdlog", "MIT", "libspdlog-dev"],
  ["SQLiteCpp", "MIT", "libsqlitecpp-dev"],
  ["toml++", "MIT", "libtomlplusplus-dev"],
];

/** @param {string} title @param {string} text */
const section = (title, text) => `${title}\n${"=".repeat(title.length)}\n\n${text.trim()}\n`;

/** @param {string[]} library */
function libraryNotice([name, licence, debian]) {
  const file = `/usr/share/doc/${debian}/copyright`;
  const text = debian && existsSync(file) ? readFileSync(file, "utf8") : "Its terms come with the library's source.";
  return section(`${name} (${licence})`, text);
}

/** The client's scripts and typefaces: every package that is not only for building or testing. @param {string} web */
function clientNotices(web) {
  const { packages } = JSON.parse(readFileSync(join(web, "package-lock.json"), "utf8"));
  return Object.entries(packages)
    .filter(([path, { dev }]) => path && !dev)
    .map(([path, { version, license }]) => {
      const file = readdirSync(join(web, path)).find((name) => /^licen[cs]e/i.test(name));
      const title = `${path.replace(/.*node_modules\//, "")} ${version} (${license})`;
      // The one licence that asks for no notice.
      if (!file && license === "Unlicense") return section(title, "In the public domain: see https://unlicense.org.");
      if (!file) throw new Error(`web/${path} has no licence file`);
      return section(title, readFileSync(join(web, path, file), "utf8"));
    });
}

/** @param {string} root @param {string[]} compiled The notices of the libraries that are compiled in. */
function allNotices(root, compiled) {
  return [
    section("Vedette", readFileSync(join(root, "LICENSE"), "utf8")),
    section("Credits", readFileSync(join(root, "README.md"), "utf8").split(/^## Credits$/m)[1] ?? "See README.md."),
    ...clientNotices(join(root, "web")),
    ...compiled,
  ].join("\n\n");
}

/** @param {string} root */
export const notices = (root) => allNotices(root, libraries.map(libraryNotice));

/** For the site and the one file, whose engine has fewer libraries, and Emscripten's own. @param {string} root */
export function siteNotices(root) {
  const kept = (name) => readFileSync(join(root, "packaging/licences", name), "utf8");
  return allNotices(root, [
    ...libraries.filter(([name]) => ["fmt", "JSON for Modern C++", "toml++"].includes(name)).map(libraryNotice),
    section("Emscripten (MIT or NCSA)", kept("emscripten.txt")),
    section("musl (MIT)", kept("musl.txt")),
    section("LLVM's C++ library (Apache-2.0 WITH LLVM-exception)", "Its terms ask for no notice in compiled code."),
  ]);
}
