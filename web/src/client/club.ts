// This browser's membership of the server's club.
import { backedUpList } from "./backed-up-list";
import { request } from "./routes";
import { savedGame } from "./saved-games";

const memberships = backedUpList<{ key: string; kept: number }>("club", "kept", ({ key }) => key);

export const memberKey = (): string | undefined => memberships.all.value[0]?.key;

/** Any earlier key stays behind it, and is used again if this one is forgotten. */
export const keepMemberKey = (key: string): void => memberships.put({ key, kept: Date.now() });

export const forgetMemberKey = memberships.forget;

const tokenIn = (game: string): string | undefined => Object.values(savedGame(game)?.tokens ?? {})[0];

export const showAtClub = (game: string, shown: boolean) =>
  request(`club/games/${game}`, memberKey(), { token: tokenIn(game), shown });

export const postChallenge = (game: string, invitation: string, note: string) =>
  request(`club/challenges/${game}`, memberKey(), { token: tokenIn(game), invitation, note });
