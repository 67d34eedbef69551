// Drawing and erasing roads, railways, streams and rivers, so that a chain never has a gap.
import { pairs } from "../../../base/geometry";
import { asList, getIn, setIn, type TomlTable } from "../../../client/scenarios/document";
import { type Grid, hexesToward, hexRange } from "../../../map/hex";
import type { Hex } from "../../../protocol";
import { asHex, type LineKey, runsOf } from "./map-table";

/** Follows the hand to a hex. Going back over the trail shortens it, and a corner that the hand only clipped is cut. */
export function trailTo(trail: Hex[], to: Hex, grid: Grid): Hex[] {
  const longer = [...trail];
  for (const hex of hexesToward(trail.at(-1) ?? to, to, grid)) {
    while (longer.length > 1 && hexRange(longer.at(-2) as Hex, hex) <= 1) longer.pop();
    if (longer.at(-1) !== hex) longer.push(hex);
  }
  return longer;
}

const chainsOf = (document: TomlTable, key: LineKey): (readonly unknown[])[] =>
  asList(getIn(document, ["map", key])).map(asList);

const withChains = (document: TomlTable, key: LineKey, chains: unknown[]): TomlTable =>
  setIn(document, ["map", key], chains.length > 0 ? chains : undefined);

const linkName = (link: unknown[]): string => link.map(String).sort().join();

/** Adds the links that are new, to the end of a chain that they carry on, or else as a chain of their own. */
export function withLine(document: TomlTable, key: LineKey, trail: Hex[]): TomlTable {
  const chains = chainsOf(document, key);
  const known = new Set(chains.flatMap((chain) => pairs(chain).map(linkName)));
  const fresh = pairs(trail).filter((link) => !known.has(linkName(link)) && known.add(linkName(link)));
  for (const [from, to] of fresh) {
    const ahead = chains.map((chain) => chain.at(-1)).lastIndexOf(from);
    const behind = chains.findIndex((chain) => chain[0] === from);
    if (ahead >= 0) chains[ahead] = [...(chains[ahead] ?? []), to];
    else if (behind >= 0) chains[behind] = [to, ...(chains[behind] ?? [])];
    else chains.push([from, to]);
  }
  return fresh.length > 0 ? withChains(document, key, chains) : document;
}

/** Moves each hex of every chain, and parts a chain where `move` gives null. */
export function withHexesMoved(
  document: TomlTable,
  key: LineKey,
  grid: Grid,
  move: (hex: Hex) => Hex | null,
): TomlTable {
  const old = chainsOf(document, key);
  const chains = old.flatMap((chain) => {
    const hexes = chain.map((value) => asHex(value, grid));
    const moved = hexes.map((hex) => hex && move(hex));
    if (moved.every((hex, index) => hex === hexes[index])) return [chain];
    return runsOf(moved).filter((run) => run.length > 1 || chain.length === 1);
  });
  return old.length > 0 ? withChains(document, key, chains) : document;
}
