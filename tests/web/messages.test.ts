import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { IntlMessageFormat } from "intl-messageformat";
import { games } from "../../web/src/app/games";
import { bestLanguage, languages, percent, setLanguage } from "../../web/src/base/messages";
import { provideGames } from "../../web/src/game-api/registry";
import { explainReply } from "../../web/src/shell/errors";

provideGames(games);

const read = (path) => readFileSync(path, "utf8");

function filesUnder(folder) {
  return readdirSync(folder).flatMap((name) => {
    const path = join(folder, name);
    return statSync(path).isDirectory() ? filesUnder(path) : [path];
  });
}

function catalogue(language) {
  const folder = `web/src/i18n/${language}`;
  return Object.fromEntries(
    readdirSync(folder).flatMap((file) =>
      Object.entries(JSON.parse(read(join(folder, file)))).map(([key, text]) => [file.replace(/json$/, key), text]),
    ),
  );
}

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

for (const language of Object.keys(languages)) {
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

test("every message that the code names in full exists", () => {
  const named = filesUnder("web/src")
    .filter((path) => /\.tsx?$/.test(path))
    .flatMap((path) => [...read(path).matchAll(/\b(?:t|rich)\(\s*"([^"]+)"/g)].map((match) => match[1]));
  assert.ok(named.length > 100);
  assert.deepEqual(
    named.filter((key) => !english[key]),
    [],
  );
});

function assertWorded(area, words) {
  assert.ok(words.length > 0, `found nothing to word in ${area}`);
  assert.deepEqual(
    words.filter((word) => !english[`${area}.${word}`]),
    [],
  );
}

const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const sources = (folder) => filesUnder(folder).map(read).join("\n");

test("every refusal has a message", () => {
  assertWorded("caricat-refusal", found(read("src/games/caricat/io/refusals.cpp"), /\{Why::\w+, "[^"]*", "([^"]+)"/g));
  assertWorded("refusal", found(sources("src/core") + sources("src/match"), /Refused\(\s*"[^"]*",\s*"([^"]+)"/g));
  assertWorded("refusal", found(read("src/core/about.cpp").split("Refused out_of_turn")[1], /,\s*"([a-z-]+)",\s*"/g));
});

test("every Caricat event, manner of moving and modifier has a message", () => {
  const types = read("web/src/games/caricat/protocol.ts");
  const union = (name) => found(types.match(new RegExp(`${name}[^;]+;`))[0], /"([\w-]+)"/g);
  assertWorded(
    "caricat.log",
    found(types, /\btype: "([\w-]+)"/g).filter((type) => !["turn", "end"].includes(type)),
  );
  assertWorded("caricat.log", union("type Manner ="));
  assertWorded(
    "caricat.modifier",
    union("  cause:\n").filter((cause) => cause !== "terrain"),
  );
});

test("the first of the browser's languages that we speak is used", () => {
  assert.equal(bestLanguage(["", "de-CH", "IT-ch", "fr"]), "it");
  assert.equal(bestLanguage(["ja"]), "en");
});

test("a refusal is told in the reader's language, names included", async () => {
  await setLanguage("it");
  const scenario = { rules: "caricat", leaders: [], units: [{ id: "h", name: { en: "Hussars", it: "Ussari" } }] };
  const refusal = { rule: "C5.5", code: "already-moved", args: { unit: "Hussars", unit_id: "h" } };
  assert.deepEqual(explainReply({ error: "", refusal }, scenario), { text: "Ussari ha già mosso.", rule: "C5.5" });
});

test("a slight chance is never shown as none, nor a near certainty as one", async () => {
  await setLanguage("en");
  assert.deepEqual([0, 0.001, 0.417, 0.999, 1].map(percent), ["0%", "<1%", "42%", ">99%", "100%"]);
});
