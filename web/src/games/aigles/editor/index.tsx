// The editor for Aigles: a table with no grid.
import "./editor.css";
import { t } from "../../../base/messages";
import { getIn } from "../../../client/scenarios/document";
import type { Bench } from "../../../features/editor/editor-context";
import { newText } from "../../../features/editor/texts";
import type { Editing, GameEditor } from "../../../game-api/editor";
import { tableGround } from "../../../map";
import { pointOf } from "../board/shape";
import { tableOf } from "./drawn-pieces";
import { Desk } from "./editor-state";
import { groundAt, pieceAt } from "./handles";
import { Inspector } from "./inspector";
import { Forces, Ground } from "./lists";
import { holdOf, ontoTable } from "./moves";
import { pathOf, pointIn, refAt, SIDE_LENGTH } from "./parts";
import { Pieces } from "./pieces";
import { Rules } from "./rules-panel";
import { toolsOf } from "./tools";

/** In paces, for each press of an arrow key. */
const STEP = 20;

function open(bench: Bench): Editing {
  const desk = new Desk(bench);
  return {
    tools: toolsOf(desk),
    Pieces: () => <Pieces desk={desk} />,
    Inspector: () => <Inspector desk={desk} />,
    Forces: () => <Forces desk={desk} />,
    Map: () => <Ground desk={desk} />,
    Rules: () => <Rules desk={desk} />,
    locate({ path, at }) {
      const [document, ref] = [desk.document.value, refAt(path)];
      const point = ref ? (pointIn(getIn(document, path)) ?? holdOf(document, ref)) : at && pointOf(at);
      return point ? ontoTable(document, point) : null;
    },
    selectable(path) {
      const ref = refAt(path);
      return ref && pathOf(ref);
    },
    remove: (path) => desk.remove(path),
    paste: (list, item, at) => desk.paste(list, item, at),
    step: ({ x, y }, east, south) => ontoTable(desk.document.peek(), { x: x + east * STEP, y: y + south * STEP }),
    describe(point) {
      const { x, y } = ontoTable(desk.document.value, point);
      const names = [pieceAt(desk, point, 4), groundAt(desk, point, 0)].flatMap((ref) => (ref ? desk.nameOf(ref) : []));
      return [`${x}, ${y}`, ...names].join(" · ");
    },
  };
}

export const editor: GameEditor = {
  size: [
    { name: "workshop-table.size.width", ...SIDE_LENGTH, usual: 1500 },
    { name: "workshop-table.size.depth", ...SIDE_LENGTH, usual: 1000 },
  ],
  blank: (width, depth) => ({
    format: 1,
    rules: "aigles",
    turns: 12,
    table: { width, depth },
    side: ["blue", "white"].map((id) => ({ id, name: newText(t(`workshop.side.${id}`)) })),
  }),
  groundKey: "table",
  ground: (table) => tableGround(tableOf({ table })),
  references: ["side", "holder", "brigade", "brigades", "friend"],
  open,
};
