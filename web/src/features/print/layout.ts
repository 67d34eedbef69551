// Where things go on paper. Every length is in millimetres.

import type { Box } from "../../base/geometry";
import type { Cutout } from "../../game-api/print";

export interface Size {
  width: number;
  height: number;
}

export const PAPERS = { a4: { width: 210, height: 297 }, letter: { width: 215.9, height: 279.4 } };
export type Paper = keyof typeof PAPERS;

/** No home printer reaches the edge. The foot also holds the caption. */
export const MARGIN = 10;
const FOOT = 14;
export const OVERLAP = 10;

export const roomOn = ({ width, height }: Size): Size => ({
  width: width - 2 * MARGIN,
  height: height - MARGIN - FOOT,
});

export const turned = ({ width, height }: Size): Size => ({ width: height, height: width });

export const count = (length: number): number[] => Array.from({ length: Math.max(length, 0) }, (_, index) => index);

export interface Tile extends Box {
  column: number;
  row: number;
  /** As a spreadsheet names a cell. */
  name: string;
}

export interface Tiling {
  /** The sheets lie on their sides. */
  wide: boolean;
  columns: number;
  rows: number;
  tiles: Tile[];
}

const letters = (index: number): string =>
  (index < 26 ? "" : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

const tileName = (column: number, row: number): string => `${letters(column)}${row + 1}`;

/** Covers a map with as few sheets as it can, in equal shares, so that none holds a mere sliver. */
export function tile(map: Size, paper: Size): Tiling {
  const needed = (length: number, room: number) => Math.max(Math.ceil((length - OVERLAP) / (room - OVERLAP) - 1e-9), 1);
  const gridOf = (wide: boolean) => {
    const room = roomOn(wide ? turned(paper) : paper);
    return { wide, columns: needed(map.width, room.width), rows: needed(map.height, room.height) };
  };
  const [upright, sideways] = [gridOf(false), gridOf(true)];
  const grid = sideways.columns * sideways.rows < upright.columns * upright.rows ? sideways : upright;
  const [across, down] = [(map.width - OVERLAP) / grid.columns, (map.height - OVERLAP) / grid.rows];
  const size = { width: across + OVERLAP, height: down + OVERLAP };
  const tiles = count(grid.rows).flatMap((row) =>
    count(grid.columns).map((column) => ({
      ...size,
      x: column * across,
      y: row * down,
      column,
      row,
      name: tileName(column, row),
    })),
  );
  return { ...grid, tiles };
}

/** Colour runs this far past a cut, so that a printer's drift leaves no white edge. */
export const BLEED = 1;
/** Two bleeds, and room for the cutting marks. */
export const GUTTER = 4;

export interface Placed<P> extends Box {
  piece: P;
  /** Which part of the piece this is, from its top left corner: one larger than a sheet comes in parts. */
  offset: { x: number; y: number };
  part: number;
  parts: number;
}

function partsOf<P extends Cutout>(piece: P, room: Size): Omit<Placed<P>, "x" | "y">[] {
  const [columns, rows] = [Math.ceil(piece.width / room.width), Math.ceil(piece.height / room.height)];
  const [width, height] = [piece.width / columns, piece.height / rows];
  return count(columns * rows).map((part) => ({
    piece,
    width,
    height,
    offset: { x: (part % columns) * width, y: Math.floor(part / columns) * height },
    part,
    parts: columns * rows,
  }));
}

/** Lays the pieces out in rows, in their order, and gives each sheet's. */
export function pack<P extends Cutout>(pieces: P[], paper: Size): Placed<P>[][] {
  const room = roomOn(paper);
  const sheets: Placed<P>[][] = [];
  let [top, bottom] = [MARGIN, MARGIN];
  for (const part of pieces.flatMap((piece) => partsOf(piece, room))) {
    const last = sheets.at(-1)?.at(-1);
    const alike = last?.piece.colour === part.piece.colour && last.height === part.height;
    const touches = alike && !last.piece.apart && !part.piece.apart;
    let x = last ? last.x + last.width + (touches ? 0 : GUTTER) : MARGIN;
    if (x + part.width > MARGIN + room.width) [x, top] = [MARGIN, bottom + GUTTER];
    if (!last || top + part.height > MARGIN + room.height) {
      sheets.push([]);
      [x, top, bottom] = [MARGIN, MARGIN, MARGIN];
    }
    bottom = Math.max(bottom, top + part.height);
    sheets.at(-1)?.push({ ...part, x, y: top });
  }
  return sheets;
}

/** The same place from the other side of the sheet, turned over on its long edge. */
export function behind<P extends Cutout>(front: Placed<P>, paper: Size): Placed<P> {
  const { piece, offset, x, width } = front;
  return { ...front, x: paper.width - x - width, offset: { ...offset, x: piece.width - offset.x - width } };
}

/** The heights of a table's heading and rows, or of some paragraphs. */
export interface Run {
  heading: number;
  rows: number[];
}

/** The rows `from` up to `to` of a run. */
export type Stretch = Record<"run" | "from" | "to", number>;

/** Shares runs out among pages. Each stretch repeats its run's heading. */
export function paginate(runs: Run[], room: number): Stretch[][] {
  let page: Stretch[] = [];
  const pages = [page];
  let left = room;
  for (const [run, { heading, rows }] of runs.entries()) {
    for (const [row, height] of rows.entries()) {
      const needed = (): number => height + (page.at(-1)?.run === run ? 0 : heading);
      if (needed() > left && page.length > 0) {
        page = [];
        pages.push(page);
        left = room;
      }
      left -= needed();
      const last = page.at(-1);
      if (last?.run === run) last.to++;
      else page.push({ run, from: row, to: row + 1 });
    }
  }
  return pages;
}
