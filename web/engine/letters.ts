// What utf8proc does for src/core/native/letters.cpp.
import { bytesOf, orNull, textOf } from "./bytes";

/** Those of UTF8PROC_LUMP. */
const PLAIN_MARKS: [RegExp, string][] = [
  [/\p{Zs}/gu, " "],
  [/[\u2018\u2019\u02bc\u02c8]/g, "'"],
  [/[\p{Pd}\u2212]/gu, "-"],
  [/[\u2044\u2215]/g, "/"],
  [/\u2236/g, ":"],
  [/[\u2039\u2329\u3008]/g, "<"],
  [/[\u203a\u232a\u3009]/g, ">"],
  [/\u2216/g, "\\"],
  [/[\u02c4\u02c6\u2038\u2303]/g, "^"],
  [/[\p{Pc}\u02cd]/gu, "_"],
  [/\u02cb/g, "`"],
  [/\u2223/g, "|"],
  [/\u223c/g, "~"],
];

const plainMarks = (text: string) => PLAIN_MARKS.reduce((plain, [marks, mark]) => plain.replace(marks, mark), text);

/** JavaScript has no case folding. By way of its capital, ß becomes ss, and ς becomes σ. Cherokee folds to capitals. */
function foldCase(letter: string) {
  if (/\p{Script=Cherokee}/u.test(letter)) return letter.toUpperCase();
  return letter.toLowerCase().toUpperCase().toLowerCase();
}

/** Greek's subscript iota counts as an accent where it stands alone, and as a letter where it is part of one. */
const noAccents = (text: string) => text.replace(/\p{M}/gu, "").replaceAll("\u037a", " ");

function folded(text: string, withoutAccents: boolean) {
  const visible = (withoutAccents ? noAccents(text) : text).replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  const apart = plainMarks(plainMarks(visible).normalize("NFKD"));
  const small = apart.replace(/\p{Changes_When_Casefolded}/gu, foldCase);
  return (withoutAccents ? noAccents(small) : small).normalize("NFC");
}

const changedBy = (change: (text: string) => string) => (bytes: Uint8Array) =>
  orNull(() => bytesOf(change(textOf(bytes))));

export const withPlainMarks = changedBy(plainMarks);
export const fold = changedBy((text) => folded(text, false));
export const foldWithoutAccents = changedBy((text) => folded(text, true));

/** Takes a code point in decimal, and refuses it unless it is one of these. */
const oneOf = (letters: RegExp) => (point: Uint8Array) =>
  letters.test(String.fromCodePoint(Number(textOf(point)))) ? new Uint8Array() : null;

export const letterOrDigit = oneOf(/[\p{L}\p{M}\p{N}]/u);
export const spaceSeparator = oneOf(/\p{Zs}/u);
