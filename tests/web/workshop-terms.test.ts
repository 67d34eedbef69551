// The keys that both games share stay true through every edit.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadDesignerMessages, setLanguage } from "../../web/src/base/messages";
import { setIn } from "../../web/src/client/scenarios/document";
import { Draft } from "../../web/src/client/scenarios/draft";
import { renamed } from "../../web/src/client/scenarios/references";
import { troopsOfZone } from "../../web/src/client/scenarios/troops";
import { drawnTerms } from "../../web/src/features/editor/terms/drawn-terms";
import { eventSentence } from "../../web/src/features/editor/terms/event-words";
import { withArrival } from "../../web/src/features/editor/terms/troop-fields";
import { edited } from "../../web/src/games/aigles/editor/editor-state";
import { remove, setKey } from "../../web/src/games/aigles/editor/edits";
import { keepOnTable } from "../../web/src/games/aigles/editor/moves";
import { naming as aigles } from "../../web/src/games/aigles/editor/naming";
import { erased as erasedFromTable } from "../../web/src/games/aigles/editor/own-terrain";
import { withKind, without, withSide } from "../../web/src/games/caricat/editor/army";
import { naming as caricat } from "../../web/src/games/caricat/editor/naming";
import { erased, terrainKeys, withLetter } from "../../web/src/games/caricat/editor/own-terrain";
import { resized } from "../../web/src/games/caricat/editor/resize";
import { hexesOf, stepBetween, withZoneMoved } from "../../web/src/games/caricat/editor/zone-ground";
import { hexRange } from "../../web/src/map/hex";

const shared = {
  outcome: { winner: "blue", losses: { blue: 100, white: 400 }, men: { white: 2000 } },
  contingent: [{ id: "dutch", side: "blue", colour: "#e07a1f" }],
  event: [
    { id: "storm", when: { turn: 2, die: 4 }, sky: "storm", lasts: 2, numbers: { terrain: { rye: { cost: 3 } } } },
    { id: "relief", when: { taken: "mill", by: "blue" }, arrive: ["hussars"], known_to: "white" },
    { id: "alarm", when: { turn: 3, spent: "chasse", after: "storm" }, recall: ["chasse", "hussars"] },
  ],
};

const hexes = {
  ...shared,
  terrain: [{ id: "rye", letter: "r", look: "crops" }],
  house: { terrain: { rye: { fire: -1 } } },
  map: { terrain: ". . r . . .\n. . r . . .\n. . . . . .\n. . . . . .\n" },
  side: [
    { id: "blue", base: "0101" },
    { id: "white", base: "0601", exits: ["0603", "0604"] },
  ],
  leader: [{ id: "chasse", side: "blue", hex: "0102", contingent: "dutch" }],
  unit: [
    { id: "first", side: "blue", kind: "infantry", leader: "chasse", hex: "0102" },
    { id: "second", side: "blue", kind: "infantry", leader: "chasse", hex: "0203" },
    { id: "hussars", side: "white", kind: "cavalry", hex: "0602", spent_at: 20 },
  ],
  objective: [{ id: "mill", hex: "0502", holder: "white", side: "blue" }],
  zone: [
    { side: "blue", troops: ["chasse"], from: "0101", to: "0203" },
    { side: "white", hexes: ["0501", "0601", "0602"] },
  ],
};

const ring = [
  [0, 0],
  [1000, 0],
  [500, 300],
];
const table = {
  ...shared,
  terrain: [{ id: "rye", look: "crops" }],
  tables: { terrain: { rye: { cover: "light" } } },
  table: {
    width: 1000,
    depth: 800,
    area: [
      { kind: "rye", points: ring },
      { kind: "woods", points: ring },
    ],
  },
  side: [
    { id: "blue" },
    {
      id: "white",
      exits: [
        [1000, 400],
        [500, 700],
      ],
    },
  ],
  brigade: [{ id: "chasse", side: "blue", contingent: "dutch" }],
  officer: [{ id: "prince", side: "blue", brigades: ["chasse"] }],
  unit: [
    { id: "first", side: "blue", brigade: "chasse" },
    { id: "second", side: "blue", brigade: "chasse", order: "support", friend: "first" },
    { id: "hussars", side: "white", spent_at: 20 },
  ],
  objective: [{ id: "mill", holder: "white" }],
  zone: [{ side: "blue", troops: ["chasse", "prince"], points: ring }],
};

function changed(naming, document, edit) {
  const draft = new Draft(document, undefined, naming);
  draft.change(edit);
  return draft.document.value;
}

test("a new id replaces every mention of the old, for each part of both games", () => {
  for (const [naming, document] of [
    [caricat, hexes],
    [aigles, table],
  ]) {
    const paths = Object.entries(document).flatMap(([list, items]) =>
      Array.isArray(items) ? items.flatMap(({ id }, index) => (id ? [[list, index, id]] : [])) : [],
    );
    assert.ok(paths.length >= 12);
    for (const [list, index, id] of paths) {
      const wanted = JSON.parse(JSON.stringify(document).replaceAll(`"${id}"`, '"other"'));
      // The sky only happens to be spelt like the event.
      wanted.event[0].sky = "storm";
      assert.deepEqual(
        changed(naming, document, (one) => renamed(naming, one, [list, index], "other")),
        wanted,
        id,
      );
    }
  }
});

test("an opening plan follows a new id, and loses a task with its objective or its last command", () => {
  const plan = [
    { command: "chasse", task: "take", objective: "mill" },
    { command: ["hussars"], task: "hold" },
  ];
  for (const [naming, document, commands] of [
    [caricat, { ...hexes, plan }, "leader"],
    [aigles, { ...table, plan }, "brigade"],
  ]) {
    const after = (edit) => changed(naming, document, edit).plan;
    assert.equal(after((one) => renamed(naming, one, [commands, 0], "other"))[0].command, "other");
    assert.equal(after((one) => renamed(naming, one, ["objective", 0], "other"))[0].objective, "other");
    assert.deepEqual(
      after((one) => setIn(one, ["objective", 0], undefined)),
      [plan[1]],
    );
    assert.deepEqual(
      after((one) => setIn(one, ["unit", 2], undefined)),
      [plan[0]],
    );
  }
  const byHex = { ...hexes, event: [], objective: [{ hex: "0502" }], plan: [{ ...plan[0], objective: "0502" }] };
  const moved = changed(caricat, byHex, (one) => setIn(one, ["objective", 0, "hex"], "0503"));
  assert.deepEqual([moved.plan[0].objective, moved.objective[0].id], ["objective-1", "objective-1"]);
  const disbanded = changed(aigles, { ...table, plan }, (one) => edited(one, (draft) => remove(draft, ["brigade:0"])));
  assert.deepEqual(disbanded.plan[0].command, ["first", "second"]);
});

test("what is deleted is named no more, and an event that loses a condition is reported", () => {
  const draft = new Draft(hexes, undefined, caricat);
  draft.change((document) => without(document, ["leader", 0]));
  assert.deepEqual(draft.get(["event", 2]), { id: "alarm", when: { turn: 3, after: "storm" }, recall: ["hussars"] });
  assert.deepEqual(draft.get(["zone", 0, "troops"]), []);
  assert.deepEqual(draft.loosened.value, { document: draft.document.value, events: ["alarm"] });
  draft.undo();
  assert.equal(draft.document.value, hexes);

  const lacking = (path) => changed(caricat, hexes, (document) => setIn(document, path, undefined));
  assert.equal(lacking(["objective", 0]).event[1].when, undefined);
  assert.deepEqual(lacking(["event", 0]).event[1].when, { turn: 3, spent: "chasse" });
  assert.deepEqual(lacking(["contingent", 0]).leader, [{ id: "chasse", side: "blue", hex: "0102" }]);
  assert.deepEqual(lacking(["unit", 2]).event[1].arrive, []);
});

test("a mention that was wrong before an edit stays for its problem to show", () => {
  const wrong = setIn(hexes, ["event", 1, "arrive"], ["husars"]);
  assert.deepEqual(changed(caricat, wrong, (document) => without(document, ["unit", 0])).event[1].arrive, ["husars"]);
});

test("troops that change side or stop being a command lose what no longer fits them", () => {
  const turned = changed(caricat, hexes, (document) => withSide(document, ["leader", 0], "white"));
  assert.deepEqual([turned.leader[0].contingent, turned.zone[0].troops], [undefined, []]);
  const dismounted = changed(caricat, hexes, (document) => withKind(document, ["unit", 2], "infantry"));
  assert.deepEqual([dismounted.unit[2].spent_at, dismounted.event[2].recall], [undefined, ["chasse"]]);
  assert.deepEqual(dismounted.event[1].arrive, ["hussars"]);
  const deserted = changed(aigles, table, (document) =>
    edited(document, (copy) => setKey(copy, ["unit:2"], "side", "blue")),
  );
  assert.deepEqual(deserted.event[1].arrive, []);
});

test("the units of a brigade that is broken up keep its colours, its zone and its recall", () => {
  const after = changed(aigles, table, (document) => edited(document, (copy) => remove(copy, ["brigade:0"])));
  assert.deepEqual(
    after.unit.map(({ contingent }) => contingent),
    ["dutch", "dutch", undefined],
  );
  assert.deepEqual(after.zone[0].troops, ["prince", "first", "second"]);
  assert.deepEqual(after.event[2].recall, ["hussars", "first", "second"]);
});

test("an objective that is named by its place is still named when its place changes", () => {
  const naming = (taken, objective) => ({ objective, event: [{ id: "alarm", when: { taken } }] });
  const moved = changed(caricat, naming("0502", [{ hex: "0502" }]), (one) =>
    setIn(one, ["objective", 0, "hex"], "0101"),
  );
  assert.deepEqual(moved, naming("objective-1", [{ hex: "0101", id: "objective-1" }]));
  const both = [{ points: 1 }, { points: 2 }];
  const firstGone = (taken) => changed(aigles, naming(taken, both), (one) => setIn(one, ["objective", 0], undefined));
  assert.deepEqual(firstGone("objective_2"), naming("objective-1", [{ points: 2, id: "objective-1" }]));
  assert.deepEqual(firstGone("objective_1").event, [{ id: "alarm" }]);
});

test("a terrain takes its ground and its numbers with it", () => {
  const gone = (naming, document, erase) =>
    changed(naming, document, (one) => setIn(erase(one, ["terrain", 0]), ["terrain", 0], undefined));
  const [map, paces] = [gone(caricat, hexes, erased), gone(aigles, table, erasedFromTable)];
  assert.equal(map.map.terrain, ". . . . . .\n".repeat(4));
  assert.deepEqual(paces.table.area, [{ kind: "woods", points: ring }]);
  for (const document of [map, paces]) assert.doesNotMatch(JSON.stringify(document), /rye/);
  assert.match(withLetter(hexes, ["terrain", 0], "x").map.terrain, /^\. \. x /);
  assert.deepEqual(
    ["crops", "wall"].map((look) => terrainKeys(hexes, look).letter),
    ["c", "a"],
  );
});

test("zones and exits move with a map that is resized", () => {
  const wider = resized(hexes, { columns: 8, rows: 5 }, { column: 2, row: 1 });
  assert.deepEqual([wider.zone[0].from, wider.zone[0].to], ["0302", "0404"]);
  assert.deepEqual(
    [wider.zone[1].hexes, wider.side[1].exits],
    [
      ["0702", "0802", "0803"],
      ["0804", "0805"],
    ],
  );
  const cut = resized(hexes, { columns: 5, rows: 2 }, { column: 0, row: 0 });
  assert.deepEqual([cut.zone[0].to, cut.zone[1].hexes, cut.side[1].exits], ["0202", ["0501"], ["0502"]]);
  const grown = edited(table, (copy) => {
    Object.assign(copy.table, { width: 1200, depth: 600 });
    keepOnTable(copy, table.table);
  });
  assert.deepEqual(
    [grown.side[1].exits, grown.zone[0].points[1]],
    [
      [
        [1200, 400],
        [500, 600],
      ],
      [1200, 0],
    ],
  );
});

test("a zone of hexes keeps its shape as it is carried to an odd column", () => {
  const grid = { columns: 6, rows: 4 };
  const moved = withZoneMoved(hexes, ["zone", 1], grid, grid, stepBetween("0501", "0202", true));
  const [before, after] = [hexes, moved].map(({ zone }) => hexesOf(zone[1], grid));
  const ranges = (some) => some.flatMap((one) => some.map((other) => hexRange(one, other)));
  assert.deepEqual([after[0], ranges(after)], ["0202", ranges(before)]);
});

test("a new zone is for those who stand in it, by whole commands where it can be", () => {
  const fitted = (naming, document, ...inside) =>
    troopsOfZone(document, naming.troops(document), ["zone", 0], ({ id }) => inside.includes(id));
  assert.equal(fitted(caricat, hexes, "chasse", "first", "second"), undefined);
  assert.deepEqual(fitted(caricat, hexes, "chasse", "first"), ["first"]);
  assert.deepEqual(fitted(aigles, table, "first", "second"), ["chasse"]);
  assert.deepEqual(fitted(aigles, table), []);
});

test("troops wait for one event only, and wear their command's colours", () => {
  const troops = caricat.troops(hexes);
  const split = withArrival(hexes, troops, [troops[1]], 0);
  const joined = withArrival(split, troops, [troops[0]], 2);
  assert.deepEqual(
    joined.event.map(({ arrive }) => arrive),
    [[], ["hussars"], ["chasse"]],
  );
  const { terms } = drawnTerms(hexes, troops, (path) => path.join(":"));
  assert.deepEqual(terms.contingent_of, { "leader:0": "dutch", "unit:0": "dutch", "unit:1": "dutch" });
});

test("two tabs' work is put together, though one renames or deletes what the other names", () => {
  const merged = (first, second) =>
    new Draft(hexes, undefined, caricat).merged(
      ...[hexes, first, second].map((document) => ({ document, tracing: null })),
    );
  const named = setIn(setIn(hexes, ["event", 0, "arrive"], ["second"]), ["unit", 1, "hex"], "0202");
  const rename = (document, id) => renamed(caricat, document, ["unit", 1], id);
  const wanted = { value: { document: rename(named, "guards"), tracing: null }, clashed: false };
  assert.deepEqual(merged(rename(hexes, "guards"), named), wanted);
  assert.deepEqual(merged(named, rename(hexes, "guards")), wanted);
  const both = merged(rename(hexes, "guards"), rename(hexes, "rifles"));
  assert.deepEqual([both.clashed, both.value.document], [true, rename(hexes, "guards")]);
  const awaited = setIn(hexes, ["event", 0, "arrive"], ["first", "second"]);
  assert.deepEqual(merged(without(hexes, ["unit", 1]), awaited).value.document.event[0].arrive, ["first"]);
});

test("a draft is edited and drawn whatever stands at any of its keys", () => {
  const pathsIn = (value, path) =>
    typeof value !== "object"
      ? []
      : Object.entries(value).flatMap(([key, one]) => {
          const inner = [...path, Array.isArray(value) ? Number(key) : key];
          return [inner, ...pathsIn(one, inner)];
        });
  for (const [naming, document] of [
    [caricat, hexes],
    [aigles, table],
  ]) {
    for (const path of pathsIn(document, [])) {
      for (const junk of [7, "x", [[]], { a: {} }]) {
        const odd = setIn(document, path, junk);
        const after = changed(naming, odd, (one) => renamed(naming, setIn(one, ["turns"], 9), ["side", 0], "other"));
        assert.deepEqual([after.turns, after.side[0].id], [9, "other"], path.join());
        assert.equal(drawnTerms(after, naming.troops(after), String).terms.armies[0].side, "other");
      }
    }
  }
});

test("an event reads as a sentence", async () => {
  await loadDesignerMessages();
  const editor = (clock) => ({
    game: { naming: caricat, clock },
    draft: new Draft(hexes),
    about: { value: { sides: [] } },
    troops: { value: caricat.troops(hexes) },
    parts: { objectiveName: () => "the mill" },
  });
  assert.deepEqual(
    hexes.event.map((event) => eventSentence(editor("turn"), event)),
    [
      "When it is turn 2 or later and a die shows 4 or more, then for 2 turns a storm rages and one number changes.",
      "When blue holds the mill, then hussars will arrive. Only white knows.",
      "When it is turn 3 or later, chasse is spent and event 1 has happened, then chasse and hussars will be recalled.",
    ],
  );
  await setLanguage("fr");
  const dusk = { when: { turn: 9 }, sky: "dusk" };
  assert.equal(eventSentence(editor("period"), dusk), "Quand la période 9 commence, alors le jour baisse.");
});
