const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

export const bytesOf = (text: string): Uint8Array => encoder.encode(text);

/** Throws unless it is UTF-8. */
export const textOf = (bytes: Uint8Array): string => decoder.decode(bytes);

/** For a library that refuses its input by throwing. */
export function orNull<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch {
    return null;
  }
}
