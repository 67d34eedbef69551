// The table's tools, their settings and their keys.

import { Choice } from "../../../base/choice";
import { keyName } from "../../../base/keyboard";
import { t } from "../../../base/messages";
import { glyphs } from "../../../features/editor/controls";
import type { Tool } from "../../../game-api/editor";
import type { Point } from "../../../map";
import { Flag, sideName } from "../../../shell/flag";
import { pressToAdjust, pressToSelect, slop } from "./dragging";
import type { Desk } from "./editor-state";
import { groundAt } from "./handles";
import { ontoTable } from "./moves";
import { newLabel, newObjective, newOfficer, newUnit } from "./new-parts";
import { AREAS, ARMS, type Entry, isOutline, type Kind, LINES, partOf, partsOf, pointsIn } from "./parts";
import { canFinish, dropSketch, finishSketch, pressToSketch } from "./sketching";

const SEVERAL = "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M9 10h6M9 14h6";
/** In degrees. */
export const TURN = 15;

function SideChoice({ desk }: { desk: Desk }) {
  const about = desk.bench.about.value;
  const idOf = (index: string) => about.sides[Number(index)]?.id ?? null;
  return (
    <Choice
      legend={t("workshop-table.side")}
      value={String(desk.side.value)}
      choices={["0", "1"]}
      label={(index) => (
        <>
          <span aria-hidden="true">
            <Flag about={about} side={idOf(index)} width={16} />
          </span>{" "}
          {sideName(about, idOf(index))}
        </>
      )}
      onChange={(index) => {
        desk.side.value = Number(index);
      }}
    />
  );
}

function UnitOptions({ desk }: { desk: Desk }) {
  return (
    <>
      <SideChoice desk={desk} />
      <Choice
        legend={t("workshop-table.arm")}
        value={desk.arm.value}
        choices={ARMS}
        label={(arm) => t(`umpire.arm.${arm}`)}
        onChange={(arm) => {
          desk.arm.value = arm;
        }}
      />
    </>
  );
}

function SketchOptions({ desk, list }: { desk: Desk; list: "area" | "line" }) {
  const setting: { value: string } = desk[list];
  return (
    <>
      <Choice
        legend={t("workshop-table.kind")}
        value={setting.value}
        choices={list === "area" ? AREAS : LINES}
        label={(kind) => (
          <>
            <i class={`wt-swatch ${kind}`} /> {t(`workshop-table.ground.${kind}`)}
          </>
        )}
        onChange={(kind) => {
          setting.value = kind;
        }}
      />
      {desk.sketch.value.length > 0 && (
        <div class="wt-finish">
          <button type="button" class="button primary" disabled={!canFinish(desk)} onClick={() => finishSketch(desk)}>
            {t("workshop-table.sketch.finish")}
          </button>
          <button type="button" class="button" onClick={() => unsketch(desk)}>
            {t("workshop-table.sketch.back")}
          </button>
        </div>
      )}
    </>
  );
}

function unsketch({ sketch }: Desk): void {
  sketch.value = sketch.peek().slice(0, -1);
}

function sketchKey(desk: Desk, key: string): (() => void) | undefined {
  if (desk.sketch.peek().length === 0) return undefined;
  const back = () => unsketch(desk);
  return { f: () => finishSketch(desk), escape: () => dropSketch(desk), backspace: back, delete: back, "^z": back }[
    key
  ];
}

function selectionKey(desk: Desk, key: string, way: number): (() => void) | undefined {
  const [only, point] = [desk.only.peek(), desk.point.peek()];
  if (key === "^a") return () => desk.select(partsOf(desk.document.peek(), "unit").map(([ref]) => ref));
  if (key === "r") return () => desk.turn(way * TURN);
  if (!only || !isOutline(only)) return undefined;
  if (point !== null && (key === "delete" || key === "backspace")) return () => desk.removePoint(point);
  if (point !== null && key === "escape") return () => desk.choosePoint(null);
  if (key !== "p") return undefined;
  return () => {
    const points = pointsIn(partOf(desk.document.peek(), only).points);
    const next = ((point ?? Math.min(-way, 0)) + way + points.length) % points.length;
    desk.choosePoint(next);
    // The keyboard's cursor comes too, so that Shift and an arrow drag the point.
    desk.bench.pointer.value = points[next] ?? null;
  };
}

function keyDown(desk: Desk, event: KeyboardEvent): boolean {
  const key = (event.ctrlKey || event.metaKey ? "^" : "") + keyName(event);
  if (key === "^c" || key === "^x") desk.copy();
  const act = sketchKey(desk, key) ?? selectionKey(desk, key, event.shiftKey ? -1 : 1);
  if (!act || event.altKey) return false;
  event.preventDefault();
  act();
  return true;
}

/** Its name is the first thing to give a new label, so the field waits with the stand-in selected. */
function nameLabel(desk: Desk): void {
  desk.bench.pick();
  requestAnimationFrame(() => {
    const field = document.querySelector<HTMLInputElement>('input[name^="table.label."][name$=".text"]');
    field?.focus();
    field?.select();
  });
}

export function toolsOf(desk: Desk): Tool[] {
  const tool = (id: string, key: string, icon: string, rest: Partial<Tool>): Tool => ({
    id,
    key,
    icon,
    name: `workshop-table.tool.${id}`,
    keyDown: (event) => keyDown(desk, event),
    ...rest,
  });
  const sketching = (list: "area" | "line"): Partial<Tool> => ({
    Options: () => <SketchOptions desk={desk} list={list} />,
    press: (at) => pressToSketch(desk, at),
    leave: () => finishSketch(desk),
  });
  const placing = (kind: Kind, make: (document: Entry, at: Point) => Entry): Partial<Tool> => ({
    press: (at, held) => pressToAdjust(desk, at, held, kind),
    tap: (at) => {
      const document = desk.document.peek();
      if (desk.add(kind, make(document, ontoTable(document, at))) && kind === "label") nameLabel(desk);
    },
  });
  return [
    tool("select", "v", glyphs.select, {
      press: (at, held) => pressToSelect(desk, at, held, held.shiftKey),
      tap: (at) => desk.select([groundAt(desk, at, slop())].flatMap((ref) => ref ?? [])),
    }),
    tool("several", "m", SEVERAL, { press: (at, held) => pressToSelect(desk, at, held, true) }),
    tool("area", "t", glyphs.terrain, sketching("area")),
    tool("line", "w", glyphs.road, sketching("line")),
    tool(
      "label",
      "n",
      glyphs.label,
      placing("label", (_, at) => newLabel(at)),
    ),
    tool("unit", "u", glyphs.unit, {
      ...placing("unit", (document, at) => newUnit(document, desk.sideId, desk.arm.peek(), at)),
      Options: () => <UnitOptions desk={desk} />,
    }),
    tool("officer", "l", glyphs.leader, {
      ...placing("officer", (document, at) => newOfficer(document, desk.sideId, at)),
      Options: () => <SideChoice desk={desk} />,
    }),
    tool("objective", "o", glyphs.objective, placing("objective", newObjective)),
  ];
}
