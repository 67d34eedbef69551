// A unit as little figures on their base, seen from above and facing up the page.
import { useMemo } from "preact/hooks";
import type { Cohesion, Formation, Pose, UnitState } from "../protocol";
import type { Army, Branch } from "./army";

interface Spot {
  x: number;
  y: number;
  turn: number;
}

const oval = (x: number, y: number, across: number, along = across): string =>
  `M${x - across} ${y}a${across} ${along} 0 1 0 ${2 * across} 0a${across} ${along} 0 1 0 ${-2 * across} 0z`;

/** Each figure's layers from the ground up, at the size of the standard tables. */
const MODELS: Record<Branch, { width: number; layers: [string, string][] }> = {
  infantry: {
    width: 10,
    layers: [
      ["steel", "M2.9 1V-4.8"],
      ["pack", "M-2 2h4v2.4h-4z"],
      ["coat", oval(0, 0.7, 4.1, 2.4)],
      ["hat", oval(0, 0, 2.1)],
      ["plume", oval(0, -1.7, 0.9)],
    ],
  },
  cavalry: {
    width: 15,
    layers: [
      ["horse", `${oval(0, 2.4, 3.7, 8.2)}${oval(0, -7.6, 1.9, 4.2)}M-.8 10h1.6L0 12.8z`],
      ["steel", "M4.6 1L5.8 -8"],
      ["coat", oval(0, 1.8, 5.3, 2.6)],
      ["hat", oval(0, 1.1, 2.3)],
      ["plume", oval(0, -0.8, 1)],
    ],
  },
  artillery: {
    width: 25,
    layers: [
      ["timber", "M-7-5.5h14v2.4h-14zM-2.2-4h4.4L1.3 12h-2.6z"],
      ["wheel", "M-7.4-10V2M7.4-10V2"],
      ["barrel", "M-1.2-14h2.4L2 0a2 2 0 0 1-4 0z"],
      ["coat", oval(-7, 9, 3.8, 2.3) + oval(7, 9, 3.8, 2.3)],
      ["hat", oval(-7, 8.5, 1.9) + oval(7, 8.5, 1.9)],
    ],
  },
};

/** How far from their places the figures stray, in paces: disorder shows without colour or words. */
const STRAY: Record<Cohesion, number> = { formed: 0, disorganised: 1.3, unformed: 2.6, disordered: 4.2 };
const wobble = (seed: number): number => Math.sin(seed * 12.9898) * Math.cos(seed * 4.1414 + 1);

function squareSpots(side: number, size: number): Spot[] {
  const files = Math.max(Math.round(side / size), 2);
  const edge = (side - size) / 2;
  return Array.from({ length: files - 1 }, (_, file) => -edge + (2 * edge * file) / (files - 1)).flatMap((along) => [
    { x: along, y: -edge, turn: 0 },
    { x: edge, y: along, turn: 90 },
    { x: -along, y: edge, turn: 180 },
    { x: -edge, y: -along, turn: 270 },
  ]);
}

/** Ranks and files come from the footprint, which is all that an animation has. */
function spotsOf(pose: Pose, size: { width: number; depth: number }, formation: Formation, count: number): Spot[] {
  if (formation === "square") return squareSpots(pose.width, size.width);
  const open = formation === "open-order";
  const files = Math.max(Math.min(Math.round(pose.width / size.width), open ? count : Infinity), 1);
  const ranks = Math.max(Math.round(pose.depth / size.depth), 1);
  const shown = Math.min(Math.max(count, 1), files * ranks);
  return Array.from({ length: shown }, (_, index) => {
    const rank = Math.floor(index / files);
    const abreast = Math.min(files, shown - rank * files);
    return {
      x: ((index % files) - (abreast - 1) / 2) * (pose.width / files),
      y: (rank - (ranks - 1) / 2) * size.depth + (open ? (index % 2) * 4 - 2 : 0),
      turn: 0,
    };
  });
}

/** The base is a little larger than the footprint, to frame the figures. */
export const RIM = 1.5;

export function outline({ width, depth }: Pose, margin = 0) {
  return { x: -width / 2 - margin, y: -depth / 2 - margin, width: width + 2 * margin, height: depth + 2 * margin };
}

export const nose = (depth: number): string => `M-6 ${-depth / 2}l6-7 6 7z`;

export function Figures({ army, id, unit, pose }: { army: Army; id: string; unit: UnitState; pose: Pose }) {
  const { formation, cohesion, figures } = unit;
  const { width, depth } = pose;
  return useMemo(() => {
    const branch = army.branch(id);
    const size = army.figureSize(id);
    const model = MODELS[branch];
    const stray = STRAY[cohesion];
    const square = formation === "square";
    const about = formation === "limbered" ? 180 : 0;
    const hollow = width - 2 * size.width;
    return (
      <g class={`ag-unit ${army.tone(id)} ${formation}`}>
        <rect class="ag-shade" {...outline(pose, RIM + 1.2)} rx={3} />
        {(square ? [0, 90, 180, 270] : [0]).map((turn) => (
          <path key={turn} class="ag-nose" d={nose(depth + 2 * RIM)} transform={`rotate(${turn})`} />
        ))}
        <rect class="ag-base" {...outline(pose, RIM)} rx={1.5} />
        {square && hollow > 0 && (
          <rect class="ag-hollow" x={-hollow / 2} y={-hollow / 2} width={hollow} height={hollow} />
        )}
        {spotsOf(pose, size, formation, figures).map(({ x, y, turn }, index) => (
          <g
            key={index}
            transform={`translate(${x + stray * wobble(index + 1)} ${y + stray * wobble(index + 40)}) rotate(${turn + about + stray * 14 * wobble(index + 80)}) scale(${size.width / model.width})`}
          >
            {model.layers.map(([part, path]) => (
              <path key={part} class={`ag-${part}`} d={path} />
            ))}
          </g>
        ))}
      </g>
    );
  }, [army, id, formation, cohesion, figures, width, depth]);
}
