import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { hasMessage, setLanguage } from "../../web/src/base/messages";
import { distance, measure } from "../../web/src/games/aigles/umpire/scale";
import { clause, WORDS } from "../../web/src/games/aigles/umpire/words";

const read = (path) => readFileSync(path, "utf8");
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

test("every word that the umpire's engine can send has a message", async () => {
  await setLanguage("en");
  const engine = readdirSync("src/aigles/umpire")
    .map((name) => read(`src/aigles/umpire/${name}`))
    .join("\n");
  const reckoning = read("src/games/aigles/rules/reckoning.hpp");
  const wordsOf = (name) => found(reckoning.match(new RegExp(`kWords<${name}> =[^;]+;`))[0], /"([\w-]+)"/g);
  const areas = {
    "umpire-refusal": found(engine, /(?:refuse|Refused)\(\s*"[^"]*",\s*"([\w-]+)"/g),
    "umpire.remark": found(engine, /"([a-z-]+)",\s*"A\d/g),
    "umpire.modifier": wordsOf("Cause").filter((cause) => cause !== "trait"),
    "umpire.cause": wordsOf("Trial"),
    "umpire.reason": found(read("src/games/aigles/io/rulings.cpp"), /"(A\d[\d.]*)"/g),
    ...Object.fromEntries(Object.entries(WORDS).map(([key, words]) => [`umpire.${key}`, words])),
  };
  for (const [area, words] of Object.entries(areas)) {
    assert.ok(words.length > 1, area);
    assert.deepEqual(
      words.filter((word) => !hasMessage(`${area}.${word}`)),
      [],
      area,
    );
  }
});

test("distances show in paces, centimetres or inches", async () => {
  await setLanguage("en");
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
