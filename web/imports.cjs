// Who may import whom in the client. `./run lint` checks it with dependency-cruiser.

/** Lowest first. */
const FLOORS = ["base", "protocol", "client", "map", "game-api", "shell", "features", "games", "app"];

/** @param {string} name @param {object} from @param {object} to */
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

/** @param {string[]} folders */
const within = (folders) => `^web/src/(${folders.join("|")})/`;

/** @type {import("dependency-cruiser").IConfiguration} */
module.exports = {
  forbidden: [
    ...FLOORS.slice(0, -1).map((floor, level) =>
      forbid("upward", { path: within([floor]) }, { path: within(FLOORS.slice(level + 1)) }),
    ),
    forbid(
      "sideways",
      { path: "^web/src/(features|games)/([^/]+)/" },
      { path: "^web/src/$1/", pathNot: "^web/src/$1/$2/" },
    ),
    forbid("circle", {}, { circular: true }),
    forbid("on-no-floor", {}, { path: "^web/src/", pathNot: within(FLOORS) }),
  ],
  options: {
    includeOnly: "^web/src/",
    // Counts the imports of types too.
    tsPreCompilationDeps: true,
  },
};
