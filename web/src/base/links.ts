// The links to a game. Secrets go in the fragment, which a browser sends to no server.

export const linkTo = (path: string): string => `${location.origin}${location.pathname}#/${path}`;

export const invitationLink = (game: string, invitation: string): string => linkTo(`join/${game}/${invitation}`);
export const seatLink = (game: string, token: string): string => linkTo(`seat/${game}/${token}`);
export const spectatorLink = (game: string): string => linkTo(`watch/${game}`);

/** Such a name leads each computer to itself. */
export const isLoopback = (hostname: string): boolean =>
  /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
