// The lint rule of web/imports.cjs, tried on small clients that keep it and break it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { test } from "node:test";

/** Each broken rule, as "RULE FROM". */
function violationsIn(files) {
  const root = mkdtempSync(join(tmpdir(), "vedette-imports-"));
  try {
    for (const [name, source] of Object.entries(files)) {
      const path = join(root, "web/src", name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, source);
    }
    const flags = ["--config", resolve("web/imports.cjs"), "--output-type", "json", "web/src"];
    const { summary } = JSON.parse(execFileSync(resolve("web/node_modules/.bin/depcruise"), flags, { cwd: root }));
    return summary.violations.map(({ rule, from }) => `${rule.name} ${from.replace("web/src/", "")}`).sort();
  } finally {
    rmSync(root, { recursive: true });
  }
}

test("imports may go only down the floors and never in a circle, be they lazy or of types", () => {
  const allowed = {
    "base/a.ts": "export type A = 1;",
    "shell/a.tsx": 'import "../base/a"; export type A = 1;',
    "features/one/a.ts": 'import "../../shell/a"; import "./b";',
    "features/one/b.ts": "",
    "games/one/a.ts": 'import("../../features/one/a");',
    "app/a.ts": 'import "../games/one/a";',
  };
  const forbidden = {
    "base/up.ts": 'import "../shell/a";',
    "map/up-for-a-type.ts": 'import type { A } from "../shell/a"; export type B = A;',
    "shell/up-lazily.ts": 'import("../app/a");',
    "client/eager.ts": 'import "./lazy";',
    "client/lazy.ts": 'import("./eager");',
    "features/two/a.ts": 'import "../one/a";',
    "games/two/a.ts": 'import "../one/a";',
    "app/astray.ts": 'import "../elsewhere/a";',
    "elsewhere/a.ts": "",
  };
  assert.deepEqual(violationsIn({ ...allowed, ...forbidden }), [
    "circle client/eager.ts",
    "on-no-floor app/astray.ts",
    "sideways features/two/a.ts",
    "sideways games/two/a.ts",
    "upward base/up.ts",
    "upward map/up-for-a-type.ts",
    "upward shell/up-lazily.ts",
  ]);
});
