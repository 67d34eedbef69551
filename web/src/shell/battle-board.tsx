import { local, t } from "../base/messages";
import { Board, type BoardProps } from "../map";
import type { About } from "../protocol";
import { battleName } from "./top-bar";

type BattleBoardProps = Omit<BoardProps, "title" | "date" | "words" | "translate"> & { about: About };

/** The board, in the reader's language. */
export function BattleBoard({ about, ...board }: BattleBoardProps) {
  return (
    <Board
      {...board}
      title={battleName(about)}
      date={local(about.date)}
      translate={(text) => local(text)}
      words={{
        map: t("shell.map"),
        zoomIn: t("shell.map.zoom-in"),
        zoomOut: t("shell.map.zoom-out"),
        fit: t("shell.map.fit"),
        north: t("shell.map.north"),
        distance: (amount, unit) => t("shell.map.distance", { amount, unit }),
      }}
    />
  );
}
