// The names of a scenario's house numbers. They are the editor's words, so the designers' messages must be loaded.

import { hasMessage, t } from "../base/messages";
import { gameFor } from "../game-api/registry";

/** The last step of a path that starts at the game's table of numbers. */
export function numberName(rules: string, path: readonly (string | number)[]): string {
  const borrowed = (gameFor(rules)?.numberWords ?? []).map((prefix) => `${prefix}.${path.at(-1)}`);
  const key = [`${rules}-editor.${path.join(".")}`, ...borrowed].find(hasMessage);
  return key ? t(key) : String(path.at(-1));
}
