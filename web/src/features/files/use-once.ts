import { useEffect, useState } from "preact/hooks";
import type { Report } from "./report";

type Ended<T> = { value: T } | { error: unknown };

/** Unlike `useLoaded`, it never tries again, since its work adds things. Leaving the page stops that work. */
export function useOnce<T>(report: Report, work: () => Promise<T>): Ended<T> | undefined {
  const [ended, setEnded] = useState<Ended<T>>();
  useEffect(() => {
    work().then(
      (value) => setEnded({ value }),
      (error) => setEnded({ error }),
    );
    return () => {
      report.stopped = true;
    };
  }, []);
  return ended;
}
