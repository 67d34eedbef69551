// How the names in a file would read in each encoding, so that the designer can tell which it has.

/** By WHATWG label, each with its maker and the languages that it is for. */
const ENCODINGS: Record<string, [string, string]> = {
  "windows-1252": ["Windows", "western"],
  macintosh: ["Mac", "western"],
  "iso-8859-15": ["ISO", "western"],
  "windows-1250": ["Windows", "central"],
  "iso-8859-2": ["ISO", "central"],
  "windows-1251": ["Windows", "cyrillic"],
  "koi8-r": ["KOI8", "cyrillic"],
  "windows-1253": ["Windows", "greek"],
  "windows-1254": ["Windows", "turkish"],
  "windows-1257": ["Windows", "baltic"],
  "utf-16le": ["UTF-16 LE", "unicode"],
  "utf-16be": ["UTF-16 BE", "unicode"],
};

const MOST_NAMES = 6;
/** In letters, on either side of the first one that is in doubt. */
const CONTEXT = 24;
const IN_DOUBT = /\P{ASCII}/u;

export interface Reading {
  encoding: string;
  maker: string;
  languages: string;
  names: string[];
}

function decoded(bytes: Uint8Array, encoding: string): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** Each of our formats has commas, semicolons, tabs, bars or quotes, and none has a NUL or an 8-bit control code. */
const isText = (text: string | null): text is string =>
  text !== null && !text.includes("\0") && !/[\x80-\x9f]/.test(text) && /[,;\t|"'\n]/.test(text);

function namesIn(text: string): string[] {
  const cells = text.split(/[,;\t|"\r\n<>=]/).flatMap((cell) => cell.trim() || []);
  const doubtful = cells.filter((cell) => IN_DOUBT.test(cell));
  const excerpt = (cell: string): string => {
    const at = Math.max(cell.search(IN_DOUBT), 0);
    const [from, to] = [Math.max(at - CONTEXT, 0), at + CONTEXT];
    return `${from > 0 ? "…" : ""}${cell.slice(from, to)}${to < cell.length ? "…" : ""}`;
  };
  // Those that bring a new letter come first, since two encodings may differ in only one.
  const seen = new Set<string>();
  const isTelling = (name: string): boolean => {
    const before = seen.size;
    for (const letter of name) if (IN_DOUBT.test(letter)) seen.add(letter);
    return seen.size > before;
  };
  const names = (doubtful.length > 0 ? doubtful : cells).map(excerpt);
  return [...new Set([...names.filter(isTelling), ...names])].slice(0, MOST_NAMES);
}

/** One for each encoding in which the files that are not UTF-8 are text at all, but none that reads as an earlier one. */
export function readingsOf(files: Uint8Array[]): Reading[] {
  const others = files.filter((bytes) => !isText(decoded(bytes, "utf-8")));
  const seen = new Set<string>();
  return Object.entries(ENCODINGS).flatMap(([encoding, [maker, languages]]) => {
    const texts = others.map((bytes) => decoded(bytes, encoding));
    const whole = texts.join("\n");
    if (!whole || !texts.every(isText) || seen.has(whole)) return [];
    seen.add(whole);
    return [{ encoding, maker, languages, names: namesIn(whole) }];
  });
}
