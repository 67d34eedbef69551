// The score graph, which is also the slider that scrubs through the game.
import { useMemo } from "preact/hooks";
import { t } from "../../base/messages";
import type { About, TimelineStep } from "../../protocol";
import { sideClass, sideName } from "../../shell/flag";
import type { ReplayController } from "./replay-controller";
import { turnStarts } from "./timeline";

/** A turn's number is left out where it would come nearer than this share of the width to the one before. */
const LABEL_ROOM = 0.045;

const percent = (share: number) => `${share * 100}%`;

function Graph({ about, steps, most }: { about: About; steps: TimelineStep[]; most: number }) {
  const width = Math.max(steps.length - 1, 1);
  const line = (side: string) => {
    const heights = steps.map(({ score }) => most - (score[side] ?? 0));
    const changes = heights.map((y, x) => (x === 0 || y === heights[x - 1] ? "" : `H${x}V${y}`));
    return `M0 ${heights[0]}${changes.join("")}H${width}`;
  };
  let labelled = -1;
  return (
    <>
      {turnStarts(steps).map((start) => {
        const roomy = start / width - labelled >= LABEL_ROOM;
        if (roomy) labelled = start / width;
        return (
          <span key={start} class="turn-mark" style={{ left: percent(start / width) }}>
            {roomy && steps[start]?.turn}
          </span>
        );
      })}
      <svg viewBox={`0 0 ${width} ${most}`} preserveAspectRatio="none" aria-hidden="true">
        {about.sides.map(({ id }) => (
          <path key={id} class={`score-line ${sideClass(about, id)}`} d={line(id)} />
        ))}
      </svg>
    </>
  );
}

export function Scrubber({ replay }: { replay: ReplayController }) {
  const { steps, last, scenario } = replay;
  const { about, rules } = scenario;
  const index = replay.wanted.value;
  const { turn, score } = steps[index] as TimelineStep;
  const most = useMemo(() => steps.reduce((top, step) => Math.max(top, ...Object.values(step.score)), 1), [steps]);
  const graph = useMemo(() => <Graph about={about} steps={steps} most={most} />, [steps]);
  const scores = about.sides.map(({ id }) => `${sideName(about, id)} ${score[id] ?? 0}`).join(", ");
  return (
    <section class="scrubber" aria-label={t("replay.graph")}>
      <div class="graph-key">
        <h2 class="eyebrow">{t("replay.graph")}</h2>
        {about.sides.map(({ id }) => (
          <p key={id}>
            <svg width={22} height={8} aria-hidden="true">
              <path class={`score-line ${sideClass(about, id)}`} d="M0 4H22" />
            </svg>
            <span>{sideName(about, id)}</span> <b>{score[id] ?? 0}</b>
          </p>
        ))}
      </div>
      <div class="graph">
        <div aria-hidden="true">
          {graph}
          <span class="graph-top">{most}</span>
          <i class="playhead" style={{ left: percent(index / Math.max(last, 1)) }} />
        </div>
        <input
          type="range"
          min={0}
          max={last}
          value={index}
          aria-label={t("replay.position")}
          aria-valuetext={`${t("replay.step", { step: index, last })}, ${t(`${rules}.turn`, { turn })}, ${scores}`}
          onInput={(event) => replay.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
    </section>
  );
}
