import assert from "node:assert/strict";
import { createHash, createHmac, webcrypto } from "node:crypto";
import { test } from "node:test";
import { isLoopback } from "../../web/src/base/links";
import { writeStored } from "../../web/src/base/stored";
import { flawAgainst, flawIn, restoresIn, tallyOf } from "../../web/src/client/dice/verify";
import {
  contributionTo,
  noteAccepted,
  noteRolls,
  noteTable,
  witnessAfter,
  witnessOf,
} from "../../web/src/client/dice/witness";

// Node 18 lacks the global that browsers have.
globalThis.crypto ??= webcrypto;

const [MINE, THEIRS] = ["11", "22"].map((byte) => byte.repeat(32));

/** Made as docs/records.md says, with Node's own hashes. */
function recordOf(seed, contributions = [MINE, THEIRS], restoredTo = undefined) {
  const bytes = (hex) => Buffer.from(hex, "hex");
  const mix = createHmac("sha256", bytes(seed)).update("vedette dice");
  const key = mix.update(bytes(contributions.map((part) => (part ? `01${part}` : "00")).join(""))).digest("hex");
  const die = (epoch, index, sides = 6) => {
    const message = bytes([epoch, index].map((number) => number.toString(16).padStart(16, "0")).join(""));
    return 1 + Number(BigInt(`0x${createHmac("sha256", bytes(key)).update(message).digest("hex")}`) % BigInt(sides));
  };
  const entries = [
    { action: "fire", source: "key", dice: [1, 2, 3, 4].map((index) => die(0, index)) },
    { action: "activate", source: "key", dice: [die(0, 5, 10)], sides: [10] },
    { action: "accept-take-back" },
    { action: "melee", source: "key", dice: [die(1, 0), die(1, 1)] },
  ];
  if (restoredTo !== undefined)
    entries.push(
      { action: "restore", epoch: restoredTo },
      { action: "fire", source: "key", dice: [0, 1, 2].map((index) => die(restoredTo, index)) },
    );
  const commitment = createHash("sha256").update(bytes(seed)).digest("hex");
  return { seed, commitment, contributions, key, opening: { dice: [die(0, 0)] }, entries };
}

const record = recordOf("ab".repeat(32));
const witness = {
  commitment: record.commitment,
  serverRolls: true,
  contributions: { a: MINE, b: THEIRS },
  own: { a: MINE },
  rolls: { a: { 1: record.entries[0].dice, 12: record.entries[3].dice } },
};
const judge = (one, noted = witness) => flawIn(one) ?? flawAgainst(one, noted, ["a", "b"], ["a"]);

test("a true record passes, through ten-sided dice and a take-back", () => {
  assert.equal(judge(record), null);
  assert.equal(flawIn(recordOf(record.seed, [null, THEIRS])), null);
  assert.deepEqual(tallyOf(record), { drawn: 8, given: 0 });
});

test("a change to any one die is found, and its entry named", () => {
  [record.opening, ...record.entries].forEach(({ dice = [] }, entry) => {
    for (const place of dice.keys()) {
      const altered = structuredClone(record);
      [altered.opening, ...altered.entries][entry].dice[place] = (dice[place] % 6) + 1;
      assert.deepEqual(judge(altered), { kind: "die", entry });
    }
  });
});

test("a record that agrees with itself is still held to what the browser was told", () => {
  const given = record.entries.map((entry) => (entry.action === "melee" ? { ...entry, source: "given" } : entry));
  const flaws = [
    judge({ ...record, seed: "cd".repeat(32) }),
    judge({ ...record, key: "cd".repeat(32) }),
    judge(recordOf("cd".repeat(32))),
    judge({ ...record, seed: undefined }),
    judge(recordOf(record.seed, [MINE, MINE])),
    judge(record, { ...witness, contributions: { a: MINE, b: null } }),
    judge(record, { ...witness, own: { a: THEIRS } }),
    judge({ ...record, entries: given }),
    judge({ ...record, entries: record.entries.slice(0, 3) }),
  ];
  assert.equal(
    flaws.map((flaw) => flaw?.kind).join(" "),
    "seed key commitment commitment contribution contribution contribution given seen",
  );
});

test("after a restore the dice go on at its epoch, which must be a new one", () => {
  const restored = (epoch) => recordOf(record.seed, undefined, epoch);
  assert.equal(judge(restored(1_800_000_000_000)), null);
  assert.deepEqual([restoresIn(record), restoresIn(restored(7))], [0, 1]);
  assert.deepEqual(judge(restored(1)), { kind: "restore", entry: 5 });
});

const gameWith = (contributions, started, restored = null) => ({
  own_dice: false,
  table: { started, restored, dice: { commitment: record.commitment, contributions } },
});

test("a witness drops the rolls that a restore undid, and no others", () => {
  const rolls = (...faces) => faces.map((face, index) => ({ seq: index + 1, dice: [face] }));
  const [first, older] = [
    { time: 100, seq: 2 },
    { time: 200, seq: 4 },
  ];
  noteTable("restored", gameWith({}, true));
  noteRolls("restored", "a", rolls(1, 2, 3, 4), []);
  noteRolls("restored", null, rolls(1, 2, 3, 4), []);
  noteRolls("restored", "a", rolls(6, 6, 6), [first]);
  assert.deepEqual(witnessAfter("restored", [first]).rolls, { a: { 1: [1], 2: [2], 3: [6] } });
  noteRolls("restored", "a", rolls(5, 5, 5), [first]);
  assert.deepEqual(witnessOf("restored").rolls.a[3], [6]);
  // This backup was made before the first restore, and so undoes that too.
  noteRolls("restored", "a", rolls(1, 2, 3, 4), [older]);
  assert.deepEqual(witnessOf("restored").rolls.a, { 1: [1], 2: [2], 3: [3], 4: [4] });
});

test("a contribution is this browser's own only if the server took it", () => {
  for (const [game, accepted] of [
    ["late", false],
    ["cheated", true],
  ]) {
    noteTable(game, gameWith({ a: null, b: THEIRS }, false));
    contributionTo(game, "a");
    if (accepted) noteAccepted(game, "a");
    noteTable(game, gameWith({ a: MINE, b: THEIRS }, true));
    assert.deepEqual(judge(record, witnessOf(game)), accepted ? { kind: "contribution" } : null);
  }
  writeStored("dice.release-1", { ...witness, own: { a: MINE, b: MINE } });
  assert.deepEqual(witnessOf("release-1").own, { a: MINE });
});

test("an address that only this computer can open is told from one that a friend can", () => {
  const own = ["localhost", "game.localhost", "127.0.0.1", "127.8.0.2", "[::1]", "0.0.0.0"];
  assert.deepEqual([...own, "192.168.1.4", "club.example", "127.example", "notlocalhost"].filter(isLoopback), own);
});
