// Turns chains of hexes, which may fork, cross and repeat each other, into lines that draw each link once.
import { between, distance, type Point, pairs } from "../base/geometry";
import type { Hex } from "../protocol";
import { hexCentre, hexRange } from "./hex";

type Links = Map<Hex, Set<Hex>>;

function linksOf(chains: Hex[][]): Links {
  const links: Links = new Map(chains.flat().map((hex) => [hex, new Set<Hex>()]));
  for (const [a, b] of chains.flatMap((chain) => pairs(chain)).filter(([a, b]) => a !== b)) {
    links.get(a)?.add(b);
    links.get(b)?.add(a);
  }
  return links;
}

/** Pairs off a hex's neighbours, straightest first. The odd one out is a branch that ends here. */
function throughWays(neighbours: Hex[]): [Hex, Hex][] {
  const span = ([a, b]: [Hex, Hex]): number => Math.round(distance(hexCentre(a), hexCentre(b)));
  const [best] = neighbours
    .flatMap((a, i) => neighbours.slice(i + 1).map((b): [Hex, Hex] => [a, b]))
    .sort((one, other) => span(other) - span(one));
  return best ? [best, ...throughWays(neighbours.filter((hex) => !best.includes(hex)))] : [];
}

export class Network {
  private readonly links: Links;
  private readonly ways = new Map<Hex, [Hex, Hex][]>();

  /** `ease` is how far a bend is drawn in from its hex's centre, as a share of the way to its chord. */
  constructor(
    chains: Hex[][],
    private readonly ease: number,
  ) {
    this.links = linksOf(chains);
    for (const [hex, neighbours] of this.links) this.ways.set(hex, throughWays([...neighbours]));
  }

  has(hex: Hex): boolean {
    return this.links.has(hex);
  }

  isDeadEnd(hex: Hex): boolean {
    return (this.links.get(hex)?.size ?? 0) < 2;
  }

  /** The corner of the line before it is smoothed. */
  corner(hex: Hex): Point {
    const way = this.ways.get(hex)?.[0];
    if (!way) return hexCentre(hex);
    // A hairpin that was eased might miss its hex.
    const ease = hexRange(...way) > 1 ? this.ease : 0;
    return between(hexCentre(hex), between(hexCentre(way[0]), hexCentre(way[1]), 0.5), ease);
  }

  /** Where the smoothed line passes through this hex, for a branch to meet it. */
  junction(hex: Hex): Point {
    const way = this.ways.get(hex)?.[0];
    if (!way) return hexCentre(hex);
    return between(this.corner(hex), between(this.corner(way[0]), this.corner(way[1]), 0.5), 0.25);
  }

  /** Every link is in exactly one. A hex with no link is a strand by itself. */
  strands(): Hex[][] {
    const unused: Links = new Map([...this.links].map(([hex, neighbours]) => [hex, new Set(neighbours)]));
    const follow = (start: Hex, first: Hex): Hex[] => {
      const strand = [start];
      let [from, to]: [Hex, Hex | undefined] = [start, first];
      while (to && unused.get(from)?.delete(to)) {
        unused.get(to)?.delete(from);
        strand.push(to);
        [from, to] = [to, this.onward(from, to)];
      }
      return strand;
    };
    const links = [...this.links].flatMap(([hex, neighbours]) => [...neighbours].map((next) => ({ hex, next })));
    const ends = links.filter(({ hex, next }) => !this.onward(next, hex));
    const lone = [...this.links].filter(([, neighbours]) => neighbours.size === 0).map(([hex]) => [hex]);
    // Whatever is left once the ends have been followed is a loop.
    return [...ends, ...links]
      .map(({ hex, next }) => follow(hex, next))
      .filter((strand) => strand.length > 1)
      .concat(lone);
  }

  private onward(from: Hex, through: Hex): Hex | undefined {
    const way = this.ways.get(through)?.find((ends) => ends.includes(from));
    return way?.find((hex) => hex !== from);
  }
}
