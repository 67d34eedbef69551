// The editor of Caricat's scenarios.
import "./editor.css";
import { t } from "../../../base/messages";
import type { Table } from "../../../client/scenarios/document";
import type { Bench } from "../../../features/editor/editor-context";
import { newText } from "../../../features/editor/texts";
import type { Editing, GameEditor } from "../../../game-api/editor";
import { hexGround, hexName } from "../../../map";
import { without } from "./army";
import { Field } from "./editor-state";
import { groundTools } from "./ground-tools";
import { Inspector, SideFields } from "./inspector";
import { Forces } from "./lists";
import { MapPanel } from "./map-panel";
import { BLANK, hexMapOf, LONGEST_SIDE, withLayer } from "./map-table";
import { addCopy, placingTools, selectTool } from "./piece-tools";
import { Pieces } from "./pieces";
import { RulesPanel } from "./rules-panel";

function blank(columns: number, rows: number): Table {
  const middle = Math.ceil(rows / 2);
  const side = [
    { id: "blue", name: newText(t("workshop.side.blue")), base: hexName(1, middle) },
    { id: "white", name: newText(t("workshop.side.white")), base: hexName(columns, middle) },
  ];
  const terrain = Array.from({ length: rows }, () => BLANK.terrain.repeat(columns));
  return withLayer({ format: 1, rules: "caricat", turns: 8, side }, "terrain", terrain);
}

function open(bench: Bench): Editing {
  const field = new Field(bench);
  return {
    tools: [selectTool(field), ...groundTools(field), ...placingTools(field)],
    Pieces: () => <Pieces field={field} />,
    Inspector: ({ path }) => <Inspector field={field} path={path} />,
    Forces: () => <Forces field={field} />,
    Map: () => <MapPanel field={field} />,
    Rules: RulesPanel,
    SideFields: ({ path }) => <SideFields field={field} path={path} />,
    locate: (what) => field.locate(what),
    // The rest of a side is in the battle's panel.
    selectable: (path) => (path[0] === "side" && path[2] !== "base" ? null : field.owner(path)),
    remove: (path) => path[0] !== "side" && bench.draft.change((document) => without(document, path)),
    paste: (list, item, at) => addCopy(field, list, item, at && field.hexAt(at)),
    step: (from, east, south) => field.step(from, east, south),
    describe: (point) => field.describe(point),
  };
}

export const editor: GameEditor = {
  size: [
    { name: "workshop-hex.columns", least: 2, most: LONGEST_SIDE, usual: 18 },
    { name: "workshop-hex.rows", least: 2, most: LONGEST_SIDE, usual: 12 },
  ],
  blank,
  groundKey: "map",
  ground: (map) => hexGround(hexMapOf(map)),
  references: ["side", "leader", "holder"],
  open,
};
