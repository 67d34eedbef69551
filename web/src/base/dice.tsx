import { h } from "preact";

/** For each face, the cells of a three-by-three grid that have a pip. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface DieProps {
  value: number;
  sides?: number;
  /** A side's class, for its colours. */
  tone?: string;
  size?: number;
  x?: number;
  y?: number;
}

export function Die({ value, sides = 6, tone = "", size = 19, x, y }: DieProps) {
  return (
    <svg class={`die ${tone}`} x={x} y={y} width={size} height={size} viewBox="0 0 20 20" aria-hidden="true">
      {sides === 6 ? (
        <rect x={0.7} y={0.7} width={18.6} height={18.6} rx={4} />
      ) : (
        <path d="M10 .5l9.3 7v6L10 19.5.7 13.5v-6z" />
      )}
      {sides === 6 ? (
        PIPS[value - 1]?.map((cell) => (
          <circle key={cell} cx={5.5 + 4.5 * (cell % 3)} cy={5.5 + 4.5 * Math.floor(cell / 3)} r={1.7} />
        ))
      ) : (
        <text x={10} y={14}>
          {value}
        </text>
      )}
    </svg>
  );
}

function Roll({ values, spoken, ...die }: { values: number[]; spoken: string } & Omit<DieProps, "value">) {
  return (
    <span class="dice" role="img" aria-label={spoken}>
      {values.map((value, index) => (
        <Die key={index} value={value} {...die} />
      ))}
    </span>
  );
}

/** A roll to set in a message, which the announcer can read too. */
export function dice(values: number[], tone = "", sides = 6) {
  return values.length > 0 && h(Roll, { values, tone, sides, spoken: `(${values.join(", ")})` });
}
