import { type Signal, signal } from "@preact/signals";

const keyOf = (name: string) => `vedette.${name}`;

/** What the browser would not store, because it is full or forbidden. It lasts as long as the page. */
const unstored = new Map<string, string | undefined>();

export function readStored<T>(name: string, initial: T): T {
  try {
    const text = unstored.has(name) ? unstored.get(name) : localStorage.getItem(keyOf(name));
    return JSON.parse(text ?? "null") ?? initial;
  } catch {
    return initial;
  }
}

/** Whether what was last written there will outlive the page. */
export const isLasting = (name: string): boolean => !unstored.has(name);

/** `undefined` removes it. */
export function writeStored(name: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(keyOf(name));
    else localStorage.setItem(keyOf(name), JSON.stringify(value));
    unstored.delete(name);
  } catch {
    unstored.set(name, JSON.stringify(value));
  }
}

const readers = new Map<string, () => void>();

/** A signal that is kept in localStorage, where the browser allows it, and shared between tabs. */
export function stored<T>(name: string, initial: T): Signal<T> {
  const kept = signal(readStored(name, initial));
  // What was just read is not written back, over what another tab may have written since.
  let read = kept.peek();
  kept.subscribe((value) => {
    if (value !== read) writeStored(name, value === initial ? undefined : value);
    read = value;
  });
  const readAgain = () => {
    read = readStored(name, initial);
    kept.value = read;
  };
  readers.set(name, readAgain);
  globalThis.addEventListener?.("storage", (event) => event.key === keyOf(name) && readAgain());
  return kept;
}

/** Like `writeStored`, for a name whose signal is another module's, and may not have been made yet. */
export function replaceStored(name: string, value: unknown): void {
  writeStored(name, value);
  readers.get(name)?.();
}
