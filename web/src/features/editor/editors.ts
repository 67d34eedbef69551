// The games that the workshop can edit, by a scenario's `rules`.
import type { GameEditor } from "../../game-api/editor";

export const editors: Record<string, () => Promise<GameEditor>> = {
  caricat: async () => (await import("../../games/caricat/editor")).gameEditor,
  aigles: async () => (await import("../../games/aigles/editor")).gameEditor,
};
