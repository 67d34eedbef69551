import { RuleLink } from "../../../shell/rule-book/rule-book";
import type { Animator } from "./animator";
import { tell } from "./log-entries";

/** The ruling for what is being shown. */
export function Caption({ animator }: { animator: Animator }) {
  const events = animator.keyframe.value?.events ?? [];
  const entry = tell(animator.army, events);
  if (!entry) return null;
  return (
    <div class="ag-caption">
      <p>
        {entry.text} <RuleLink rule={events[0]?.rule ?? ""} />
      </p>
      {entry.details?.map(({ text }, line) => (
        <p key={line} class="muted">
          {text}
        </p>
      ))}
    </div>
  );
}
