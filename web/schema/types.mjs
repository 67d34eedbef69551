// Writes the client's types from the API's schema, for tsc and for editors: node web/schema/types.mjs
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { bundle, commonParts, gameParts, root } from "./bundle.mjs";

/**
 * Exports the schemas of `parts` under the names that they have there.
 * @param {string} path @param {import("./bundle.mjs").Schema} document @param {import("./bundle.mjs").Part[]} parts
 */
async function write(path, document, parts) {
  const file = join(root, "web", path);
  const hash = createHash("sha256").update(JSON.stringify(document)).digest("hex");
  const heading = `// Made by web/schema/types.mjs from the schema ${hash}. Do not edit.\n`;
  if (existsSync(file) && readFileSync(file, "utf8").startsWith(heading)) return;
  // Loading this takes longer than all the rest.
  const { default: typesOf, astToString } = await import("openapi-typescript");
  const names = parts.flatMap(({ schemas, prefix }) =>
    Object.keys(schemas).map((name) => `export type ${name} = components["schemas"]["${prefix}${name}"];\n`),
  );
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, heading + astToString(await typesOf(document, { silent: true })) + names.join(""));
}

await write("src/protocol/index.d.ts", bundle([]), commonParts);
for (const part of gameParts) {
  const parts = gameParts.filter(({ folder }) => `${part.folder}/`.startsWith(`${folder}/`));
  await write(`${part.folder}/protocol.d.ts`, { ...bundle(parts), paths: {} }, [part]);
}
