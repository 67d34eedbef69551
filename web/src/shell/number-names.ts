// The names of a scenario's house numbers. They are the editor's words, so the designers' messages must be loaded.
import { hasMessage, t } from "../base/messages";

/** Where the words for a key are, if it has none of its own. */
const VOCABULARIES: Record<string, string[]> = {
  house: ["caricat-editor", "caricat.terrain", "caricat-editor.chart"],
  tables: [
    "aigles-editor.term",
    "aigles-editor.ground",
    "umpire.arm",
    "aigles.formation",
    "aigles.cohesion",
    "aigles.status",
    "aigles-editor",
  ],
};

/** The last step of a path that starts at "house" or "tables". */
export function numberName(path: readonly (string | number)[]): string {
  const own = ["caricat-editor", "aigles-editor"].map((area) => `${area}.${path.join(".")}`);
  const borrowed = (VOCABULARIES[path[0] ?? ""] ?? []).map((prefix) => `${prefix}.${path.at(-1)}`);
  const key = [...own, ...borrowed].find(hasMessage);
  return key ? t(key) : String(path.at(-1));
}
