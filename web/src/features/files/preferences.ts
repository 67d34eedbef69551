// The choices that a browser remembers, in files.

import { type Language, languages, setLanguage } from "../../base/messages";
import { speeds } from "../../base/motion";
import { readStored, replaceStored } from "../../base/stored";
import { alike, asTable } from "../../client/scenarios/document";
import type { Preferences } from "../../game-api/game-module";
import { allGames } from "../../game-api/registry";
import type { Result } from "./report";

const among = (words: string[]) => (value: unknown) => words.some((word) => word === value);

/** Notifications are left out: each browser must ask for them itself. */
const COMMON: Preferences = {
  language: among(Object.keys(languages)),
  speed: among(Object.keys(speeds)),
  sound: (value) => typeof value === "boolean",
  name: (value) => typeof value === "string" && value.length <= 80,
  paper: among(["a4", "letter"]),
  "paper.drift": (value) => [asTable(value).x, asTable(value).y].every(Number.isFinite),
};

const known = () =>
  Object.entries<Preferences[string]>(Object.assign({}, COMMON, ...allGames().map((game) => game.preferences)));

/** Those that the user has set. */
export function chosenPreferences(): Record<string, unknown> {
  const all = known().map(([name]) => [name, readStored(name, null)]);
  return Object.fromEntries(all.filter(([, value]) => value !== null));
}

/** One that has been set here stays as it is. */
export async function restorePreferences(contents: unknown): Promise<Result> {
  const [file, here] = [asTable(contents), chosenPreferences()];
  const offered = known().flatMap(([name, accepts]) => (accepts(file[name]) ? name : []));
  const unset = offered.filter((name) => !(name in here));
  for (const name of unset) replaceStored(name, file[name]);
  if (unset.includes("language")) await setLanguage(file.language as Language);
  if (offered.some((name) => name in here && !alike(here[name], file[name]))) return { outcome: "own-preferences" };
  return { outcome: unset.length > 0 ? "added" : "same" };
}
