// All that the engine can send, and all that the client names, has its words in every language.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { test } from "node:test";
import { messageFiles, web } from "../../web/modules.mjs";
import { bundle, eventTypes } from "../../web/schema/bundle.mjs";

const require = createRequire(join(web, "package.json"));
const { IntlMessageFormat } = require("intl-messageformat");
const ts = require("typescript");

const catalogue = (language) =>
  Object.fromEntries(
    messageFiles(language).flatMap((file) =>
      Object.entries(JSON.parse(readFileSync(file, "utf8"))).map(([key, text]) => [
        `${basename(file, ".json")}.${key}`,
        text,
      ]),
    ),
  );

const [LITERAL, POUND, TAG] = [0, 7, 8];

function argumentsOf(parts) {
  return parts.flatMap((part) => {
    if (part.type === LITERAL || part.type === POUND) return [];
    if (part.type !== TAG)
      return [part.value, ...Object.values(part.options ?? {}).flatMap(({ value }) => argumentsOf(value))];
    assert.ok(["b", "em", "bad"].includes(part.value), `<${part.value}> is not a tag that the client knows`);
    return argumentsOf(part.children);
  });
}

const english = catalogue("en");

for (const language of readdirSync(join(web, "src/base/messages"))) {
  const messages = catalogue(language);

  test(`${language} has the same messages as English`, () => {
    assert.deepEqual(
      Object.keys(english).filter((key) => !messages[key]),
      [],
      "missing",
    );
    assert.deepEqual(
      Object.keys(messages).filter((key) => !english[key]),
      [],
      "left over",
    );
  });

  test(`every message in ${language} parses, and takes the same values as in English`, () => {
    const names = (text) => [...new Set(argumentsOf(new IntlMessageFormat(text, language).getAst()))].sort();
    for (const [key, text] of Object.entries(messages)) {
      assert.doesNotThrow(() => names(text), key);
      assert.deepEqual(names(text), names(english[key] ?? text), key);
    }
  });
}

const unworded = (keys) => keys.filter((key) => !english[key]);

test("every message that is reworded for want of a server exists", () => {
  const reworded = Object.keys(english).flatMap((key) => /^without-server\.(.*)/.exec(key)?.[1] ?? []);
  assert.ok(reworded.length > 10);
  assert.deepEqual(unworded(reworded), []);
});

test("every message that the code names in full exists", () => {
  const named = [];
  const visit = (node) => {
    const key = ts.isCallExpression(node) && ["t", "rich"].includes(node.expression.text) && node.arguments[0];
    if (key && ts.isStringLiteral(key)) named.push(key.text);
    ts.forEachChild(node, visit);
  };
  for (const file of ts.sys.readDirectory(join(web, "src"), [".ts", ".tsx"], ["**/*.d.ts"]))
    visit(ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest));
  assert.ok(named.length > 100);
  assert.deepEqual(unworded(named), []);
});

const { schemas } = bundle().components;

/** The words that a schema allows, less `others`. */
function wordsOf(schema, ...others) {
  if (schema.$ref) return wordsOf(schemas[basename(schema.$ref)], ...others);
  return (schema.enum ?? schema.anyOf.flatMap((one) => wordsOf(one))).filter((word) => !others.includes(word));
}

test("the refusals that have words are just those of the schema", () => {
  const areas = {
    // The server's own sentence is shown for a full record.
    "refusal.": wordsOf(schemas.MatchRefusalCode, "record-full"),
    "caricat-refusal.": wordsOf(schemas.CaricatRefusalCode),
    "aigles-refusal.": wordsOf(schemas.AiglesRefusalCode),
    "umpire-refusal.": wordsOf(schemas.UmpireRefusalCode),
  };
  for (const [area, codes] of Object.entries(areas)) {
    const worded = Object.keys(english).filter((key) => key.startsWith(area));
    assert.deepEqual(worded.sort(), codes.map((code) => area + code).sort());
  }
});

test("every event, term, warning, reason and problem of the schema has a message", () => {
  const areas = {
    "workshop-problem": wordsOf(schemas.ProblemCode),
    "caricat.log": [
      ...eventTypes(schemas.CaricatGameEvent).filter((type) => type !== "turn" && type !== "end"),
      ...wordsOf(schemas.CaricatManner),
    ],
    "advice.reason": wordsOf(schemas.ReasonCode),
    "advice.task": wordsOf(schemas.TaskKind),
    "advice.aim": wordsOf(schemas.TaskKind),
    "caricat.action": wordsOf(schemas.CaricatVerb),
    "caricat.modifier": wordsOf(schemas.CaricatModifier.properties.cause, "terrain"),
    "caricat-editor.house": schemas.CaricatHouse.required.filter((key) => key !== "terrain"),
    "aigles.status": wordsOf(schemas.AiglesStatus),
    "aigles.formation": wordsOf(schemas.AiglesFormation),
    "aigles.form": wordsOf(schemas.AiglesFormation),
    "aigles.cohesion": wordsOf(schemas.AiglesCohesion),
    "aigles.nerve": wordsOf(schemas.AiglesMoraleResult),
    "aigles.order": wordsOf(schemas.AiglesOrderKind),
    "aigles.trial": wordsOf(schemas.AiglesMoraleCause),
    "aigles.marker": wordsOf(schemas.AiglesMarker.properties.kind),
    "aigles.modifier": wordsOf(schemas.AiglesModifierCause, "trait"),
    "aigles.log.cohesion": wordsOf(schemas.AiglesCohesionCause),
    "aigles.log.removed": wordsOf(schemas.AiglesFate),
    "aigles.warning": wordsOf(schemas.AiglesWarningCode),
    "umpire.remark": wordsOf(schemas.UmpireRemarkCode),
    "umpire.modifier": wordsOf(schemas.AiglesModifierCause, "trait"),
    "umpire.cause": wordsOf(schemas.AiglesMoraleCause),
    "umpire.reason": wordsOf(schemas.UmpireRulingRule),
  };
  for (const [area, words] of Object.entries(areas)) {
    assert.ok(words.length > 2, area);
    assert.deepEqual(unworded(words.map((word) => `${area}.${word}`)), []);
  }
});
