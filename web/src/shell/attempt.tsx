import type { ComponentChild } from "preact";
import { useRef, useState } from "preact/hooks";
import { explain } from "./errors";

export function ErrorNote({ error }: { error: unknown }) {
  return (
    <p class="note danger" role="alert">
      {explain(error).text}
    </p>
  );
}

interface Attempt {
  /** Makes the handler of a click or a submit. It does nothing while an earlier task is under way. */
  handler(task: () => Promise<unknown>): (event?: Event) => Promise<void>;
  /** Why the last task failed, if it did. */
  note: ComponentChild;
}

/** Something asked of the server by a button or a form. */
export function useAttempt(): Attempt {
  const busy = useRef(false);
  const [failure, setFailure] = useState<{ error: unknown } | null>(null);
  const handler: Attempt["handler"] = (task) => async (event) => {
    event?.preventDefault();
    if (busy.current) return;
    busy.current = true;
    setFailure(null);
    await task().catch((error) => setFailure({ error }));
    busy.current = false;
  };
  return { handler, note: failure && <ErrorNote error={failure.error} /> };
}
