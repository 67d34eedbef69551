import { local } from "../../base/messages";
import type { GameModule } from "../../game-api/game-module";
import type { Scenario } from "./protocol";
import { UmpireEntrance } from "./umpire/entrance";

export const aigles: GameModule<Scenario> = {
  id: "aigles",
  ruleLetter: "A",
  screen: async () => (await import("./play/screen")).Screen,
  thumbnail: async () => (await import("./board/thumbnail")).BattleThumbnail,
  replay: async () => (await import("./replay/replay-adapter")).replayAdapter,
  armies: async () => (await import("./board/armies")).armiesOf,
  lesson: { scenario: "drill", opponent: "lieutenant", sequel: "rivalta" },
  ownPages: [
    { rules: "umpire", page: async () => (await import("./umpire/page")).UmpirePage, Entrance: UmpireEntrance },
  ],
  preferences: {
    "umpire.measure": (value) => value === "paces" || value === "cm" || value === "inches",
    "umpire.pace": (value) => typeof value === "number" && value > 0,
  },
  options: () => [
    { key: "reaction", rule: "A5.2", choices: ["charged", "all"] },
    { key: "rider_ratio", rule: "A9.4", choices: ["as-written", "inverted"] },
  ],
  keepsSecrets: () => true,
  pieceName: ({ units, officers, brigades }, id) => {
    const piece = [...units, ...officers, ...brigades].find((one) => one.id === id);
    return piece && local(piece.name);
  },
  terrainName: ({ terrain }, id) => local(terrain.find((one) => one.id === id)?.name ?? {}),
  objectiveName: ({ objectives }, id) => local(objectives.find((one) => one.id === id)?.name ?? {}),

  numbers: "tables",
  numberWords: [
    "aigles-editor.term",
    "aigles-editor.ground",
    "umpire.arm",
    "aigles.formation",
    "aigles.cohesion",
    "aigles.status",
    "aigles-editor",
  ],
  editor: async () => (await import("./editor")).gameEditor,
  print: async () => (await import("./print")).printAdapter,
  lab: async () => (await import("./lab")).labAdapter,
};
