// Work that the server does not have yet, held in localStorage so that it outlives its tab.
import type { Contents } from "./draft";

/** It has a `tracing` only if that has changed too. */
export type Unsaved = Pick<Contents, "document"> & Partial<Contents> & { revision: number };

const prefix = (id: string): string => `vedette.unsaved.${id}.`;

/** The oldest first. */
const keysOf = (id: string): string[] =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix(id)))
    .sort();

function workAt(key: string): Unsaved | null {
  const unsaved: Unsaved | null = JSON.parse(localStorage.getItem(key) ?? "null");
  return unsaved?.document ? unsaved : null;
}

/** What every tab has left of a scenario. It stays where it is. */
export function unsavedWork(id: string): Unsaved[] {
  try {
    return keysOf(id).flatMap((key) => workAt(key) ?? []);
  } catch {
    return [];
  }
}

/** One tab's place for one scenario. Each tab has its own, so that two never overwrite each other's. */
export class UnsavedStore {
  private readonly key: string;

  constructor(private readonly id: string) {
    this.key = `${prefix(id)}${Date.now()}-${Math.random().toString(36).slice(2)}`;
  }

  /** Takes over the latest work that any tab has left. */
  recover(): Unsaved | null {
    try {
      const left = keysOf(this.id).at(-1);
      if (!left) return null;
      const unsaved = workAt(left);
      localStorage.removeItem(left);
      return unsaved;
    } catch {
      return null;
    }
  }

  /** Whether all of it is safe. A picture may be too large, and must not take the document with it. */
  put(unsaved: Unsaved): boolean {
    const write = (value: Unsaved): boolean => {
      try {
        localStorage.setItem(this.key, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    };
    if (write(unsaved)) return true;
    write({ ...unsaved, tracing: undefined });
    return false;
  }

  empty(): void {
    try {
      localStorage.removeItem(this.key);
    } catch {
      // Where storage is forbidden, nothing was put there.
    }
  }
}
