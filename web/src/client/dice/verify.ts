// Checks a record's dice as docs/records.md defines them. It knows no rules: the server's replay checks those.

import { hmac } from "@noble/hashes/hmac";
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils";
import type { GameRecord, RecordEntry, SideId } from "../../protocol";
import type { Witness } from "./witness";

/** Its words are "dice.flaw.KIND". Entries count from 1, and the opening is 0. */
export interface Flaw {
  kind: "seed" | "key" | "die" | "commitment" | "contribution" | "given" | "seen" | "restore";
  entry?: number;
}

export interface Tally {
  /** Dice that come from the key. */
  drawn: number;
  /** Dice that people rolled, or that a branch took over. */
  given: number;
}

const stepsOf = ({ opening = {}, entries }: GameRecord): Partial<RecordEntry>[] => [opening, ...entries];

function dieOf(key: Uint8Array, epoch: number, index: number, sides: number): number {
  const message = new DataView(new ArrayBuffer(16));
  message.setBigUint64(0, BigInt(epoch));
  message.setBigUint64(8, BigInt(index));
  return 1 + hmac(sha256, key, new Uint8Array(message.buffer)).reduce((rest, byte) => (rest * 256 + byte) % sides, 0);
}

function flawInKey({ key, seed, commitment, contributions = [] }: GameRecord): Flaw | null {
  if (seed === undefined) return null;
  if (bytesToHex(sha256(hexToBytes(seed))) !== commitment?.toLowerCase()) return { kind: "seed" };
  const parts = contributions.map((part) => hexToBytes(part === null ? "00" : `01${part}`));
  const mixed = hmac(sha256, hexToBytes(seed), concatBytes(utf8ToBytes("vedette dice"), ...parts));
  return bytesToHex(mixed) === key.toLowerCase() ? null : { kind: "key" };
}

function flawInDice(record: GameRecord): Flaw | null {
  const key = hexToBytes(record.key);
  let [epoch, index] = [0, 0];
  for (const [entry, { action, dice = [], sides = [], source, epoch: next = 0 }] of stepsOf(record).entries()) {
    const wrong = (face: number, place: number) => face !== dieOf(key, epoch, index++, sides[place] ?? 6);
    if (source !== "given" && dice.some(wrong)) return { kind: "die", entry };
    if (action === "accept-take-back") [epoch, index] = [epoch + 1, 0];
    if (action !== "restore") continue;
    // An epoch that came again would repeat dice that the players have seen.
    if (next <= epoch) return { kind: "restore", entry };
    [epoch, index] = [next, 0];
  }
  return null;
}

/** Whether the record agrees with itself. It throws if a field is not of its kind. */
export function flawIn(record: GameRecord): Flaw | null {
  return flawInKey(record) ?? flawInDice(record);
}

/** Whether each of `wanted` fits one of `offered`, in order, with gaps allowed. */
function fitInOrder<W, O>(wanted: W[], offered: O[], fits: (one: W, other: O) => boolean): boolean {
  let found = 0;
  for (const other of offered) if (found < wanted.length && fits(wanted[found] as W, other)) found++;
  return found === wanted.length;
}

/** There are gaps where dice were rolled in secret, or taken back before this viewer came. */
function holdsRolls(record: GameRecord, seen: number[][]): boolean {
  return fitInOrder(seen, stepsOf(record), (roll, { dice = [] }) => fitInOrder(roll, dice, Object.is));
}

/** Whether the record agrees with what this browser was told. `held` are the seats that it has. */
export function flawAgainst(record: GameRecord, witness: Witness, sides: SideId[], held: SideId[]): Flaw | null {
  if (record.seed === undefined || record.commitment !== witness.commitment) return { kind: "commitment" };
  const replaced = sides.some((side, place) =>
    [witness.contributions[side], held.includes(side) ? witness.own[side] : undefined].some(
      (noted) => noted !== undefined && noted !== record.contributions?.[place],
    ),
  );
  if (replaced) return { kind: "contribution" };
  // A branch begins with the dice of the game that it came from; none may be given after the first that is drawn.
  const steps = stepsOf(record);
  const firstDrawn = steps.findIndex(({ dice, source }) => dice?.length && source !== "given");
  const entry = steps.findIndex(({ source }, place) => source === "given" && place > firstDrawn);
  if (witness.serverRolls && firstDrawn >= 0 && entry >= 0) return { kind: "given", entry };
  return Object.values(witness.rolls).every((rolls) => holdsRolls(record, Object.values(rolls)))
    ? null
    : { kind: "seen" };
}

/** How often the server went back to a backup. */
export const restoresIn = ({ entries }: GameRecord): number =>
  entries.filter(({ action }) => action === "restore").length;

export function tallyOf(record: GameRecord): Tally {
  const tally = { drawn: 0, given: 0 };
  for (const { dice = [], source } of stepsOf(record)) tally[source === "given" ? "given" : "drawn"] += dice.length;
  return tally;
}
