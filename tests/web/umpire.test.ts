import assert from "node:assert/strict";
import { test } from "node:test";
import { hasMessage, loadDesignerMessages } from "../../web/src/base/messages";
import { distance, measure } from "../../web/src/games/aigles/umpire/scale";
import { clause, WORDS } from "../../web/src/games/aigles/umpire/words";

test("every word that the umpire's forms offer has a message", async () => {
  await loadDesignerMessages();
  const keys = Object.entries(WORDS).flatMap(([key, words]) => words.map((word) => `umpire.${key}.${word}`));
  assert.deepEqual(
    keys.filter((key) => !hasMessage(key)),
    [],
  );
});

test("distances show in paces, centimetres or inches", async () => {
  await loadDesignerMessages();
  const shown = ["paces", "cm", "inches"].map((choice) => {
    measure.value = choice;
    return distance(150);
  });
  assert.deepEqual(shown, ["150 paces", "30 cm", "11.8 in"]);
});

test("a name stays one word of an entry", () => {
  assert.equal(
    clause(["set", "u1"], { name: 'a "b"; \\', flank: true, moved: false }),
    'set u1 name="a \\"b\\"; \\\\" flank',
  );
});
