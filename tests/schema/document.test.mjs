import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { bundle } from "../../web/schema/bundle.mjs";
import { reference, referenceFile } from "../../web/schema/reference.mjs";
import { require } from "./checker.mjs";

test("the bundle is OpenAPI 3.1, and each of its schemas is JSON Schema", async () => {
  const { Validator } = await import(require.resolve("@seriousme/openapi-schema-validator"));
  const validator = new Validator();
  assert.deepEqual(await validator.validate(bundle()), { valid: true });
  assert.equal(validator.version, "3.1");
  // A misspelt keyword would otherwise be ignored.
  const ajv = new (require("ajv/dist/2020"))({ strictTypes: false, keywords: ["components"], inlineRefs: false });
  const { schemas } = bundle().components;
  for (const schema of Object.values(schemas)) ajv.validateSchema(schema, true);
  ajv.compile({
    components: { schemas },
    anyOf: Object.keys(schemas).map((name) => ({ $ref: `#/components/schemas/${name}` })),
  });
});

test("the reference is current", () => {
  assert.ok(readFileSync(referenceFile, "utf8") === reference(), "run: node web/schema/reference.mjs");
});
