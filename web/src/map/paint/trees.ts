import { boxAround, type Point, step } from "../../base/geometry";
import { stations } from "../curves";
import { diceAt, noise } from "../noise";
import type { Site } from "./site";
import { type Context, circle, inkPath, newCanvas, type Sketch, trace } from "./sketch";

const GREENS = ["#8fa761", "#9cb16c", "#839c58", "#a8ba77"];
const VARIETIES = 16;
/** A tree and its shadow lie within this of the middle of its crown. */
const REACH = 11;

function drawTree(context: Context, variety: number): void {
  const roll = diceAt({ x: variety, y: 0 }, 51);
  const size = 4.1 + (1.7 * variety) / VARIETIES;
  const centre = { x: 0, y: 0 };
  const crown = circle(new Path2D(), centre, size * 0.7);
  for (let lobe = 0; lobe < 7; lobe++) {
    const { x, y } = step(centre, ((lobe + roll(0, 0.5)) * 2 * Math.PI) / 7, size * 0.6);
    circle(crown, { x, y: y * 0.88 }, size * roll(0.38, 0.5));
  }
  const shadow = new Path2D();
  shadow.ellipse(2.6, size + 1.6, size, size * 0.36, 0, 0, 2 * Math.PI);
  inkPath(context, shadow, { fill: "#39421f48" });
  inkPath(context, trace(new Path2D(), [centre, { x: 0, y: size + 2 }]), { stroke: "#4a3a22", width: 1.1 });
  inkPath(context, crown, { stroke: "#43532b", width: 1.15 });
  inkPath(context, crown, { fill: "#688445" });
  context.clip(crown);
  inkPath(context, circle(new Path2D(), { x: -size * 0.24, y: -size * 0.3 }, size * 0.95), {
    fill: GREENS[variety % GREENS.length],
  });
  inkPath(context, circle(new Path2D(), { x: -size * 0.34, y: -size * 0.4 }, size * 0.4), { fill: "#d3dfa070" });
}

/** Each variety is drawn once for each density, then stamped: a forest has many thousands of trees. */
function treeStamps(): (variety: number, density: number) => HTMLCanvasElement {
  const grown = new Map<number, HTMLCanvasElement[]>();
  const grow = (variety: number, density: number): HTMLCanvasElement => {
    const half = Math.ceil(REACH * density);
    const context = newCanvas(2 * half, 2 * half);
    context.setTransform(density, 0, 0, density, half, half);
    drawTree(context, variety);
    return context.canvas;
  };
  return (variety, density) => {
    const stamps = grown.get(density) ?? Array.from({ length: VARIETIES }, (_, each) => grow(each, density));
    grown.set(density, stamps);
    return stamps[variety] as HTMLCanvasElement;
  };
}

/** A few clumps, too thin to be taken for woods. */
function banksideTrees(site: Site): Point[] {
  return site.lines("river", "stream").flatMap(({ points, width, kind }) =>
    stations(points, 11).flatMap((station) =>
      [-1, 1].flatMap((bank) => {
        const roll = diceAt(station, 53 + bank);
        const tree = step(station, station.angle + (bank * Math.PI) / 2, width / 2 + roll(9, 15));
        const clumped = noise(tree.x, tree.y, 42, 55 + bank) > (kind === "river" ? 0.3 : 0.52);
        return clumped && roll() < 0.8 && site.isClear(tree, "open", 8) ? [tree] : [];
      }),
    ),
  );
}

export function* paintTrees(sketch: Sketch, site: Site): Generator<void> {
  const add = sketch.layer();
  const stampOf = treeStamps();
  const plant = (trees: { at: Point; variety: number }[]): void => {
    if (trees.length === 0) return;
    add(
      boxAround(
        trees.map(({ at }) => at),
        REACH,
      ),
      (context, density) => {
        const { e: left, f: top } = context.getTransform();
        // On whole pixels a stamp is a plain copy, both quick and sharp.
        context.resetTransform();
        for (const { at, variety } of trees) {
          const stamp = stampOf(variety, density);
          const half = stamp.width / 2;
          context.drawImage(stamp, Math.round(at.x * density + left - half), Math.round(at.y * density + top - half));
        }
        context.setTransform(density, 0, 0, density, left, top);
      },
    );
  };
  for (const at of banksideTrees(site).sort((a, b) => a.y - b.y))
    plant([{ at, variety: Math.floor(diceAt(at, 57)(0, VARIETIES / 3)) }]);

  let row: { at: Point; variety: number }[] = [];
  const rows = site.scatter("woods", 12, 9.8, (at) => {
    if (site.isClear({ x: at.x, y: at.y + 1.5 }, "woods", 1.5, 6.5))
      row.push({ at, variety: Math.floor(diceAt(at, 57)(0, VARIETIES)) });
  });
  for (const _ of rows) {
    for (let first = 0; first < row.length; first += 12) plant(row.slice(first, first + 12));
    row = [];
    yield;
  }
}
