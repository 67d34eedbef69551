// The games, as app/ hands them down before anything is drawn.
import type { GameModule, OwnPage } from "./game-module";

let modules: readonly GameModule[] = [];

export function provideGames(games: readonly GameModule[]): void {
  modules = games;
}

/** In the order in which they are offered. */
export const allGames = (): readonly GameModule[] => modules;

export const gameFor = (rules: string): GameModule | undefined => modules.find(({ id }) => id === rules);

export const ownPages = (): OwnPage[] => modules.flatMap((game) => game.ownPages ?? []);

export const ownPageFor = (rules: string): OwnPage | undefined => ownPages().find((page) => page.rules === rules);
