// Writes the man page, the shell completions, the licence notices and the Debian package's description:
// node packaging/extras.mjs PROGRAM OUTDIR
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { allCommands } from "./commands.mjs";
import { bashCompletion, zshCompletion } from "./completion.mjs";
import { manPage } from "./man.mjs";
import { notices } from "./notices.mjs";

const [executable, out] = process.argv.slice(2);
const root = fileURLToPath(new URL("..", import.meta.url));
/** @param {string[]} words */
const ask = (words) => execFileSync(executable, words, { encoding: "utf8" });

const { title, about, program } = JSON.parse(ask(["--help-json"]));
const commands = allCommands(program);
const scenarios = readdirSync(join(root, "scenarios"))
  .filter((file) => file.endsWith(".toml"))
  .map((file) => basename(file, ".toml"));

mkdirSync(out, { recursive: true });
writeFileSync(
  join(out, "vedette.1.gz"),
  gzipSync(manPage(commands, title, ask(["--version"]), scenarios), { level: 9 }),
);
writeFileSync(join(out, "vedette.bash"), bashCompletion(commands, scenarios));
writeFileSync(join(out, "_vedette"), zshCompletion(commands, scenarios));
writeFileSync(join(out, "copyright"), notices(root));
writeFileSync(join(out, "description.cmake"), `set(CPACK_DEBIAN_PACKAGE_DESCRIPTION [[${about}]])\n`);
