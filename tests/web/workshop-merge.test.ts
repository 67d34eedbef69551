import assert from "node:assert/strict";
import { test } from "node:test";
import { getIn, setIn } from "../../web/src/client/scenarios/document";
import { merge } from "../../web/src/client/scenarios/merge";

const CASES = process.env.VEDETTE_FULL ? 50_000 : 2000;

const base = {
  name: "Ford",
  map: { terrain: ". . .\n. . .\n", roads: [["0101", "0201"]] },
  unit: ["a", "b", "c"].map((id) => ({ id, hex: "0101", strength: [5, 4] })),
  objective: [1, 2, 3].map((points) => ({ hex: `0${points}02`, points })),
};

/** Each writes a mark that is found nowhere else. */
const EDITS = [
  (document, mark) => setIn(document, ["name"], mark),
  (document, mark, pick) => setIn(document, ["house", `key${pick(3)}`], mark),
  ...["unit", "objective"].flatMap((list) => [
    (document, mark, pick) => setIn(document, [list, pick(document[list].length), pick(2) ? "name" : "short"], mark),
    (document, mark) => setIn(document, [list, document[list].length], list === "unit" ? { id: mark } : { name: mark }),
    (document, _, pick) =>
      document[list].length > 1 ? setIn(document, [list, pick(document[list].length)], undefined) : document,
  ]),
  (document, mark) => setIn(document, ["map", "roads", getIn(document, ["map", "roads"]).length], [mark]),
];

test("whatever two tabs do, all that each wrote or deleted stays so, or else it is a clash", () => {
  let state = 11;
  const pick = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  const marks = (document) => JSON.stringify(document).match(/mark \w+/g) ?? [];
  const originals = ({ unit, objective }) => [...unit.map(({ id }) => id), ...objective.map(({ points }) => points)];
  let clean = 0;
  for (let round = 0; round < CASES; round++) {
    const [first, second] = ["x", "y"].map((tab) =>
      [0, 1, 2]
        .slice(pick(3))
        .reduce((document, step) => EDITS[pick(EDITS.length)](document, `mark ${tab}${step}`, pick), base),
    );
    const { value, clashed } = merge(base, first, second);
    const told = JSON.stringify({ first, second, value });
    assert.ok(
      marks(first).every((mark) => marks(value).includes(mark)),
      told,
    );
    if (clashed) continue;
    clean++;
    assert.deepEqual(marks(value).sort(), [...marks(first), ...marks(second)].sort(), told);
    for (const one of originals(base))
      assert.equal(
        originals(value).includes(one),
        originals(first).includes(one) && originals(second).includes(one),
        told,
      );
  }
  assert.ok(clean > CASES / 2, `only ${clean} merged`);
});

const both = (path, first, second) => {
  const { value, clashed } = merge(base, setIn(base, path, first), setIn(base, path, second));
  return clashed ? "clash" : getIn(value, path);
};

test("hexes painted in two tabs are all kept, unless both painted one", () => {
  assert.equal(both(["map", "terrain"], "w . .\n. . .\n", ". m .\n. . .\n"), "w m .\n. . .\n");
  assert.equal(both(["map", "terrain"], "w . .\n. . .\n", "m . .\n. . .\n"), "clash");
});

test("two translations of one text are both kept", () => {
  const merged = both(["name"], { en: "Ford", it: "Guado" }, { en: "Ford", fr: "Gué" });
  assert.deepEqual(merged, { en: "Ford", it: "Guado", fr: "Gué" });
});

test("nothing is made that neither tab wrote", () => {
  assert.equal(both(["unit", 0, "strength"], [6, 4], [5, 5]), "clash");
  assert.equal(both(["unit", 3], { id: "d", name: "Guards" }, { id: "d", hex: "0202" }), "clash");
  assert.equal(both(["name"], "Fort", "Cord"), "clash");
});
