// Writing a scenario's texts, each of which is a plain string or a table by language.
import { language } from "../../base/messages";
import { asText, isTable, setIn } from "../../client/scenarios/document";

/** The language of a plain string, as the game reads it. */
export const PLAIN = "en";

/** Sets one language's words, and keeps the others. */
export function withWords(text: unknown, code: string, words: string): unknown {
  if (!isTable(text) && code === PLAIN) return words || undefined;
  const table = isTable(text) ? text : text ? { [PLAIN]: text } : {};
  const result = setIn(table, [code], words || undefined);
  return Object.keys(asText(result)).length > 0 ? result : undefined;
}

/** Marked with its language, so that a translation does not take its place. */
export const newText = (words: string, code: string = language.peek()): unknown => withWords(undefined, code, words);

/** Changed alike in each language. */
export const reworded = (text: unknown, change: (words: string) => string): unknown =>
  Object.entries(asText(text)).reduce((result, [code, words = ""]) => withWords(result, code, change(words)), text);
