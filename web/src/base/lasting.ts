import { useEffect, useState } from "preact/hooks";

/** Whether `holds` has been true for this long, counting afresh when `since` changes. */
export function useLasting(holds: boolean, milliseconds: number, since?: unknown): boolean {
  const [long, setLong] = useState(false);
  useEffect(() => {
    setLong(false);
    const timer = holds ? setTimeout(() => setLong(true), milliseconds) : undefined;
    return () => clearTimeout(timer);
  }, [holds, since]);
  return holds && long;
}
