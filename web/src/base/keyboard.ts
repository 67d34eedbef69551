/** Ctrl, Meta or Alt is held, so the key is part of a shortcut and not a plain press. */
export const isChord = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

/**
 * The key's name in lower case. A Latin letter is the one printed on the key, wherever the layout puts it. A letter of
 * another alphabet counts as the Latin one that shares its key.
 */
export function keyName({ key, code }: Pick<KeyboardEvent, "key" | "code">): string {
  const foreign = /^[\p{L}\p{M}]$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return ((foreign && /^Key([A-Z])$/.exec(code)?.[1]) || key).toLowerCase();
}
