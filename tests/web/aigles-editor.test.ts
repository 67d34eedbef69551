import assert from "node:assert/strict";
import { test } from "node:test";
import { aboutOf } from "../../web/src/client/scenarios/document";
import { layOut } from "../../web/src/games/aigles/editor/drawn-pieces";
import { edited } from "../../web/src/games/aigles/editor/editor-state";
import { add, clip, paste, remove, removeTrait, setKey, traitId } from "../../web/src/games/aigles/editor/edits";
import { addPointAfter, removePoint, shift, turn } from "../../web/src/games/aigles/editor/moves";
import { distanceToOutline, thinned } from "../../web/src/games/aigles/editor/outlines";
import { orderOf } from "../../web/src/games/aigles/editor/parts";

const foot = (id, side, at, more = {}) => ({ id, side, arm: "infantry", figures: 12, at, facing: 0, ...more });

const battle = () => ({
  "#": { head: "A comment" },
  table: {
    width: 1000,
    depth: 800,
    line: [
      {
        kind: "road",
        points: [
          [0, 0],
          [100, 0],
        ],
      },
    ],
  },
  side: [{ id: "blue" }, { id: "white" }],
  brigade: [{ id: "first", side: "blue", order: "march", place: [500, 100] }],
  officer: [{ id: "chief", side: "blue", at: [50, 50], brigades: ["first"] }],
  unit: [
    foot("a-1", "blue", [100, 400], { brigade: "first", name: "Foot 1", "#": { head: "The first" } }),
    foot("a-2", "blue", [300, 400], { brigade: "first", order: "support", friend: "a-1" }),
    foot("b", "white", [900, 100], { unheard_of: true }),
  ],
});

test("an edit shares what it leaves alone, and keeps comments and keys that it does not know", () => {
  const before = battle();
  const after = edited(before, (document) => shift(document, ["unit:0", "unit:2"], { x: 10, y: 0 }));
  assert.deepEqual(before, battle());
  assert.equal(after.table, before.table);
  assert.deepEqual(after.unit[0], { ...before.unit[0], at: [110, 400] });
  assert.deepEqual(after.unit[2], { ...before.unit[2], at: [910, 100] });
  assert.equal(
    edited(before, (document) => shift(document, ["unit:0"], { x: 0, y: 0 })),
    before,
  );
});

test("a group stops at the edge in its own layout, and turns about its middle", () => {
  const document = battle();
  const poses = () => document.unit.slice(0, 2).map(({ at, facing }) => [...at, facing]);
  turn(document, ["brigade:0"], 90);
  assert.deepEqual(poses(), [
    [200, 300, 90],
    [200, 500, 90],
  ]);
  shift(document, ["brigade:0"], { x: 0, y: -5000 });
  assert.deepEqual(poses(), [
    [200, 0, 90],
    [200, 200, 90],
  ]);
});

test("nothing is left naming what has been removed, or has changed sides", () => {
  const removed = battle();
  remove(removed, ["unit:0", "brigade:0"]);
  assert.deepEqual(removed.unit[0], foot("a-2", "blue", [300, 400]));
  assert.deepEqual([removed.brigade, removed.officer[0].brigades], [undefined, undefined]);

  const deserter = battle();
  setKey(deserter, ["unit:0"], "side", "white");
  assert.deepEqual([deserter.unit[0].brigade, deserter.unit[1].friend], [undefined, undefined]);

  const brigade = battle();
  setKey(brigade, ["brigade:0"], "side", "white");
  assert.deepEqual(brigade.unit[1], { ...battle().unit[1], side: "white" });
  assert.equal(brigade.officer[0].brigades, undefined);
});

test("the copies of a brigade name one another", () => {
  const document = battle();
  assert.deepEqual(paste(document, clip(document, ["brigade:0"])), ["brigade:1", "unit:3", "unit:4"]);
  assert.deepEqual(document.unit.slice(0, 3), battle().unit);
  assert.deepEqual(document.unit.slice(3), [
    foot("a-3", "blue", [100, 400], { brigade: "first-1", name: "Foot 2" }),
    foot("a-4", "blue", [300, 400], { brigade: "first-1", order: "support", friend: "a-3" }),
  ]);
});

test("a key takes with it those that it would contradict, and brings those that it needs", () => {
  const after = (...settings) => {
    const document = battle();
    for (const [key, value] of settings) setKey(document, ["unit:1"], key, value);
    return document.unit[1];
  };
  assert.equal(after(["men", 400]).figures, undefined);
  assert.equal(after(["formation", "open-order"]).light, true);
  assert.equal(after(["formation", "open-order"], ["light", undefined]).formation, undefined);
  assert.equal(after(["formation", "square"], ["arm", "light-cavalry"]).formation, undefined);
  assert.equal(after(["formation", "column"], ["arm", "light-cavalry"]).formation, "column");
  assert.equal(after(["order", "defend"]).friend, undefined);
  assert.deepEqual(after(["order", "march"]).place, [300, 200]);
  assert.equal(after(["order", "retire"], ["order", "support"]).friend, "a-1");
  assert.equal(orderOf(battle(), "unit:0").placedBy, "brigade:0");
});

test("units that came with no place wait apart, and take that place and a facing once they are moved", () => {
  const document = { ...battle(), unit: ["blue", "white", "blue"].map((side) => ({ side })) };
  shift(document, ["unit:0", "unit:1", "unit:2"], { x: 5, y: 0 });
  assert.deepEqual(
    document.unit.map(({ at, facing }) => [...at, facing]),
    [
      [130, 755, 0],
      [130, 45, 180],
      [380, 755, 0],
    ],
  );
});

test("lists and outlines keep within the format's limits", () => {
  const document = battle();
  assert.equal(removePoint(document, "line:0", 0), false);
  while (addPointAfter(document, "line:0", 0));
  assert.equal(document.table.line[0].points.length, 200);
  while (add(document, "objective", {}));
  assert.equal(document.objective.length, 32);
});

test("a freehand stroke is thinned to few points, and stays close", () => {
  const stroke = Array.from({ length: 2000 }, (_, x) => ({ x, y: 80 * Math.sin(x / 60) }));
  const kept = thinned(stroke, 3, 200);
  assert.ok(kept.length < 100);
  assert.ok(stroke.every((point) => distanceToOutline(kept, false, point) <= 3));
  assert.ok(thinned(stroke, 0.01, 30).length <= 30);
});

test("a trait gets an id from its name, and leaves its units when it is deleted", () => {
  assert.deepEqual([traitId("Cuirasse légère", []), traitId("Rifles", ["rifles"])], ["cuirasse-legere", "rifles-1"]);
  const document = { tables: { traits: { lance: { melee: 1 } } }, unit: [{ traits: ["lance", "rifles"] }] };
  removeTrait(document, "lance", false);
  assert.deepEqual(document, { unit: [{ traits: ["rifles"] }] });
});

test("a draft is laid out whatever stands at any of its keys", () => {
  const defaults = { units: { men_per_figure: 33, infantry_width: 10, infantry_depth: 10 } };
  const paths = (value, path = []) =>
    typeof value === "object"
      ? Object.keys(value).flatMap((key) => [[...path, key], ...paths(value[key], [...path, key])])
      : [];
  const whole = () => ({ ...battle(), tables: structuredClone(defaults) });
  for (const path of paths(whole())) {
    for (const rubbish of [undefined, "x", -1e30, 0, [], [[1]], {}, true]) {
      const document = whole();
      path.slice(0, -1).reduce((value, key) => value[key], document)[path.at(-1)] = rubbish;
      const { scenario } = layOut(document, defaults, aboutOf(document));
      const numbers = scenario.units.flatMap(({ pose }) => Object.values(pose));
      assert.ok(numbers.every(Number.isFinite), `${path} = ${JSON.stringify(rubbish)}`);
    }
  }
});
