import assert from "node:assert/strict";
import { test } from "node:test";
import { tooNewIn } from "../../web/browsers.mjs";
import { keyName } from "../../web/src/base/keyboard";
import { setLanguage } from "../../web/src/base/messages";
import { Army } from "../../web/src/games/aigles/board/army";
import { hintFrom, hintLine } from "../../web/src/games/aigles/play/hint";
import { actionFor } from "../../web/src/games/aigles/play/intent";
import { resultName } from "../../web/src/games/caricat/board/chance";
import { needInWords } from "../../web/src/shell/frame/dice-dialog";
import { withNumbers } from "../../web/src/shell/rule-book/marked-numbers";

const named = (id, more = {}) => ({ id, name: { en: id }, short: { en: id }, ...more });
const army = new Army({
  units: ["foot", "column", "horse", "enemy"].map((id) =>
    named(id, { arm: id === "horse" ? "light-cavalry" : "infantry" }),
  ),
  officers: [named("Ney")],
  brigades: [named("first", { units: ["foot", "column"] })],
  objectives: [{ name: { en: "the mill" }, at: [700, 280] }],
  table: { width: 3000, depth: 1800, labels: [] },
});
const order = { kind: "defend", place: [700, 280], friend: null };
const view = {
  phase: "markers",
  units: { foot: { formation: "line" }, column: { formation: "column" }, horse: { formation: "line" } },
  own: {
    foot: { free: true, fire: {}, order, message: { order: { kind: "retire" } } },
    column: { free: true, fire: {}, order, message: null },
    horse: { free: true, fire: null, order, message: null },
  },
};

test("a place is told by a name, a bearing from one, or its part of the field", async () => {
  await setLanguage("en");
  assert.deepEqual(
    [
      [720, 300],
      [700, 680],
      [2900, 1700],
      [1500, 900],
      [3000, 0],
    ].map(([x, y]) => army.place({ x, y })),
    [
      "the mill",
      "400 paces south of the mill",
      "in the south-east of the field",
      "in the middle of the field",
      "in the north-east of the field",
    ],
  );
});

test("a hint names all that it sends, and leaves alone an order that is on its way", async () => {
  await setLanguage("en");
  const plan = [
    { verb: "mark", who: "column", marker: { kind: "advance", to: [700, 500], facing: 0, through: true, defy: true } },
    { verb: "order", officer: "Ney", who: "foot", order: { kind: "attack" } },
    { verb: "order", officer: "Ney", who: "first", order: { kind: "attack" } },
    { verb: "order", officer: "Ney", who: "horse", order: { kind: "defend", place: [700, 680] } },
    { verb: "cancel", who: "foot" },
    { verb: "join", officer: "Ney", who: "horse" },
    { verb: "ride", officer: "Ney", to: [700, 280] },
  ];
  const lines = hintFrom(army, view, plan, []).map((command) => hintLine(army, view, command));
  assert.deepEqual(
    lines.map(({ piece, words }) => `${piece} ${words}`),
    [
      "column Advance, through friends, against its order",
      "horse new order from Ney, “Defend: 400 paces south of the mill”, in place of “Defend: the mill”",
      "Ney joins horse",
      "Ney rides off (the mill)",
    ],
  );
  assert.deepEqual(hintFrom(army, view, plan, ["column", "horse"]), [plan[0]]);
});

test("each unit of a group attacks a tapped enemy as it would alone", () => {
  const aim = { point: { x: 0, y: 0 }, piece: "enemy" };
  assert.deepEqual(actionFor(army, view, ["foot", "column", "horse"], null, aim), [
    "hold foot enemy",
    "charge column enemy",
    "charge horse enemy",
  ]);
});

test("a roll's need is told, even where the dice cannot change the result", async () => {
  await setLanguage("en");
  const told = (count, purpose, goal, score, modifier = 0) =>
    needInWords("caricat", { count, sides: 6, purpose, goal, score, modifier });
  assert.equal(told(2, "order", "at-most", 7), "To succeed: a total of 7 or less.");
  assert.equal(told(3, "fire", "each-at-least", 5), "To hit: 5 or more, on each die separately.");
  assert.equal(told(3, "fire", "at-least", 3), "To hit: any roll will do.");
  assert.equal(told(1, "melee-defender", "at-least", 7), "To win: no roll is enough.");
  assert.equal(told(1, "melee-attacker", null, null, 5), "The higher the better. Its modifier is +5.");
});

test("a melee's result does not count hits that the scenario has changed", async () => {
  await setLanguage("en");
  const house = { tie_hits: 1, loser_hits: 1, heavy_hits: 2, retreat_margin: 3, heavy_margin: 5, retreat_steps: 1 };
  assert.equal(resultName("heavy", { house }), "2 hits, driven out");
  assert.equal(resultName("heavy", { house: { ...house, heavy_hits: 3 } }), "Badly hit, driven out");
  assert.equal(resultName("loss", { house: { ...house, heavy_hits: 3 } }), "You lose");
});

test("a changed number replaces the book's, and one that the book gives in words is noted", () => {
  const usual = { a: { far: 1000, both: [1, 1], half: 0.5 }, b: { guard: 1, elite: 1, rounds: 3 } };
  const inForce = { a: { far: 900, both: [1, 1], half: 0.5 }, b: { guard: 2, elite: 1, rounds: 4 } };
  const book = "1,000<!--a.far--> ½<!--a.half--> +1<!--b.guard b.elite--> three.<!--see b--> End.<!--see a-->";
  const shown = (numbers) =>
    withNumbers(book, numbers, (changes) => `[${changes.map(({ path }) => path.join("."))}]`).replace(
      /<\/?mark.*?>/g,
      "*",
    );
  assert.equal(shown({ usual, inForce }), "*900* ½ +1 three.[b.guard,b.rounds] End.");
  inForce.b.elite = 2;
  assert.equal(shown({ usual, inForce }), "*900* ½ *+2* three.[b.rounds] End.");
});

test("a letter of another alphabet counts by its key, and a Latin one by itself", () => {
  const keys = {
    в: "KeyD",
    Т: "KeyN",
    ε: "KeyE",
    a: "KeyQ",
    é: "Digit2",
    ",": "KeyM",
    ж: "Semicolon",
    Escape: "Escape",
  };
  assert.deepEqual(
    Object.entries(keys).map(([key, code]) => keyName({ key, code })),
    ["d", "n", "e", "a", "é", ",", "ж", "escape"],
  );
});

test("the build refuses what the oldest browsers lack", () => {
  assert.match(tooNewIn("main.js", 'new RegExp("(?<!a)b")')[0], /Safari 16\.4/);
  assert.match(tooNewIn("main.css", "a:has(b){top:0}")[0], /Firefox 121/);
  assert.deepEqual([...tooNewIn("main.js", "/(?<name>a)/;seen.has(1)"), ...tooNewIn("main.css", "a:is(b){top:0}")], []);
});
