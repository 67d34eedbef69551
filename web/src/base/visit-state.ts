import { useState } from "preact/hooks";

/** State that stays with this entry of the browser's history, so that Back and a reload find the page as it was left. */
export function useVisitState<T>(name: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState<T>(() => history.state?.[name] ?? initial);
  const keep = (next: T): void => {
    setValue(next);
    history.replaceState({ ...history.state, [name]: next }, "");
  };
  return [value, keep];
}
