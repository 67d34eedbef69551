import assert from "node:assert/strict";
import { test } from "node:test";
import { games } from "../../web/src/app/games";
import { bestLanguage, percent, setLanguage } from "../../web/src/base/messages";
import { provideGames } from "../../web/src/game-api/registry";
import { explainReply } from "../../web/src/shell/errors";

provideGames(games);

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
