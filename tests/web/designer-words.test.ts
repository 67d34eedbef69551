import assert from "node:assert/strict";
import { test } from "node:test";
import { games } from "../../web/src/app/games";
import { hasMessage, loadDesignerMessages, setLanguage } from "../../web/src/base/messages";

/** What each feature asks of a game's own area, by a key that it makes at run time. */
const ASKED = {
  editor: ["game"],
  print: ["size", "size.help", "turn", "track", "origins"],
  lab: ["vary.turns", "vary.help", "length", "losses", "objectives.help", "units.help", "usage.help"],
};

test("a game has the words for each of the designers' pages that it offers, and they load only with those", async () => {
  const keys = games.flatMap((game) =>
    Object.entries(ASKED).flatMap(([page, own]) => (game[page] ? own.map((key) => `${game.id}-${page}.${key}`) : [])),
  );
  assert.ok(keys.length > 0);
  await setLanguage("en");
  assert.deepEqual(keys.filter(hasMessage), []);
  await loadDesignerMessages();
  assert.deepEqual(keys.filter(hasMessage), keys);
});
