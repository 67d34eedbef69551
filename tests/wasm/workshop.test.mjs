// The workshop reads people's files in a browser as it does on a server, though by other libraries.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync, gzipSync } from "node:zlib";
import { bothHosts } from "./support/both.mjs";

const file = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const base64 = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part))).toString("base64");
const encoded = (text, encoding) => execFileSync("iconv", ["-f", "UTF-8", "-t", encoding], { input: text });

const BATTLE = file("scenarios/first-battle.toml");
const MAP = file("tests/fuzz/inputs/tiled/map.tmx");
const withGround = (data) => MAP.replace('<data encoding="csv">1,2,1,1,1,1</data>', data);
const packed = (method, bytes) =>
  withGround(`<data encoding="base64" compression="${method}">\n${base64(bytes)}\n</data>`);
const TILES = Buffer.from(Uint32Array.of(1, 2, 1, 1, 1, 1).buffer);

test("every built-in scenario is read, checked and written alike", async (t) => {
  const { same } = await bothHosts(t);
  await same("workshop/defaults");
  for (const name of readdirSync(new URL("../../scenarios", import.meta.url)).filter((name) => name.includes("."))) {
    const { document } = await same("workshop/read", { text: file(`scenarios/${name}`) });
    assert.ok((await same("workshop/check", { document })).scenario, name);
    await same("workshop/export-units", { document });
  }
});

test("mistakes, vast numbers and deep nesting are reported alike", async (t) => {
  const { same } = await bothHosts(t);
  for (const text of [
    BATTLE.replace(/^turns = .*/m, "turns = 4294967302"),
    BATTLE.replace(/^turns = .*/m, "turns = 1.5e300"),
    BATTLE.replace(/^turns = .*/m, "tùrns = 1979-05-27"),
    BATTLE.replaceAll("kind", "knid"),
    `a = ${"[".repeat(100_000)}`,
    `a = ${"{a = ".repeat(250)}1${"}".repeat(250)}`,
    `[${"a.".repeat(100_000)}a]`,
  ]) {
    assert.ok((await same("workshop/check", { text })).problems.length > 0);
  }
});

test("each encoding gives the same letters, and the same place for a wrong byte", async (t) => {
  const { same } = await bothHosts(t);
  const read = (encoding, ...parts) => same("workshop/check", { encoding, bytes: base64(...parts) });
  for (const [encoding, words] of Object.entries({
    "utf-8": "Forlì \ufffd 🐎",
    "utf-16": "Forlì 🐎",
    "utf-16be": "Forlì 🐎",
    "utf-32": "Forlì 🐎",
    "utf-32be": "Forlì 🐎",
    "windows-1252": "l’Œuvre à 5 €",
    "windows-1250": "Łódź",
    "windows-1251": "Бородино",
    "windows-1258": "Điện Biên Phủ",
    "iso-8859-16": "Mărășești",
    macintosh: "Forlì",
    "mac-centraleurope": "Łódź",
    cp850: "Forlì",
    gb18030: "赤壁",
    big5: "赤壁",
    shift_jis: "関ヶ原",
    "euc-jp": "関ヶ原",
    "iso-2022-jp": "関ヶ原",
    "euc-kr": "행주",
  })) {
    const text = `# one\n# ${words}\n`;
    assert.equal((await read(encoding, encoded(text, encoding))).text, text, encoding);
    await read(encoding, encoded(text, encoding).subarray(0, -2));
  }
  assert.equal((await read("windows-1252", "# ", [0x81])).text, null);
  for (const wrong of [[0xc3], [0xed, 0xa0, 0x80], [0xc0, 0x80], [0]]) {
    const { problems } = await read("utf-8", "# \ufffd\n# é", wrong, "and so on");
    assert.deepEqual([problems[0].code, problems[0].line, problems[0].column], ["encoding", 2, 4]);
  }
  await read("utf-16", [0xfe, 0xff], encoded("# é", "utf-16be"));
  await read("utf-16le", [0xfe, 0xff], encoded("# é", "utf-16be"));
  await read("klingon", "#");
  for (const bytes of ["", "Iw", "Iw==\n", "Ix==", "I", "I*==", "é"]) await same("workshop/check", { bytes });
});

test("a sheet's awkward names and numbers give the same units", async (t) => {
  const { same } = await bothHosts(t);
  const { document } = await same("workshop/read", { text: BATTLE });
  const importing = (...rows) =>
    same("workshop/import-units", {
      document,
      bytes: base64(["Name;Kind;Side;Leader;Hex;Strength", ...rows].join("\n")),
    });
  const names = ["Großherzog", "İzmir ﬁrst", "Σίσυφος", "\u00a0Ire\u0300ne\u200b", "１er Régiment – bis", "近衛 🐎"];
  const rows = names.map((name, at) => `${name};INFANTRY;Blue;D'ÉON;020${at + 1};5/4`);
  const reply = await importing("d’E\u0301on;Leader;Blue;;0101;", ...rows);
  assert.match(JSON.stringify(reply.document), /Großherzog/);
  for (const number of ["5.0E+00", "1e+999", "0x5e+0", "+5e+0", "−5", "５"])
    await importing(`A;Infantry;Blue;;0201;${number}/1`);
});

test("a map from Tiled is the same in each of its formats and packings", async (t) => {
  const { same, replies } = await bothHosts(t);
  const { document } = await same("workshop/read", { text: BATTLE });
  const request = (map) => ["workshop/import-map", { document, bytes: base64(map) }];
  const plain = await same(...request(MAP));
  assert.match(JSON.stringify(plain.document), /Mill/);
  // One raw block in a frame of 24 bytes.
  const zstd = Buffer.concat([Buffer.from("28b52ffd2018c10000", "hex"), TILES]);
  for (const map of [
    packed("zlib", deflateSync(TILES)),
    packed("gzip", gzipSync(TILES)),
    packed("zstd", zstd),
    packed("", TILES),
    withGround(`<data>${[1, 2, 1, 1, 1, 1].map((gid) => `<tile gid="${gid}"/>`).join("")}</data>`),
    withGround('<data encoding="csv"><!-- a note --><![CDATA[1,2,1,1,1,1]]></data>'),
  ]) {
    assert.deepEqual((await same(...request(map))).document, plain.document);
  }
  assert.ok((await same(...request(file("tests/fuzz/inputs/tiled/map.tmj")))).document);
  assert.match(JSON.stringify(await same(...request(MAP.replace("Mill", "Caf&#233; &amp; 🐎")))), /Café & 🐎/);

  const changedSum = (bytes, from) => bytes.map((byte, at) => (at === bytes.length - from ? byte ^ 1 : byte));
  for (const map of [
    packed("zlib", deflateSync(TILES).subarray(0, 9)),
    packed("zlib", changedSum(deflateSync(TILES), 1)),
    packed("gzip", changedSum(gzipSync(TILES), 5)),
    packed("zlib", deflateSync(Buffer.alloc(50_000_000))),
    packed("zlib", []),
    packed("zstd", zstd.subarray(0, 20)),
    packed("lzma", TILES),
    MAP.replace('name="t"', 'name="🐎"').replace('type="open"', 'type="glaçon"'),
    withGround("<group>".repeat(30) + "</group>".repeat(30)),
  ]) {
    assert.notDeepEqual((await same(...request(map))).problems, plain.problems);
  }
  // Each parser has its own words for a fault.
  for (const map of [MAP.replace("</layer>", "</lair>"), withGround("<a>".repeat(100_000))]) {
    for (const { body } of await replies(...request(map)))
      assert.match(body.problems[0].code, /^tiled\.(not-xml|xml-too-big)$/);
  }
});
