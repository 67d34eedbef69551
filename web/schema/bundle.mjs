// Joins the parts of the API's schema into one OpenAPI document. schema/README.md explains how a part is written.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";

/** @typedef {Record<string, any>} Schema */
/**
 * A game's part has a `prefix` for its names, and the `folder` that it shares with the client.
 * @typedef {{title: string, description?: string, routes?: Schema, schemas: Schema, provides?: Record<string, string[]>,
 *   prefix: string, folder?: string}} Part
 */

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** @param {string} folder @param {string} ending */
const filesUnder = (folder, ending) =>
  readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(ending))
    .sort()
    .map((name) => join(root, folder, name));

/** @param {string} word */
const capital = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/** @type {Part[]} */
export const commonParts = filesUnder("schema", ".yaml").map((file) => ({
  ...parse(readFileSync(file, "utf8")),
  prefix: "",
}));

/** @type {Part[]} */
export const gameParts = filesUnder("src/games", ".yaml").map((file) => ({
  ...parse(readFileSync(file, "utf8")),
  prefix: capital(basename(file, ".yaml")),
  folder: relative(root, dirname(dirname(file))),
}));

/** @template A, B @param {Record<string, A>} object @param {(value: A) => B} change @returns {Record<string, B>} */
export const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

const TYPES = ["string", "integer", "number", "boolean", "null"];

/** @param {string} text @param {Part} part @returns {Schema} */
function typeOf(text, part) {
  const choices = text.split(/ \| (?![^<]*>)/);
  if (choices.length > 1) {
    const types = choices.map((choice) => typeOf(choice, part));
    const words = types.flatMap((type) => type.enum ?? []);
    const all = [...(words.length > 0 ? [{ type: "string", enum: words }] : []), ...types.filter((type) => !type.enum)];
    return all.length > 1 ? { anyOf: all } : all[0];
  }
  const [, container, inner] = /^(List|Pair|Map)<(.+)>$/.exec(text) ?? [];
  const item = inner && typeOf(inner, part);
  if (container === "List") return { type: "array", items: item };
  if (container === "Pair") return { type: "array", prefixItems: [item, item], minItems: 2, maxItems: 2 };
  if (container === "Map") return { type: "object", additionalProperties: item };
  if (text === "object") return { type: "object", additionalProperties: true };
  if (text === "true" || text === "false") return { type: "boolean", const: text === "true" };
  if (TYPES.includes(text)) return { type: text };
  if (!/^[A-Z]/.test(text)) return { type: "string", enum: [text] };
  return { $ref: `#/components/schemas/${text in part.schemas ? part.prefix : ""}${text}` };
}

/** JSON Schema, with the abbreviations written out. @param {unknown} source @param {Part} part @returns {Schema} */
function expand(source, part) {
  if (typeof source !== "object" || source === null) {
    const [type, description] = String(source).split(" -- ");
    return { ...typeOf(type, part), ...(description && { description }) };
  }
  const { properties, items, additionalProperties: values, byType, allOf, description, ...schema } = source;
  const each = (list) => list.map((one) => expand(one, part));
  for (const key of ["anyOf", "oneOf"]) if (schema[key]) schema[key] = each(schema[key]);
  if (items) Object.assign(schema, { type: "array", items: expand(items, part) });
  if (values) Object.assign(schema, { type: "object", additionalProperties: values === true || expand(values, part) });
  if (properties) {
    const fields = Object.entries(properties).map(([key, field]) => [key.replace(/\?$/, ""), expand(field, part)]);
    const required = Object.keys(properties).filter((key) => !key.endsWith("?"));
    Object.assign(schema, { type: "object", required, properties: Object.fromEntries(fields) });
  }
  const variants = Object.entries(byType ?? {}).map(([type, one]) => ({
    ...one,
    properties: { type, ...one.properties },
  }));
  const all = [...each(allOf ?? []), schema, byType ? { oneOf: each(variants) } : {}].filter(
    (one) => Object.keys(one).length > 0,
  );
  return { ...(description && { description }), ...(all.length > 1 ? { allOf: all } : all[0]) };
}

/** The types of a schema that was written with `byType`. @param {Schema} schema @returns {string[]} */
export const eventTypes = ({ allOf }) =>
  allOf.at(-1).oneOf.map((variant) => (variant.allOf?.at(-1) ?? variant).properties.type.enum[0]);

/** @param {string} route @param {Schema} source @param {Part} part */
function operationOf(route, { token, query = {}, body, reply, download, socket, ...words }, part) {
  const json = (schema) => ({ content: { "application/json": { schema: expand(schema, part) } } });
  const { properties, required } = expand({ properties: query }, part);
  const inPath = [...route.matchAll(/\{(\w+)\}/g)].map(([, name]) => name);
  const content = download ? { content: { [download]: {} } } : json(reply ?? socket);
  return {
    ...words,
    tags: [part.title],
    security: token ? [{ token: [] }, { bearer: [] }, ...(token === "optional" ? [{}] : [])] : [],
    parameters: [
      ...inPath.map((name) => ({ name, in: "path", required: true, schema: { type: "string" } })),
      ...Object.entries(properties).map(([name, schema]) => ({
        name,
        in: "query",
        required: required.includes(name),
        schema,
      })),
    ],
    ...(body && { requestBody: { required: true, ...json(body) } }),
    responses: {
      [socket ? 101 : 200]: { description: socket ? "Each frame from the server." : "Success.", ...content },
      default: { description: "An error.", ...json("ErrorReply") },
    },
  };
}

/** The engine words each problem from these files, so it can raise no other. */
const problemCodes = () =>
  filesUnder("web/src", "en/workshop-problem.json").flatMap((file) =>
    Object.keys(JSON.parse(readFileSync(file, "utf8"))),
  );

/** With no games, each `Any...` stays what all games have in common. @param {Part[]} games @returns {Schema} */
export function bundle(games = gameParts) {
  const parts = [...commonParts, ...games];
  const [paths, schemas] = [{}, {}];
  for (const part of parts) {
    for (const [name, source] of Object.entries(part.schemas)) {
      if (part.prefix + name in schemas) throw new Error(`two schemas are called ${part.prefix}${name}`);
      schemas[part.prefix + name] = expand(source, part);
    }
    for (const [route, source] of Object.entries(part.routes ?? {})) {
      const [method, path] = route.split(" ");
      paths[path] = { ...paths[path], [method.toLowerCase()]: operationOf(route, source, part) };
    }
  }
  for (const name of new Set(games.flatMap((game) => Object.keys(game.provides ?? {})))) {
    const anyOf = parts.flatMap((part) => (part.provides?.[name] ?? []).map((own) => typeOf(own, part)));
    schemas[name] = { description: schemas[name].description, anyOf };
  }
  if (games.length > 0) schemas.ProblemCode.enum = [...new Set(problemCodes())];
  return {
    openapi: "3.1.0",
    info: { title: "Vedette", version: "1", license: { name: "MIT", identifier: "MIT" } },
    tags: parts.map(({ title, description }) => ({ name: title, ...(description && { description }) })),
    paths,
    components: {
      schemas,
      securitySchemes: {
        token: { type: "apiKey", in: "header", name: "Vedette-Token" },
        bearer: { type: "http", scheme: "bearer" },
      },
    },
  };
}
