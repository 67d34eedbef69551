// What this browser has been told of a game's dice. The first telling stands, to be held against the record at the end.

import { readStored, writeStored } from "../../base/stored";
import type { BaseEvent, GameState, Restore, SideId, Table } from "../../protocol";
import { randomHex } from "../routes";

export interface Witness {
  /** The hash of the server's seed. */
  commitment: string;
  /** It was noted before any die was rolled. */
  early: boolean;
  /** Every new die of the game must come from the seed. */
  serverRolls: boolean;
  contributions: Record<SideId, string | null>;
  /** The contributions drawn here. Another device's may have come first. */
  drawn: Record<SideId, string>;
  /** Those of them that the server accepted. */
  own: Record<SideId, string>;
  /** The dice shown, by viewer and then by seq. */
  rolls: Record<string, Record<number, number[]>>;
  /** The table's `restored`, as last seen. */
  restored: number | null;
  /** By viewer, the restores that `rolls` has been cut back for. */
  restores: Record<string, Restore[]>;
}

const keyOf = (game: string) => `dice.${game}`;

const entriesWhere = <T>(table: Record<string, T>, keep: (key: string, value: T) => boolean): Record<string, T> =>
  Object.fromEntries(Object.entries(table).filter(([key, value]) => keep(key, value)));

export function witnessOf(game: string): Witness | null {
  const known = readStored<Witness | null>(keyOf(game), null);
  if (!known || known.drawn) return known;
  // Release 1 called a contribution its own before the server had accepted it.
  const own = entriesWhere(known.own, (side, drawn) => known.contributions[side] === drawn);
  return { ...known, drawn: known.own, own, restored: null, restores: {} };
}

export const forgetWitness = (game: string): void => writeStored(keyOf(game), undefined);

export function noteTable(game: string, { table, own_dice }: Pick<GameState, "table" | "own_dice">): void {
  const { dice, started, restored }: Table = table;
  if (!dice) return;
  const before = witnessOf(game) ?? {
    commitment: dice.commitment,
    early: !started,
    serverRolls: !started && !own_dice,
    contributions: {},
    drawn: {},
    own: {},
    rolls: {},
    restored,
    restores: {},
  };
  // A backup may be older than a contribution, which is then made again.
  const known = before.restored === restored ? before : { ...before, restored, contributions: {}, own: {} };
  // Once the game has started a missing contribution counts too, or the server could choose one afterwards.
  const settled = entriesWhere(dice.contributions, (_, contribution) => !!contribution || started);
  const contributions = { ...settled, ...known.contributions };
  const own = { ...entriesWhere(known.drawn, (side, drawn) => contributions[side] === drawn), ...known.own };
  writeStored(keyOf(game), { ...known, contributions, own });
}

/** Of a team only the commander has a share in the dice, and only if nobody in his seat has given one before. */
export function mayContribute({ team_seats, dice }: Table, side: SideId, seat?: number | null): boolean {
  return !team_seats || (!!team_seats[seat ?? -1]?.commander && !dice?.contributions[side]);
}

/** This browser's share in the dice, the same each time that it is asked. `noteTable` must come first. */
export function contributionTo(game: string, side: SideId): string {
  const known = witnessOf(game);
  const contribution = known?.drawn[side] ?? randomHex(32);
  if (known) writeStored(keyOf(game), { ...known, drawn: { ...known.drawn, [side]: contribution } });
  return contribution;
}

/** No other device can have spoken for this seat, so the record must hold the share drawn here. */
export function noteAccepted(game: string, side: SideId): void {
  const known = witnessOf(game);
  const drawn = known?.drawn[side];
  if (drawn) writeStored(keyOf(game), { ...known, own: { ...known.own, [side]: drawn } });
}

function rollsIn(events: BaseEvent[]): Record<number, number[]> {
  const rolls: Record<number, number[]> = {};
  for (const { seq, dice = [] } of events) if (dice.length > 0) rolls[seq] = [...(rolls[seq] ?? []), ...dice];
  return rolls;
}

/** The last seq that two histories share. An older backup may undo a restore too. */
function lastShared(one: Restore[], other: Restore[]): number {
  const onlyIn = (list: Restore[], rest: Restore[]) =>
    list.filter(({ time, seq }) => !rest.some((restore) => restore.time === time && restore.seq === seq));
  return Math.min(...[...onlyIn(one, other), ...onlyIn(other, one)].map(({ seq }) => seq));
}

/** Rolls that a restore undid are dropped: the record will never hold them. */
export function noteRolls(game: string, viewer: SideId | null, events: BaseEvent[], restores: Restore[]): void {
  const known = witnessOf(game);
  if (!known) return;
  const who = viewer ?? "";
  const shared = lastShared(known.restores[who] ?? [], restores);
  const before = entriesWhere(known.rolls[who] ?? {}, (seq) => Number(seq) <= shared);
  const after = { ...rollsIn(events), ...before };
  if (!Number.isFinite(shared) && Object.keys(after).length === Object.keys(before).length) return;
  writeStored(keyOf(game), {
    ...known,
    rolls: { ...known.rolls, [who]: after },
    restores: { ...known.restores, [who]: restores },
  });
}

/** Without the rolls of any viewer who has not looked since the latest restore: which of them it undid is not known. */
export function witnessAfter(game: string, restores: Restore[]): Witness | null {
  const known = witnessOf(game);
  const current = (viewer: string) => known?.restores[viewer]?.at(-1)?.time === restores.at(-1)?.time;
  return known && { ...known, rolls: entriesWhere(known.rolls, current) };
}
