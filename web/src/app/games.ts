// The list of games: the one file outside their folders that names them.
import type { GameModule } from "../game-api/game-module";
import { aigles } from "../games/aigles/module";
import { caricat } from "../games/caricat/module";

export const games: GameModule[] = [caricat, aigles];
