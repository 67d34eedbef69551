// What the hex editor draws on the map: the pieces as in play, and its own marks.
import { useMemo } from "preact/hooks";
import { t } from "../../../base/messages";
import { Pace } from "../../../base/motion";
import { asString, samePath } from "../../../client/scenarios/document";
import {
  allHexes,
  type Hex,
  hexCentre,
  hexesToward,
  hexesWithin,
  hexOutline,
  hexPath,
  linePath,
  translate,
} from "../../../map";
import { Flag } from "../../../shell/flag";
import { Stage } from "../board/animator";
import { HALF, Tag } from "../board/counters";
import { type Emphasis, Position } from "../board/position";
import { keyOf } from "./drawn-pieces";
import { BASE_OFFSET, type Field } from "./editor-state";
import { hexesUnder } from "./ground-tools";
import { letterAt } from "./map-table";

type Props = { field: Field };

/** The hexes that a click would change, and the line that it would draw. */
function Aim({ field }: Props) {
  const [hex, anchor] = [field.hover.value, field.anchor.value];
  const way = anchor && [anchor, ...(hex ? hexesToward(anchor, hex, field.map.value) : [])].map(hexCentre);
  return (
    <>
      {hex && <path class="ws-aim" d={hexOutline(hexesUnder(field, hex))} />}
      {way && <path class="ws-way" d={linePath(way)} />}
      {anchor && <circle class="ws-grip chosen" r={7} transform={translate(hexCentre(anchor))} />}
    </>
  );
}

function Heights({ field }: Props) {
  const map = field.map.value;
  return (
    <g class="ws-heights">
      {allHexes(map)
        .filter((hex) => letterAt(map, "height", hex) !== "0")
        .map((hex) => (
          <text key={hex} {...hexCentre(hex)} dy={8}>
            {letterAt(map, "height", hex)}
          </text>
        ))}
    </g>
  );
}

function Bases({ field }: Props) {
  const { about, draft } = field.bench;
  return (
    <>
      {field.items(["side"]).map((path) => {
        const hex = field.hexOf(path);
        if (!hex) return null;
        const { x, y } = hexCentre(hex);
        return (
          <g key={path.join()} class="objective" transform={translate({ x, y: y + BASE_OFFSET })}>
            <rect x={-26} y={-7} width={52} height={14} rx={7} />
            <Flag about={about.value} side={asString(draft.get([...path, "id"]))} width={13.5} x={-21} y={-4.5} />
            <text class="ws-base" x={8} y={3.2}>
              {t("workshop-hex.base")}
            </text>
          </g>
        );
      })}
    </>
  );
}

/** When the pieces in a hex arrive, and how many units share it. */
function Arrivals({ field }: Props) {
  const { units, leaders } = field.muster.value.roster.scenario;
  const hexes = new Set<Hex>([...units, ...leaders].flatMap(({ hex }) => hex || []));
  return (
    <>
      {[...hexes].map((hex) => {
        const turns = [...new Set([...units, ...leaders].flatMap((one) => (one.hex === hex ? one.arrives : [])))];
        const count = units.filter((unit) => unit.hex === hex).length;
        const late =
          turns.some((turn) => turn > 1) && t("caricat.turn", { turn: turns.sort((a, b) => a - b).join(", ") });
        const text = [late, count > 1 && `×${count}`].filter(Boolean).join(" ");
        return (
          text && (
            <g key={hex} transform={translate(hexCentre(hex))}>
              <Tag text={text} kind="ws-late" y={-HALF - 4} />
            </g>
          )
        );
      })}
    </>
  );
}

function NameGrips({ field }: Props) {
  const { tool, draft } = field.bench;
  return (
    <>
      {field.items(["map", "label"]).map((path) => {
        const [at, chosen] = [field.labelPoint(path), samePath(path, draft.selection.value)];
        if (!at || !(chosen || tool.value?.id === "name")) return null;
        return (
          <circle key={path.join()} class={chosen ? "ws-grip chosen" : "ws-grip"} cx={at.x} cy={at.y + 13} r={4} />
        );
      })}
    </>
  );
}

export function Pieces({ field }: Props) {
  const { draft, camera, tool } = field.bench;
  const { roster, view } = field.muster.value;
  const stage = useMemo(() => new Stage(roster, camera, new Pace()), [roster, camera]);
  const selection = draft.selection.value;
  const key = selection ? keyOf(selection) : "";
  const hex = selection && field.hexOf(selection);
  const leader = roster.leaders.get(roster.head(key));
  const emphasis = new Map<string, Emphasis>(leader ? roster.command(leader.id).map((id) => [id, "kin"]) : []);
  emphasis.set(key, "selected");
  // The ground shows through the pieces while it is being drawn.
  const faint = ["terrain", "height", "road", "water", "erase", "tracing"].includes(tool.value?.id ?? "");
  return (
    <g class="ws-hexes">
      <g opacity={faint ? 0.4 : 1}>
        <Position stage={stage} view={view} emphasis={emphasis}>
          {leader?.hex && (
            <path class="ws-radius" d={hexOutline(hexesWithin(leader.hex, leader.radius, field.grid.value))} />
          )}
          {hex && !roster.side(key) && <path class="ws-chosen" d={hexPath(hex, 40)} />}
        </Position>
        <Bases field={field} />
        <Arrivals field={field} />
      </g>
      {tool.value?.id === "height" && <Heights field={field} />}
      <NameGrips field={field} />
      <Aim field={field} />
    </g>
  );
}
