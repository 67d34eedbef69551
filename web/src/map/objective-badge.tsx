import "./objective-badge.css";
import { STAR } from "../base/icon";

/** An objective's worth, round its own origin. */
export function ObjectiveBadge({ points }: { points: number }) {
  const width = 22 + 7.5 * String(points).length;
  return (
    <g class="objective">
      <rect x={-width / 2} y={-8} width={width} height={16} rx={8} />
      <path class="star" d={STAR} transform={`translate(${10 - width / 2} 0.3) scale(0.9)`} />
      <text x={6.5} y={4.5}>
        {points}
      </text>
    </g>
  );
}
