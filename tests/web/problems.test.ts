import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { loadDesignerMessages, setLanguage } from "../../web/src/base/messages";
import { problemText } from "../../web/src/shell/problem-text";

const english = JSON.parse(readFileSync("web/src/base/messages/en/workshop-problem.json", "utf8"));

function sourcesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() ? sourcesUnder(path) : [readFileSync(path, "utf8")];
  });
}

const namesIn = (text: string, pattern: RegExp) => [...new Set([...text.matchAll(pattern)].map(([, name]) => name))];

// messages.test.ts holds the other languages to the English, code for code and argument for argument.
test("every problem that the program can raise has words for just its arguments", () => {
  const raised = new Set(["encoding.choose"]);
  for (const source of sourcesUnder("src")) {
    for (const [, code, args] of source.matchAll(/\bPhrase\(\s*"([^"]+)"(?:,\s*\{(\{.*?\})\})?\)/gs)) {
      raised.add(code);
      assert.ok(english[code], code);
      assert.deepEqual(namesIn(args ?? "", /\{"(\w+)",/g).sort(), namesIn(english[code], /\{(\w+)\}/g).sort(), code);
    }
  }
  assert.deepEqual([...raised].sort(), Object.keys(english).sort());
});

test("a problem is told in the reader's language, with its choices and its parts", async () => {
  await loadDesignerMessages();
  const guess = { code: "guess", args: { word: "line" } };
  const wanted = { code: "wanted.other-choice", args: { choices: ["line", "square"], given: "<b>{", guess } };
  const wrong = { message: "English", code: "wrong-value", args: { key: "formation", wanted } };
  await setLanguage("it");
  assert.equal(problemText(wrong), "`formation` deve essere line o square, non `<b>{` (intendevi `line`?)");
  assert.equal(problemText({ ...wrong, code: "from-a-newer-server" }), "English");
  await setLanguage("fr");
  const square = { message: "", code: "cannot-form", args: { arm: "light-cavalry", formation: "square" } };
  assert.equal(problemText(square), "la cavalerie légère ne peut pas être en carré");
  await setLanguage("en");
  assert.equal(problemText(wrong), "English");
});
