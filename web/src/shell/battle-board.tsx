import { local } from "../base/messages";
import { Board, type BoardProps } from "../map";
import type { About } from "../protocol";
import { battleName } from "./top-bar";

type BattleBoardProps = Omit<BoardProps, "title" | "date"> & { about: About };

/** The board, with the battle's name and date on its title plate. */
export function BattleBoard({ about, ...board }: BattleBoardProps) {
  return <Board {...board} title={battleName(about)} date={local(about.date)} />;
}
