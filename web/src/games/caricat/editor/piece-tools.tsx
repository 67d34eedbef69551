// The tools that select, move and place pieces and names.
import { signal } from "@preact/signals";
import { clamp } from "../../../base/geometry";
import { icons } from "../../../base/icon";
import { t } from "../../../base/messages";
import {
  asTable,
  freshName,
  type Path,
  samePath,
  type Table,
  withoutComments,
} from "../../../client/scenarios/document";
import { glyphs } from "../../../features/editor/controls";
import { newText } from "../../../features/editor/texts";
import { byDigit, Picker } from "../../../features/editor/tool-settings";
import type { Drag, Held, Tool } from "../../../game-api/editor";
import { HEX_RADIUS, type Hex, hexCentre, type Point } from "../../../map";
import { Flag, sideName } from "../../../shell/flag";
import { KINDS, type Kind, withCopy, withLeader, withUnit } from "./army";
import type { Field } from "./editor-state";
import { asHex } from "./map-table";

const LABELS = ["map", "label"];
const SIDES = ["0", "1"];
/** In hex radii. A name dragged further from its hex than this belongs to the hex beneath it. */
const TETHER = 4;

/** Adds a copy in a hex, or else beside the original. */
export function addCopy(field: Field, list: Path, item: Table, at: Hex | null): Path | null {
  const { draft } = field.bench;
  if (list[0] === "side") return null;
  const hex = at ?? field.roomNear(asHex(item.hex, field.map.peek()) ?? "0101", list);
  if (list[0] !== "unit" && list[0] !== "leader") return draft.append(list, { ...item, hex });
  draft.change((document) => withCopy(document, String(list[0]), item, hex));
  return field.items(list).at(-1) ?? null;
}

function putLabel(field: Field, path: Path, at: Point): void {
  const offsetFrom = (hex: Hex): number[] =>
    (["x", "y"] as const).map((axis) => Math.round(((at[axis] - hexCentre(hex)[axis]) / HEX_RADIUS) * 10) / 10 || 0);
  const own = field.hexOf(path);
  const hex = own && Math.hypot(...offsetFrom(own)) <= TETHER ? own : (field.hexAt(at) ?? own);
  if (!hex) return;
  const offset = offsetFrom(hex).map((length) => clamp(length, -20, 20));
  field.bench.draft.set([...path, "hex"], hex);
  field.bench.draft.set([...path, "offset"], offset.some(Boolean) ? offset : undefined);
}

/** Selects what is pressed, and drags it, or with Alt a copy. Clicking again goes on to the next thing in the hex. */
function grab(field: Field, from: Point, { altKey }: Held, only?: string): Drag | undefined {
  const { bench } = field;
  const things = field.thingsAt(from).filter(({ path }) => !only || path[0] === only);
  const selected = things.findIndex(({ path }) => samePath(path, bench.draft.selection.peek()));
  const keeps = selected === 0 || (selected > 0 && !things[0]?.exact);
  const pressed = things[keeps ? selected : 0]?.path;
  if (!pressed) return;
  bench.select(pressed);
  const middle = pressed[0] === "map" && field.labelPoint(pressed);
  const original = withoutComments(asTable(bench.draft.get(pressed)));
  let dragged: Path | null = altKey ? null : pressed;
  return {
    move: (to) => {
      dragged ??= addCopy(field, pressed.slice(0, -1), original, field.hexOf(pressed)) ?? pressed;
      if (dragged !== pressed) bench.select(dragged);
      const hex = field.hexAt(to);
      if (middle) putLabel(field, dragged, { x: middle.x + to.x - from.x, y: middle.y + to.y - from.y });
      else if (hex) bench.draft.set(field.hexKey(dragged), hex);
    },
    end: (_, moved) => {
      if (!moved && keeps) bench.select(things[(selected + 1) % things.length]?.path ?? null);
    },
  };
}

export const selectTool = (field: Field): Tool => ({
  id: "select",
  name: "workshop-hex.select",
  icon: glyphs.select,
  key: "v",
  press: (point, held) => grab(field, point, held),
  tap: () => field.bench.select(null),
});

/** Until the designer names them, new pieces go by their arm in his language, and not by their ids. */
function christen({ bench: { draft } }: Field, paths: Path[]): void {
  for (const path of paths) {
    const what = path[0] === "leader" ? "leader" : `kind.${draft.get([...path, "kind"])}`;
    draft.set([...path, "name"], newText(freshName(draft.document.peek(), t(`workshop-hex.${what}`))));
  }
}

/** A click on empty ground adds to the list, and a press on one of its own kind moves that. */
function placing(field: Field, list: Path, add: (hex: Hex, point: Point) => void): Pick<Tool, "press" | "tap"> {
  return {
    press: (point, held) => grab(field, point, held, String(list[0])),
    tap: (point) => {
      const hex = field.hexAt(point);
      if (!hex) return;
      const leaders = field.items(["leader"]).length;
      field.bench.draft.together(() => {
        add(hex, point);
        if (list[0] === "unit") christen(field, field.items(list).slice(-1));
        christen(field, field.items(["leader"]).slice(leaders));
      });
      field.bench.select(field.items(list).at(-1) ?? null);
    },
  };
}

function nameTool(field: Field): Tool {
  return {
    id: "name",
    name: "workshop-hex.name",
    icon: glyphs.label,
    key: "n",
    ...placing(field, LABELS, (hex, point) => {
      putLabel(field, field.bench.draft.append(LABELS, { text: newText(t("workshop-hex.name.new")), hex }), point);
      // A name is placed in order to be typed.
      requestAnimationFrame(() => {
        const input = document.querySelector<HTMLInputElement>(".ws-forms input");
        input?.focus();
        input?.select();
      });
    }),
  };
}

export function placingTools(field: Field): Tool[] {
  const { bench } = field;
  const { draft, about } = bench;
  const side = signal("0");
  const kind = signal<Kind>("infantry");
  const sideId = (index = side.peek()): string => about.value.sides[Number(index)]?.id ?? "";
  const SidePicker = () => (
    <Picker
      legend={t("workshop-hex.side")}
      setting={side}
      choices={SIDES}
      label={(index) => (
        <>
          <span class="row" aria-hidden="true">
            <Flag about={about.value} side={sideId(index)} />
          </span>
          {sideName(about.value, sideId(index))}
        </>
      )}
    />
  );
  const sided = { Options: SidePicker, keyDown: byDigit(side, SIDES) };
  const unit: Tool = {
    id: "unit",
    name: "workshop-hex.unit",
    icon: glyphs.unit,
    key: "u",
    ...sided,
    Options: () => (
      <>
        <SidePicker />
        <Picker
          legend={t("workshop-hex.kind")}
          setting={kind}
          choices={KINDS}
          label={(one) => t(`workshop-hex.kind.${one}`)}
        />
      </>
    ),
    ...placing(field, ["unit"], (hex) => {
      const path = draft.selection.peek();
      draft.change((document) => withUnit(document, sideId(), kind.peek(), hex, asTable(path && draft.get(path))));
    }),
  };
  const leader: Tool = {
    id: "leader",
    name: "workshop-hex.leader",
    icon: glyphs.leader,
    key: "l",
    ...sided,
    ...placing(field, ["leader"], (hex) => draft.change((document) => withLeader(document, sideId(), hex))),
  };
  const objective: Tool = {
    id: "objective",
    name: "workshop-hex.objective",
    icon: glyphs.objective,
    key: "o",
    ...placing(field, ["objective"], (hex) => draft.append(["objective"], { hex, points: 5 })),
  };
  const base: Tool = {
    id: "base",
    name: "workshop-hex.base",
    icon: icons.flag,
    key: "b",
    ...sided,
    press: (point, held) => grab(field, point, held, "side"),
    tap: (point) => {
      const [hex, path] = [field.hexAt(point), ["side", Number(side.peek())]];
      if (!hex || !draft.get(path)) return;
      draft.set(field.hexKey(path), hex);
      bench.select(path);
    },
  };
  return [nameTool(field), unit, leader, objective, base];
}
