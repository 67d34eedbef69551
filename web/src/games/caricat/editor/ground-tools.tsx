// The tools that paint hexes and draw lines.
import { signal } from "@preact/signals";
import { keyName } from "../../../base/keyboard";
import { t } from "../../../base/messages";
import { Glyph, glyphs } from "../../../features/editor/controls";
import { byDigit, Picker } from "../../../features/editor/tool-settings";
import type { Drag, Tool } from "../../../game-api/editor";
import { type Hex, hexesToward, hexesWithin, type Point } from "../../../map";
import { trailTo, withHexesMoved, withLine } from "./chains";
import type { Field } from "./editor-state";
import {
  BLANK,
  type Layer,
  LINES,
  type LineKey,
  letterAt,
  painted,
  patchAround,
  TERRAINS,
  type Terrain,
} from "./map-table";

const BRUSHES = ["0", "1", "2", "fill"] as const;
const BRUSH_GLYPHS = {
  0: "M12 10a2 2 0 100 4 2 2 0 000-4z",
  1: "M12 6.5a5.5 5.5 0 100 11 5.5 5.5 0 000-11z",
  2: "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19z",
  fill: "M8 3l9 9-7 7-7-7 7-7M3 12h14M20 15c2 3 1.5 5 0 5s-2-2 0-5z",
};
const LEVELS = [..."0123456789"];
const KINDS = Object.keys(TERRAINS) as Terrain[];

/** By its radius. It is shared by the tools that paint. */
const brush = signal<(typeof BRUSHES)[number]>("0");

function BrushPicker() {
  return (
    <Picker
      legend={t("workshop-hex.brush")}
      setting={brush}
      choices={BRUSHES}
      label={(size) => (
        <>
          <Glyph path={BRUSH_GLYPHS[size]} size={17} />
          <span class={size === "fill" ? "" : "unseen"}>{t(`workshop-hex.brush.${size}`)}</span>
        </>
      )}
    />
  );
}

/** What the tool in hand would change at a hex. */
export function hexesUnder(field: Field, hex: Hex): Hex[] {
  const [tool, map] = [field.bench.tool.value?.id, field.map.value];
  if (tool !== "terrain" && tool !== "height") return [hex];
  return brush.value === "fill" ? patchAround(map, tool, hex) : hexesWithin(hex, Number(brush.value), map);
}

/** Visits every hex on the hand's way, however fast it goes. */
function sweep(field: Field, from: Point, visit: (hexes: Hex[]) => void): Drag | undefined {
  let last = field.hexAt(from);
  if (!last) return;
  visit([last]);
  return {
    move: (point) => {
      const hex = field.hexAt(point);
      if (hex && hex !== last) visit(last ? hexesToward(last, hex, field.map.peek()) : [hex]);
      last = hex;
    },
  };
}

/** `letterFor` gets a hex's letter from before the stroke, so that going over it twice does no more than once. */
function paint(field: Field, layer: Layer, from: Point, letterFor: (old: string) => string): Drag | undefined {
  const before = field.map.peek();
  const drag = sweep(field, from, (way) => {
    const hexes = way.flatMap((hex) => hexesUnder(field, hex));
    const letters = new Map(hexes.map((hex) => [hex, letterFor(letterAt(before, layer, hex))]));
    field.bench.draft.change((document) => painted(document, field.map.peek(), layer, letters));
  });
  return drag && brush.peek() === "fill" ? {} : drag;
}

function terrainTool(field: Field): Tool {
  const kind = signal<Terrain>("woods");
  return {
    id: "terrain",
    name: "workshop-hex.terrain",
    icon: glyphs.terrain,
    key: "t",
    Options: () => (
      <>
        <Picker
          legend={t("workshop-hex.terrain")}
          setting={kind}
          choices={KINDS}
          label={(one) => (
            <span class="ws-terrain">
              <i class={`ws-swatch ${one}`} /> <span>{t(`caricat.terrain.${one}`)}</span>
            </span>
          )}
        />
        <BrushPicker />
      </>
    ),
    keyDown: byDigit(kind, KINDS),
    press: (point, { shiftKey }) =>
      paint(field, "terrain", point, () => (shiftKey ? BLANK.terrain : TERRAINS[kind.peek()])),
  };
}

function heightTool(field: Field): Tool {
  const level = signal("raise");
  const letterFor = (old: string, reversed: boolean): string => {
    if (LEVELS.includes(level.peek())) return reversed ? BLANK.height : level.peek();
    return LEVELS[(Number(old) || 0) + ((level.peek() === "raise") !== reversed ? 1 : -1)] ?? old;
  };
  return {
    id: "height",
    name: "workshop-hex.height",
    icon: glyphs.height,
    key: "h",
    Options: () => (
      <>
        <Picker
          legend={t("workshop-hex.height")}
          setting={level}
          choices={["raise", "lower", ...LEVELS]}
          label={(one) => (LEVELS.includes(one) ? one : t(`workshop-hex.height.${one}`))}
        />
        <BrushPicker />
      </>
    ),
    keyDown: byDigit(level, LEVELS, 0),
    press: (point, { shiftKey }) => paint(field, "height", point, (old) => letterFor(old, shiftKey)),
  };
}

const erase = (field: Field, keys: readonly LineKey[], from: Point): Drag | undefined =>
  sweep(field, from, (way) =>
    field.bench.draft.change((document) =>
      keys.reduce(
        (result, key) => withHexesMoved(result, key, field.map.peek(), (hex) => (way.includes(hex) ? null : hex)),
        document,
      ),
    ),
  );

/** A drag draws freehand. A click carries a straight line on from the last, and a second click there ends it. */
function draw(field: Field, key: LineKey, from: Point): Drag | undefined {
  const { anchor, bench } = field;
  const [start, grid, before] = [field.hexAt(from), field.map.peek(), bench.draft.document.peek()];
  if (!start) return;
  let trail = [start];
  return {
    move: (point) => {
      const hex = field.hexAt(point);
      if (!hex || hex === trail.at(-1)) return;
      trail = trailTo(trail, hex, grid);
      anchor.value = null;
      bench.draft.change(() => withLine(before, key, trail));
    },
    end: () => {
      const last = anchor.peek();
      if (trail.length > 1) return;
      if (last) bench.draft.change(() => withLine(before, key, [last, ...hexesToward(last, start, grid)]));
      anchor.value = last === start ? null : start;
    },
  };
}

const lineLabel = (key: LineKey | "all") => (
  <>
    {key !== "all" && <i class={`ws-swatch line ${key}`} />} {t(`workshop-hex.line.${key}`)}
  </>
);

function lineTool(field: Field, tool: Pick<Tool, "id" | "icon" | "key">, keys: [LineKey, LineKey]): Tool {
  const kind = signal(keys[0]);
  const name = `workshop-hex.${tool.id}`;
  const leave = (): void => {
    field.anchor.value = null;
  };
  kind.subscribe(leave);
  return {
    ...tool,
    name,
    Options: () => <Picker legend={t(name)} setting={kind} choices={keys} label={lineLabel} />,
    press: (point, { shiftKey }) => (shiftKey ? erase(field, [kind.peek()], point) : draw(field, kind.peek(), point)),
    keyDown: (event) => {
      const drawing = field.anchor.peek() !== null;
      // After an undo the line no longer ends there.
      if (event.key === "Escape" || keyName(event) === "z") leave();
      return (drawing && event.key === "Escape") || byDigit(kind, keys)(event);
    },
    leave,
  };
}

function eraser(field: Field): Tool {
  const choices = ["all", ...LINES] as const;
  const kind = signal<LineKey | "all">("all");
  return {
    id: "erase",
    name: "workshop-hex.erase",
    icon: glyphs.erase,
    key: "e",
    Options: () => <Picker legend={t("workshop-hex.erase")} setting={kind} choices={choices} label={lineLabel} />,
    keyDown: byDigit(kind, choices),
    press: (point) =>
      erase(
        field,
        LINES.filter((key) => [key, "all"].includes(kind.peek())),
        point,
      ),
  };
}

export const groundTools = (field: Field): Tool[] => [
  terrainTool(field),
  heightTool(field),
  lineTool(field, { id: "road", icon: glyphs.road, key: "r" }, ["roads", "railways"]),
  lineTool(field, { id: "water", icon: glyphs.water, key: "w" }, ["streams", "rivers"]),
  eraser(field),
];
