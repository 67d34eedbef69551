import { type Box, clamp, type Point, pairs } from "../../base/geometry";

/** A value at every `cell` world units of a box. Beyond the box, the nearest value holds. */
export class Raster {
  readonly columns: number;
  readonly rows: number;
  readonly values: Float32Array;

  constructor(
    readonly box: Box,
    readonly cell: number,
  ) {
    this.columns = Math.ceil(box.width / cell) + 2;
    this.rows = Math.ceil(box.height / cell) + 2;
    this.values = new Float32Array(this.columns * this.rows);
  }

  indexAt(x: number, y: number): number {
    const column = clamp(Math.round((x - this.box.x) / this.cell), 0, this.columns - 1);
    return clamp(Math.round((y - this.box.y) / this.cell), 0, this.rows - 1) * this.columns + column;
  }

  nearest(x: number, y: number): number {
    return this.values[this.indexAt(x, y)] as number;
  }

  /** Blended from the four nearest. */
  at(x: number, y: number): number {
    const u = clamp((x - this.box.x) / this.cell, 0, this.columns - 1.001);
    const v = clamp((y - this.box.y) / this.cell, 0, this.rows - 1.001);
    const east = u - Math.floor(u);
    const south = v - Math.floor(v);
    const { values, columns } = this;
    const i = Math.floor(v) * columns + Math.floor(u);
    const top = (values[i] as number) * (1 - east) + (values[i + 1] as number) * east;
    const bottom = (values[i + columns] as number) * (1 - east) + (values[i + columns + 1] as number) * east;
    return top * (1 - south) + bottom * south;
  }

  /** The rise for each unit east and south. */
  gradient(x: number, y: number): Point {
    const reach = this.cell / 2;
    return {
      x: (this.at(x + reach, y) - this.at(x - reach, y)) / this.cell,
      y: (this.at(x, y + reach) - this.at(x, y - reach)) / this.cell,
    };
  }

  /** Visits every cell, and pauses after each row. */
  *scan(visit: (x: number, y: number, index: number) => void): Generator<void> {
    for (let row = 0; row < this.rows; row++) {
      this.scanRow(row, visit);
      yield;
    }
  }

  private scanRow(row: number, visit: (x: number, y: number, index: number) => void): void {
    for (let column = 0; column < this.columns; column++)
      visit(this.box.x + column * this.cell, this.box.y + row * this.cell, row * this.columns + column);
  }

  /** Sets what lies within the rings, by the even-odd rule. */
  fill(rings: Point[][], value: number): void {
    const crossings: number[][] = Array.from({ length: this.rows }, () => []);
    const rowFrom = (y: number): number => clamp(Math.ceil((y - this.box.y) / this.cell), 0, this.rows);
    for (const [a, b] of rings.flatMap((ring) => pairs(ring, true))) {
      for (let row = rowFrom(Math.min(a.y, b.y)); row < rowFrom(Math.max(a.y, b.y)); row++) {
        const x = a.x + ((b.x - a.x) * (this.box.y + row * this.cell - a.y)) / (b.y - a.y);
        crossings[row]?.push(row * this.columns + clamp(Math.ceil((x - this.box.x) / this.cell), 0, this.columns));
      }
    }
    for (const row of crossings) {
      row.sort((a, b) => a - b);
      for (let i = 0; i + 1 < row.length; i += 2) this.values.fill(value, row[i], row[i + 1]);
    }
  }

  /** A copy under a near-Gaussian blur: three running means each way. */
  *blurred(sigma: number): Generator<void, Raster> {
    const copy = new Raster(this.box, this.cell);
    const spare = new Float32Array(this.values.length);
    const reach = Math.max(Math.round(sigma / this.cell - 0.4), 1);
    copy.values.set(this.values);
    for (let pass = 0; pass < 3; pass++) {
      meanAndTranspose(copy.values, spare, this.columns, reach);
      meanAndTranspose(spare, copy.values, this.rows, reach);
      yield;
    }
    return copy;
  }
}

function meanAndTranspose(from: Float32Array, to: Float32Array, width: number, reach: number): void {
  const height = from.length / width;
  for (let row = 0; row < height; row++) {
    const start = row * width;
    let sum = 0;
    for (let i = -reach; i <= reach; i++) sum += from[start + clamp(i, 0, width - 1)] as number;
    for (let i = 0; i < width; i++) {
      to[i * height + row] = sum / (2 * reach + 1);
      sum +=
        (from[start + Math.min(i + reach + 1, width - 1)] as number) - (from[start + Math.max(i - reach, 0)] as number);
    }
  }
}
