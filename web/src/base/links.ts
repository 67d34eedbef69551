// The address of every page; app/routes.tsx reads them. Secrets go in the fragment, which a browser sends to no server.

const fragment = (...steps: (string | undefined)[]): string => `#/${steps.filter(Boolean).join("/")}`;

export const linkTo = {
  start: () => fragment(),
  /** The start page, with this battle chosen. */
  play: (scenario: string) => fragment("play", scenario),
  quick: (battle?: string) => fragment("quick", battle),
  game: (game: string) => fragment("game", game),
  watch: (game: string) => fragment("watch", game),
  /** With "club", taking a seat also agrees to show the game on the club page. */
  join: (game: string, invitation: string, from?: "club") => fragment("join", game, invitation, from),
  projector: (game: string) => fragment("screen", game),
  teams: (scenario: string) => fragment("teams", scenario),
  /** With a member's key, for his other devices. */
  club: (key?: string) => fragment("club", key),
  seat: (game: string, tokens: string[]) => fragment("seat", game, ...tokens),
  replay: (game: string) => fragment("replay", game),
  ownPage: (rules: string, game: string) => fragment(rules, game),
  /** With "copy" for a token, it opens a new copy of any scenario. */
  workshop: (scenario?: string, token?: string) => fragment("workshop", scenario, token),
  /** With "run", a test starts at once. */
  lab: (scenario: string, then?: "run") => fragment("lab", scenario, then),
  print: (scenario: string) => fragment("print", scenario),
};

/** Such a name leads each computer to itself. */
export const isLoopback = (hostname: string): boolean =>
  /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);

/** Such a name means something only on one network. The endings are those that the server's guard takes for private. */
export const isHomeNetwork = (hostname: string): boolean =>
  /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/.test(
    hostname,
  ) ||
  /^\[f[cde][\da-f]{2}:/.test(hostname) ||
  /^([^.[]+|.+\.(local|lan|home|home\.arpa|internal))\.?$/.test(hostname);
