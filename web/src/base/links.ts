// The address of every page; app/routes.tsx reads them. Secrets go in the fragment, which a browser sends to no server.

const fragment = (...steps: (string | undefined)[]): string => `#/${steps.filter(Boolean).join("/")}`;

export const linkTo = {
  start: () => fragment(),
  /** The start page, with this battle chosen. */
  play: (scenario: string) => fragment("play", scenario),
  game: (game: string) => fragment("game", game),
  watch: (game: string) => fragment("watch", game),
  join: (game: string, invitation: string) => fragment("join", game, invitation),
  seat: (game: string, tokens: string[]) => fragment("seat", game, ...tokens),
  replay: (game: string) => fragment("replay", game),
  ownPage: (rules: string, game: string) => fragment(rules, game),
  workshop: (scenario?: string, token?: string) => fragment("workshop", scenario, token),
  /** With "run", a test starts at once. */
  lab: (scenario: string, then?: "run") => fragment("lab", scenario, then),
  print: (scenario: string) => fragment("print", scenario),
};

/** A link as it is given to somebody else. */
export const fullAddress = (link: string): string => `${location.origin}${location.pathname}${link}`;

/** Such a name leads each computer to itself. */
export const isLoopback = (hostname: string): boolean =>
  /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
