// Talks to a real server, and holds all that passes to the schema.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { bundle, gameParts, mapValues } from "../../web/schema/bundle.mjs";

export const require = createRequire(new URL("../../web/package.json", import.meta.url));
const Ajv = require("ajv/dist/2020");

/** The same schema, which now refuses any property of an object's members that it does not name. */
function closedWithin(schema) {
  const copy = { ...schema };
  for (const key of ["allOf", "anyOf", "oneOf"]) if (copy[key]) copy[key] = copy[key].map(closedWithin);
  for (const key of ["items", "additionalProperties"]) if (typeof copy[key] === "object") copy[key] = closed(copy[key]);
  if (copy.prefixItems) copy.prefixItems = copy.prefixItems.map(closed);
  if (copy.properties) copy.properties = mapValues(copy.properties, closed);
  return copy;
}

const closed = (schema) => ({ ...closedWithin(schema), unevaluatedProperties: false });

/** The operations that have succeeded, as "METHOD PATH". */
export const exercised = new Set();

export class Checker {
  /** The types of the events, and the codes of the refusals, that have passed. */
  seen = { events: new Set(), refusals: new Set() };

  /** With a game's `prefix`, only that game's views, events and refusals pass. */
  constructor(server, prefix) {
    const parts = gameParts.map((part) => (!prefix || part.prefix === prefix ? part : { ...part, provides: {} }));
    const { paths, components } = bundle(parts);
    this.server = server;
    this.paths = paths;
    this.schemas = components.schemas;
    this.ajv = new Ajv({ strict: false, inlineRefs: false, code: { optimize: false }, validateSchema: false });
    this.ajv.addSchema({ components: { schemas: mapValues(this.schemas, closedWithin) } }, "api");
    this.validators = new Map();
  }

  /** Ajv's errors, or null. */
  errorsIn(value, schema) {
    const text = JSON.stringify(closed(schema)).replaceAll('"#/', '"api#/');
    if (!this.validators.has(text)) this.validators.set(text, this.ajv.compile(JSON.parse(text)));
    const validate = this.validators.get(text);
    return validate(value) ? null : validate.errors;
  }

  check(value, schema, what) {
    const errors = this.errorsIn(value, schema);
    const lines = errors?.map((error) => `${error.instancePath} ${error.message} ${JSON.stringify(error.params)}`);
    if (errors) assert.fail(`${what}:\n${[...new Set(lines)].join("\n")}\nin ${JSON.stringify(value).slice(0, 2000)}`);
    for (const { type } of value.events ?? []) this.seen.events.add(type);
    if (value.refusal) this.seen.refusals.add(value.refusal.code);
  }

  /** `route` is as in the schema, and `values` fill its path and its query. An error's reply must be wanted. */
  async call(route, { token, body, status = [200], ...values } = {}) {
    const [method, template] = route.split(" ");
    const operation = this.paths[template][method.toLowerCase()];
    const query = operation.parameters.filter((one) => one.in === "query" && one.name in values);
    const url = new URL(this.server.url + template.replace(/\{(\w+)\}/g, (_, name) => values[name]));
    for (const { name } of query) url.searchParams.set(name, values[name]);
    const response = await fetch(url, {
      method,
      headers: token && { "Vedette-Token": token },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    assert.ok([status].flat().includes(response.status), `${route} gave ${response.status}: ${text.slice(0, 300)}`);
    const [type] = response.headers.get("Content-Type").split(";");
    const content = operation.responses[response.ok ? 200 : "default"].content[type];
    assert.ok(content, `${route} gave ${type}`);
    if (response.ok) exercised.add(route);
    if (response.ok && body)
      this.check(body, operation.requestBody.content["application/json"].schema, `${route}'s body`);
    if (!content.schema) return text;
    const reply = JSON.parse(text);
    this.check(reply, content.schema, route);
    return reply;
  }

  /** Follows a game. The function returned waits for the last frame and a pong, then checks every frame and returns them. */
  async follow(id, request) {
    const route = "/api/games/{id}/live";
    this.check(request, { $ref: "#/components/schemas/SocketRequest" }, "the first frame");
    const socket = new (require("ws"))(this.server.url.replace("http", "ws") + route.replace("{id}", id));
    const frames = [];
    const closing = new Promise((resolve) => socket.on("close", resolve));
    socket.on("open", () => socket.send(JSON.stringify(request)));
    socket.on("message", (text) => frames.push(JSON.parse(text)));
    await new Promise((resolve, reject) => socket.once("message", resolve).once("error", reject));
    return async (isLast) => {
      const expiry = setTimeout(() => socket.terminate(), 60_000);
      const pings = setInterval(
        () => (frames.some(isLast) && frames.at(-1).pong ? socket.close() : socket.send("ping")),
        20,
      );
      await closing;
      clearInterval(pings);
      clearTimeout(expiry);
      assert.ok(frames.some(isLast), "the last frame did not come");
      const { schema } = this.paths[route].get.responses[101].content["application/json"];
      for (const frame of frames) this.check(frame, schema, "a frame");
      exercised.add(`GET ${route}`);
      return frames;
    };
  }
}
