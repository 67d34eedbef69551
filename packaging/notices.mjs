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

/** @param {string} root */
export function notices(root) {
  return [
    section("Vedette", readFileSync(join(root, "LICENSE"), "utf8")),
    section("Credits", readFileSync(join(root, "README.md"), "utf8").split(/^## Credits$/m)[1] ?? "See README.md."),
    ...clientNotices(join(root, "web")),
    ...libraries.map(libraryNotice),
  ].join("\n\n");
}
