// Chance that depends only on the place, so that a map always looks the same, and an edit changes only its own corner.
import type { Point } from "../base/geometry";

/** From 0 up to 1. Each `seed` gives an unrelated value. */
export function chance(x: number, y: number, seed: number): number {
  let bits = Math.imul(x | 0, 0x27d4eb2d) ^ Math.imul(y | 0, 0x165667b1) ^ Math.imul(seed + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** A run of values that belongs to a point, each from `least` up to `most`. */
export function diceAt({ x, y }: Point, seed: number): (least?: number, most?: number) => number {
  let roll = seed * 1000;
  return (least = 0, most = 1) => least + (most - least) * chance(x * 4, y * 4, roll++);
}

const ease = (share: number): number => share * share * (3 - 2 * share);

/** From -1 to 1, changing smoothly over about `wavelength`. */
export function noise(x: number, y: number, wavelength: number, seed: number): number {
  // The lattice is turned, or its rows would show.
  const u = (x * 0.8 + y * 0.6) / wavelength;
  const v = (y * 0.8 - x * 0.6) / wavelength;
  const i = Math.floor(u);
  const j = Math.floor(v);
  const east = ease(u - i);
  const south = ease(v - j);
  const top = chance(i, j, seed) * (1 - east) + chance(i + 1, j, seed) * east;
  const bottom = chance(i, j + 1, seed) * (1 - east) + chance(i + 1, j + 1, seed) * east;
  return 2 * (top * (1 - south) + bottom * south) - 1;
}

export const wander = ({ x, y }: Point, reach: number, wavelength: number, seed: number): Point => ({
  x: x + reach * noise(x, y, wavelength, seed),
  y: y + reach * noise(x, y, wavelength, seed + 1),
});
