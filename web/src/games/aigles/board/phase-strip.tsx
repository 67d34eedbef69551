// The six phases of a period and, while one is played, the controls to pause and scrub it.
import { t } from "../../../base/messages";
import type { View } from "../protocol";
import type { Stage } from "./animator";
import type { Film } from "./keyframes";
import { SignIcon } from "./symbols";

const PHASES = ["markers", "reveal", "movement", "fire", "melee", "morale"] as const;

function Scrubber({ stage, film }: { stage: Stage; film: Film }) {
  const paused = stage.paused.value;
  const step = ({ key }: KeyboardEvent) => ({ ArrowLeft: -1, ArrowRight: 1 })[key];
  return (
    <div class="ag-scrubber">
      <button
        type="button"
        class="icon-button"
        aria-label={t(paused ? "aigles.film.play" : "aigles.film.pause")}
        onClick={() => {
          stage.paused.value = !paused;
        }}
      >
        <SignIcon sign={paused ? "play" : "pause"} />
      </button>
      <input
        type="range"
        max={Math.ceil(film.length)}
        value={stage.time.value}
        aria-label={t("aigles.film.scrub")}
        aria-valuetext={t(`aigles.phase.${stage.beat.value?.stage ?? "reveal"}`)}
        onInput={({ currentTarget }) => stage.seek(Number(currentTarget.value))}
        onKeyDown={(event) => {
          const way = step(event);
          const beat = way && stage.beat.value && film.beats[film.beats.indexOf(stage.beat.value) + way];
          if (way) event.preventDefault();
          if (beat) stage.seek(beat.start);
        }}
      />
    </div>
  );
}

export function Strip({ stage, view }: { stage: Stage; view: View }) {
  const film = stage.film.value;
  const beat = stage.beat.value;
  const reacting = !beat && view.phase === "reaction";
  const now = beat?.stage ?? (reacting ? "movement" : view.phase);
  const note = (phase: string) =>
    phase !== now || phase !== "movement"
      ? t(`aigles.phase.${phase}.help`)
      : t(`aigles.half.${beat?.half ?? "between"}`);
  return (
    <div class={film ? "ag-strip playing" : "ag-strip"}>
      {film ? (
        <Scrubber stage={stage} film={film} />
      ) : (
        <p>
          <span class="eyebrow">{t("aigles.turn", { turn: view.turn })}</span> {t("aigles.phases")}
        </p>
      )}
      <ol class="plain" aria-label={t("aigles.phases")}>
        {PHASES.map((phase, index) => {
          const first = film?.beats.find((one) => one.stage === phase);
          const words = (
            <>
              <i>{index + 1}</i>{" "}
              <span>
                <b>{t(`aigles.phase.${phase}`)}</b> <small>{note(phase)}</small>
              </span>
            </>
          );
          return (
            <li key={phase} aria-current={phase === now ? "step" : undefined}>
              {first ? (
                <button type="button" onClick={() => stage.seek(first.start)}>
                  {words}
                </button>
              ) : (
                <div>{words}</div>
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
