// The steps of each lesson that have been read.
import { stored } from "../base/stored";

const GAMES_REMEMBERED = 8;

/** The latest lessons first. */
const progress = stored<{ game: string; read: string[] }[]>("lessons", []);

export const readIn = (game: string): string[] => progress.value.find((one) => one.game === game)?.read ?? [];

export function setRead(game: string, read: string[]): void {
  progress.value = [{ game, read }, ...progress.value.filter((one) => one.game !== game)].slice(0, GAMES_REMEMBERED);
}

/** For a lesson that comes from a file. It takes no other's place. */
export function bringRead(game: string, read: string[]): void {
  progress.value = [...progress.value, { game, read }];
}
