// The card that teaches a lesson. It never bars anything: the pupil may play on and ignore it.
import "./lesson.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { announce } from "../../base/announcer";
import { Icon } from "../../base/icon";
import { t } from "../../base/messages";
import { readIn, setRead } from "../../client/lesson-progress";
import type { Camera } from "../../map";
import { RuleLink } from "../rule-book/rule-book";
import { type Goal, groundOf, type Step, type Steps, stepToShow } from "./lesson";
import { Pointer } from "./pointer";

function Goals({ goals }: { goals: Goal[] }) {
  return (
    <ol class="coach-goals plain" aria-label={t("coach.goals")}>
      {goals.map(({ name, done }) => (
        <li key={name} class={done ? "done" : ""}>
          <i>{done && <Icon name="check" size={10} />}</i>
          <span>{name}</span>
          {done && <span class="unseen">{t("coach.learnt")}</span>}
        </li>
      ))}
    </ol>
  );
}

export interface CoachProps {
  /** The game's id, under which what has been read is remembered. */
  game: string;
  camera: Camera;
  steps: Steps;
  goals?: Goal[];
  /** The battle is moving: the card keeps its last words, and points at nothing. */
  busy?: boolean;
  /** Called as a step comes up, before what it speaks of is brought into sight. */
  onStep?(step: Step): void;
}

/** A GameFrame's `coach`. */
export function Coach({ game, camera, steps, goals = [], busy, onStep }: CoachProps) {
  const [folded, setFolded] = useState(false);
  const kept = useRef<Step | undefined>(undefined);
  const read = readIn(game);
  if (!busy) kept.current = stepToShow(steps, read);
  const step = kept.current;
  const targets = (!busy && !folded && step?.targets) || [];

  useEffect(() => {
    if (step && !folded) announce([step.title, ". ", step.text, " ", step.task]);
  }, [step?.id, folded]);
  const box = step && !busy && !folded ? groundOf(step) : undefined;
  useEffect(() => {
    if (step && targets.length > 0) onStep?.(step);
    const letGo = box && camera.keepInSight({ box });
    camera.pointedAt.value = groundOf({ targets });
    return () => {
      letGo?.();
      camera.pointedAt.value = undefined;
    };
  }, [JSON.stringify([targets, box])]);

  // Playing on counts as having read it.
  useEffect(() => {
    if (busy && step && !step.task && !read.includes(step.id)) setRead(game, [...read, step.id]);
  }, [busy]);

  if (!step) return null;
  return (
    <>
      <section
        class={`coach card ${folded ? "folded" : ""} ${busy ? "busy" : ""}`}
        aria-label={t("coach.title")}
        data-step={step.id}
      >
        <header>
          <h2>{folded ? t("coach.title") : step.title}</h2>
          {!folded && step.rule && <RuleLink rule={step.rule} />}
          <button
            type="button"
            class="icon-button"
            aria-label={t(folded ? "coach.unfold" : "coach.fold")}
            aria-expanded={!folded}
            onClick={() => setFolded(!folded)}
          >
            <Icon name="up" />
          </button>
        </header>
        {!folded && (
          <>
            <p>{step.text}</p>
            {step.task ? (
              <p class="coach-task">{step.task}</p>
            ) : (
              <button type="button" class="button primary" onClick={() => setRead(game, [...read, step.id])}>
                {t("coach.next")} <Icon name="advance" size={15} />
              </button>
            )}
            {goals.length > 0 && <Goals goals={goals} />}
          </>
        )}
      </section>
      <Pointer targets={targets} />
    </>
  );
}
