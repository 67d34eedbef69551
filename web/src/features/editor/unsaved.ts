// Work that the server does not have yet, held in localStorage so that it outlives its tab.
import type { Contents } from "../../client/scenarios/draft";

/** It has a `tracing` only if that has changed too. */
export type Unsaved = Pick<Contents, "document"> & Partial<Contents> & { revision: number };

const prefix = (id: string): string => `vedette.unsaved.${id}.`;

/** One tab's place for one scenario. Each tab has its own, so that two never overwrite each other's. */
export class UnsavedStore {
  private readonly key: string;

  constructor(private readonly id: string) {
    this.key = `${prefix(id)}${Date.now()}-${Math.random().toString(36).slice(2)}`;
  }

  /** Takes over the latest work that any tab has left. */
  recover(): Unsaved | null {
    try {
      const left = Object.keys(localStorage)
        .filter((key) => key.startsWith(prefix(this.id)))
        .sort()
        .at(-1);
      const unsaved: Unsaved | null = left ? JSON.parse(localStorage.getItem(left) ?? "null") : null;
      if (left) localStorage.removeItem(left);
      return unsaved?.document ? unsaved : null;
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
