// Writes docs/api-reference.md from the API's schema: node web/schema/reference.mjs
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { bundle, commonParts, gameParts, root } from "./bundle.mjs";

/** @typedef {import("./bundle.mjs").Schema} Schema */

export const referenceFile = join(root, "docs/api-reference.md");

const INTRODUCTION = `# The API's reference

This page is made from [the schema](../schema/README.md), which a server also gives at \`/api/openapi.json\`.
[The guide](api.md) explains how the routes work together. A field with a \`?\` may be left out. Any route may answer
with an [ErrorReply](#errorreply).`;

/** @param {Schema} schema @returns {string[][]} */
const fieldsOf = ({ properties = {}, required = [] }) =>
  Object.entries(properties).map(([key, field]) => [
    `\`${key}${required.includes(key) ? "" : "?"}\``,
    inWords(field),
    field.description ?? "",
  ]);

/** @param {Schema} schema @returns {string} */
function inWords(schema) {
  const { $ref, allOf, items, prefixItems, properties, additionalProperties: values } = schema;
  const name = $ref?.split("/").at(-1);
  const choices = schema.anyOf ?? schema.oneOf;
  if (name) return `[${name}](#${name.toLowerCase()})`;
  if (allOf) return allOf.map(inWords).join(" and ");
  if (choices) return choices.map(inWords).join(" or ");
  if (schema.enum || "const" in schema) return (schema.enum ?? [schema.const]).map((word) => `\`${word}\``).join(", ");
  if (items) return `list of ${items.anyOf ? `(${inWords(items)})` : inWords(items)}`;
  if (prefixItems) return `pair of ${inWords(prefixItems[0])}`;
  if (properties)
    return `{${fieldsOf(schema)
      .map(([key, type, words]) => `${key}: ${type}${words && ` (${words})`}`)
      .join("; ")}}`;
  if (typeof values === "object") return `map of ${values.anyOf ? `(${inWords(values)})` : inWords(values)}`;
  return schema.type;
}

/** @param {string[]} heads @param {string[][]} rows */
const table = (heads, rows) =>
  [heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

/** One variant of an event. @param {Schema} variant */
function rowOf(variant) {
  const own = variant.allOf?.at(-1) ?? variant;
  const { type, ...properties } = own.properties;
  const parts = [
    ...(variant.allOf?.slice(0, -1) ?? []),
    ...(Object.keys(properties).length > 0 ? [{ ...own, properties }] : []),
  ];
  return [inWords(type), parts.map(inWords).join(" and "), variant.description ?? ""];
}

/** @param {Schema} schema @returns {string[]} */
function paragraphsOf(schema) {
  const parts = (schema.allOf ?? [schema]).map((part) => {
    if (part.properties) return table(["Field", "Type", "Meaning"], fieldsOf(part));
    if (schema.allOf && part.oneOf) return table(["`type`", "Further fields", "Meaning"], part.oneOf.map(rowOf));
    return schema.allOf ? `It has the fields of ${inWords(part)}.` : `Type: ${inWords(part)}.`;
  });
  return [schema.description, ...parts];
}

/** @param {string} route @param {Schema} operation */
function routeSection(route, { summary, description, security, parameters, requestBody, responses }) {
  const contents = (title, message) =>
    Object.entries(message?.content ?? {}).flatMap(([type, { schema }]) => {
      if (schema?.properties || schema?.allOf) return [`${title}:`, ...paragraphsOf(schema)];
      return [`${title}: ${schema ? inWords(schema) : `\`${type}\``}.`, schema?.description].filter(Boolean).join(" ");
    });
  const token =
    security.length > 0 &&
    (security.some((way) => Object.keys(way).length === 0) ? "It takes a token." : "It needs a token.");
  const query = parameters
    .filter((parameter) => parameter.in === "query")
    .map(({ name, required, schema }) => [`\`${name}${required ? "" : "?"}\``, schema.type, schema.description ?? ""]);
  return [
    `### \`${route}\``,
    [`${summary}.`, token, description].filter(Boolean).join(" "),
    query.length > 0 && table(["Query", "Type", "Meaning"], query),
    ...contents("Body", requestBody),
    ...contents("Reply", responses[200]),
    ...contents("Frames", responses[101]),
  ];
}

export function reference() {
  const { paths, components } = bundle();
  const parts = [...commonParts, ...gameParts];
  const chapters = parts.flatMap(({ title, description, routes = {}, schemas, prefix }) => [
    `## ${title}`,
    description,
    ...Object.keys(routes).flatMap((route) => {
      const [method, path] = route.split(" ");
      return routeSection(route, paths[path][method.toLowerCase()]);
    }),
    ...Object.keys(schemas).flatMap((name) => [
      `### ${prefix}${name}`,
      ...paragraphsOf(components.schemas[prefix + name]),
    ]),
  ]);
  const contents = parts.map(({ title }) => `- [${title}](#${title.toLowerCase().replaceAll(" ", "-")})`).join("\n");
  return `${[INTRODUCTION, contents, ...chapters].filter(Boolean).join("\n\n")}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(referenceFile, reference());
