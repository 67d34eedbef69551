import { local } from "../../base/messages";
import type { GameModule } from "../../game-api/game-module";
import type { Scenario } from "./protocol";

export const caricat: GameModule<Scenario> = {
  id: "caricat",
  ruleLetter: "C",
  screen: async () => (await import("./play/screen")).Screen,
  thumbnail: async () => (await import("./board/thumbnail")).BattleThumbnail,
  replay: async () => (await import("./replay/replay-adapter")).replayAdapter,
  armies: async () => (await import("./board/armies")).armiesOf,
  lesson: { scenario: "first-battle", opponent: "passive", sequel: "pastrengo" },
  preferences: { "caricat.unprompted": (value) => typeof value === "boolean" },
  options: ({ has, battle_rules }) => [
    ...(has.battle_rules ? [{ key: "battle_rules", rule: "C15", help: local(battle_rules) }] : []),
    ...(has.arrival_rolls ? [{ key: "arrival_rolls", rule: "C15" }] : []),
    { key: "lines_of_communication", rule: "C15" },
    { key: "variable_end", rule: "C15" },
    { key: "hidden_orders", rule: "C15" },
    { key: "fire", rule: "C8.1", choices: ["total", "each-die"] },
    { key: "cavalry_roll", rule: "C5.2", choices: ["d10", "2d6"] },
  ],
  keepsSecrets: ({ options }) => options.hidden_orders,
  pieceName: ({ units, leaders }, id) => {
    const piece = [...units, ...leaders].find((one) => one.id === id);
    return piece && local(piece.name);
  },
  terrainName: ({ terrain }, id) => local(Object.values(terrain).find(({ name }) => name === id)?.title ?? {}),
  objectiveName: ({ objectives, terms }, id) => {
    const objective = objectives.find(({ hex }, index) => hex === id || terms?.objectives[index]?.id === id);
    return objective && (local(objective.name) || objective.hex);
  },

  numbers: "house",
  numberWords: ["caricat-editor", "caricat.terrain", "caricat-editor.chart"],
  editor: async () => (await import("./editor")).gameEditor,
  print: async () => (await import("./print")).printAdapter,
  lab: async () => (await import("./lab")).labAdapter,
};
