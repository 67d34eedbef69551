import assert from "node:assert/strict";
import { test } from "node:test";
import { binsOf } from "../../web/src/features/lab/outcome-panels";
import { figure, finePercent } from "../../web/src/features/lab/words";
import { lettered } from "../../web/src/features/print/fit-text";
import {
  BLEED,
  behind,
  MARGIN,
  OVERLAP,
  PAPERS,
  pack,
  paginate,
  roomOn,
  tile,
  turned,
} from "../../web/src/features/print/layout";

const CASES = process.env.VEDETTE_FULL ? 5000 : 150;

function* cases() {
  let state = 7;
  const between = (least, most) => {
    state = (state * 48271) % 2147483647;
    return least + ((most - least) * state) / 2147483647;
  };
  for (let index = 0; index < CASES; index++) yield { between, paper: Object.values(PAPERS)[index % 2] };
}

const near = (a, b) => assert.ok(Math.abs(a - b) < 1e-6, `${a} is not ${b}`);

test("tiles cover the map, overlap, fit the paper, and no smaller grid would do", () => {
  for (const { between, paper } of cases()) {
    const map = { width: between(20, 2500), height: between(20, 2500) };
    const { tiles, columns, wide } = tile(map, paper);
    const room = roomOn(wide ? turned(paper) : paper);
    near(tiles[0].x + tiles[0].y, 0);
    near(tiles.at(-1).x + tiles.at(-1).width, map.width);
    near(tiles.at(-1).y + tiles.at(-1).height, map.height);
    for (const [index, one] of tiles.entries()) {
      assert.ok(one.width <= room.width + 1e-6 && one.height <= room.height + 1e-6);
      if (one.column > 0) near(tiles[index - 1].x + one.width - one.x, OVERLAP);
      if (one.row > 0) near(tiles[index - columns].y + one.height - one.y, OVERLAP);
    }
    assert.equal(new Set(tiles.map(({ name }) => name)).size, tiles.length);
    const covers = (sheets, length, whole) => sheets * length - (sheets - 1) * OVERLAP >= whole;
    for (const { width, height } of [roomOn(paper), roomOn(turned(paper))]) {
      for (let across = 1; across < tiles.length; across++) {
        const down = Math.floor((tiles.length - 1) / across);
        assert.ok(!(covers(across, width, map.width) && covers(down, height, map.height)));
      }
    }
  }
});

test("every piece is packed whole or in parts, on the paper, clear of other colours, with its back behind it", () => {
  for (const { between, paper } of cases()) {
    const pieces = Array.from({ length: 40 }, () => {
      const size =
        between(0, 1) < 0.7 ? { width: 14, height: 14 } : { width: between(3, 600), height: between(3, 300) };
      return { ...size, colour: between(0, 1) < 0.8 ? "first" : "second" };
    });
    const sheets = pack(pieces, paper);
    const room = roomOn(paper);
    for (const piece of pieces) {
      const parts = sheets.flat().filter((place) => place.piece === piece);
      near(parts.reduce((area, { width, height }) => area + width * height, 0) / piece.width, piece.height);
    }
    for (const [earlier, a] of sheets.flatMap((places) => places.map((one, i) => [places.slice(0, i), one]))) {
      assert.ok(a.x >= MARGIN && a.x + a.width <= MARGIN + room.width + 1e-6);
      assert.ok(a.y >= MARGIN && a.y + a.height <= MARGIN + room.height + 1e-6);
      for (const b of earlier) {
        const gap = Math.max(a.x - b.x - b.width, a.y - b.y - b.height);
        assert.ok(gap >= (a.piece.colour === b.piece.colour ? 0 : 2 * BLEED) - 1e-6);
      }
      const back = behind(a, paper);
      near(back.x + back.width, paper.width - a.x);
      near(back.y, a.y);
      near(back.offset.x + back.width, a.piece.width - a.offset.x);
    }
  }
});

test("long tables go on to further pages, and lose no row", () => {
  for (const { between } of cases()) {
    const runs = [0, 14, 20].map((heading) => ({
      heading,
      rows: Array.from({ length: Math.floor(between(0, 70)) }, () => between(5, 60)),
    }));
    const pages = paginate(runs, 225);
    const rowsOf = ({ run, from, to }) => runs[run].rows.slice(from, to);
    assert.deepEqual(
      pages.flat().flatMap(rowsOf),
      runs.flatMap(({ rows }) => rows),
    );
    for (const page of pages)
      assert.ok(
        page.flatMap((stretch) => [runs[stretch.run].heading, ...rowsOf(stretch)]).reduce((a, b) => a + b, 0) <= 225,
      );
  }
});

test("a long name keeps every word, and stays in its box", () => {
  const name = "Second battalion of the Queen’s Own Royal Highland Fusiliers".split(" ");
  for (const { between } of cases()) {
    const text = name.slice(0, Math.ceil(between(0, name.length))).join(" ");
    const box = { width: between(10, 90), height: between(5, 30) };
    const { lines, size } = lettered(text, box, 10);
    assert.equal(lines.join(" "), text);
    assert.ok(size > 0 && size <= 10 && lines.length * size <= box.height + 1e-9);
  }
});

test("the lab rounds as the command line does", () => {
  // As {:.1f} prints them.
  const printed = {
    71.25: "71.2",
    71.75: "71.8",
    0.25: "0.2",
    0.35: "0.3",
    0.45: "0.5",
    99.96: "100.0",
    "-1.25": "−1.2",
  };
  for (const [value, words] of Object.entries(printed)) assert.equal(figure(Number(value), 1), words);
  assert.deepEqual([57 / 80, 23 / 80, 1 / 16, 1].map(finePercent), ["71.2%", "28.7%", "6.2%", "100.0%"]);
});

test("the score's histogram counts each game once, and no bar mixes the two sides' leads", () => {
  for (const { between } of cases()) {
    const [centre, reach] = [between(-60, 60), between(0, 200)];
    const margins = Array.from({ length: 30 }, () => Math.round(centre + between(-reach, reach)));
    const histogram = [...new Set(margins)].map((value) => [value, margins.filter((one) => one === value).length]);
    const bins = binsOf({ histogram, min: Math.min(...margins), max: Math.max(...margins) });
    assert.ok(bins.length <= 41);
    for (const { from, to, games } of bins) {
      assert.equal(games, margins.filter((one) => one >= from && one <= to).length);
      assert.ok(from * to > 0 || (from === 0 && to === 0));
    }
    assert.equal(
      bins.reduce((sum, { games }) => sum + games, 0),
      margins.length,
    );
  }
});
