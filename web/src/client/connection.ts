// Why a request failed, and asking again once the host is back in reach.
import { effect, signal } from "@preact/signals";
import type { ErrorReply } from "../protocol";

export class ApiError extends Error {
  /** `status` is 0 when the server could not be reached. */
  constructor(
    readonly status: number,
    readonly reply: ErrorReply,
  ) {
    super(reply.error);
  }
}

export const hasStatus = (error: unknown, ...statuses: number[]): error is ApiError =>
  error instanceof ApiError && statuses.includes(error.status);

/** The same request may well succeed later. */
export const isTemporary = (error: unknown): boolean => hasStatus(error, 0, 429, 503);

const LONGEST_PAUSE_MS = 8000;

/** False from a request that got no reply until the server next answers, which is tried meanwhile. */
export const reachable = signal(true);

export const pause = (milliseconds: number): Promise<void> => new Promise((resume) => setTimeout(resume, milliseconds));

/** Resolves once `holds`, which reads signals, is true. */
export function until(holds: () => boolean): Promise<void> {
  let stop = () => {};
  return new Promise<void>((resolve) => {
    stop = effect(() => {
      if (holds()) resolve();
    });
  }).then(stop);
}

interface Persistence {
  /** Whether to try again after this error. */
  again?(error: unknown): boolean;
  /** Once it is false, the last error is thrown. */
  wanted?(): boolean;
}

/** Runs a task that is safe to repeat until the server answers it. */
export async function persist<T>(
  task: () => Promise<T>,
  { again = isTemporary, wanted = () => true }: Persistence = {},
): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await task();
    } catch (error) {
      if (!again(error)) throw error;
      await Promise.all([pause(Math.min(LONGEST_PAUSE_MS, 250 * 2 ** failures)), until(() => reachable.value)]);
      if (!wanted()) throw error;
    }
  }
}
