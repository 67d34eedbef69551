import assert from "node:assert/strict";
import { test } from "node:test";
import { loadDesignerMessages, setLanguage } from "../../web/src/base/messages";
import { problemText } from "../../web/src/shell/problem-text";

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
