import type { Game } from "../../app/games";
import { local } from "../../base/messages";
import type { Scenario } from "./protocol";

export const aigles: Game<Scenario> = {
  ruleLetter: "A",
  numbers: "tables",
  screen: async () => (await import("./play/screen")).Screen,
  thumbnail: async () => (await import("./board/thumbnail")).BattleThumbnail,
  projector: async () => (await import("./replay/replay-adapter")).projector,
  lesson: { scenario: "drill", opponent: "lieutenant", sequel: "rivalta" },
  options: () => [
    { key: "reaction", rule: "A5.2", choices: ["charged", "all"] },
    { key: "rider_ratio", rule: "A9.4", choices: ["as-written", "inverted"] },
  ],
  keepsSecrets: () => true,
  pieceName: ({ units, officers, brigades }, id) => {
    const piece = [...units, ...officers, ...brigades].find((one) => one.id === id);
    return piece && local(piece.name);
  },
};
