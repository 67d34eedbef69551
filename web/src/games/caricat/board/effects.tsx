// What is drawn over the pieces while an event is being shown.

import { Die } from "../../../base/dice";
import { bearing, between, distance } from "../../../base/geometry";
import { textWidth } from "../../../base/text-width";
import { hexCentre, type Point } from "../../../map";
import type { Animator, Callout } from "./animator";
import { HALF } from "./counters";

/** A broad arrow from the edge of one counter to the edge of another. */
export function AttackArrow({ from, to }: { from: Point; to: Point }) {
  const tip = distance(from, to) - 21;
  return (
    <path
      class="thrust"
      d={`M24 -5H${tip - 15}V-13L${tip} 0L${tip - 15} 13V5H24Z`}
      transform={`translate(${from.x} ${from.y}) rotate(${(bearing(from, to) * 180) / Math.PI})`}
    />
  );
}

function Volley({ from, to }: { from: Point; to: Point }) {
  const [muzzle, end] = [between(from, to, 0.36), between(from, to, 0.85)];
  return (
    <>
      <path class="volley" d={`M${muzzle.x} ${muzzle.y}L${end.x} ${end.y}`} />
      {[
        [-7, 2, 7],
        [6, 3, 6],
        [0, -4, 8],
      ].map(([x = 0, y = 0, radius]) => (
        <circle key={x} class="smoke" cx={muzzle.x + x} cy={muzzle.y + y} r={radius} />
      ))}
    </>
  );
}

/** Keeps its size on the screen, whatever the zoom. */
function CalloutBox({ hex, text, dice = [], sides, tone, harm, below, scale }: Callout & { scale: number }) {
  const indent = dice.length * 27 + (dice.length > 0 ? 9 : 11);
  const width = indent + textWidth(text, 14) + 11;
  const { x, y } = hexCentre(hex);
  const place = `translate(${x} ${y + (below ? 1 : -1) * (HALF + 4)}) scale(${1 / scale}) translate(${-width / 2} ${below ? 0 : -34})`;
  return (
    <g transform={place}>
      <g class={harm ? "callout harm" : "callout"}>
        <rect width={width} height={34} rx={8} />
        {dice.map((value, index) => (
          <Die key={index} value={value} sides={sides} tone={tone} size={24} x={6 + index * 27} y={5} />
        ))}
        <text x={indent} y={22}>
          {text}
        </text>
      </g>
    </g>
  );
}

export function Effects({ animator }: { animator: Animator }) {
  return (
    <g class="effects">
      {animator.effects.value.map((effect) => {
        const key = JSON.stringify(effect);
        if (effect.kind === "callout") return <CalloutBox key={key} {...effect} scale={animator.camera.scale.value} />;
        if (effect.kind === "blast")
          return <circle key={key} class="blast" cx={hexCentre(effect.hex).x} cy={hexCentre(effect.hex).y} r={40} />;
        const Shape = effect.kind === "thrust" ? AttackArrow : Volley;
        return <Shape key={key} from={hexCentre(effect.from)} to={hexCentre(effect.to)} />;
      })}
    </g>
  );
}
