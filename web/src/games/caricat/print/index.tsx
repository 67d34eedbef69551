// Caricat on paper.

import "./print.css";
import { overlaps } from "../../../base/geometry";
import { local, signed, t } from "../../../base/messages";
import { Name, Words } from "../../../features/print/markers";
import type { PrintAdapter, Printable, PrintTable } from "../../../game-api/print";
import { allHexes, type Box, boxAround, grow, HEX_PITCH, hexCentre, hexGround, hexPath, translate } from "../../../map";
import { ObjectiveBadge } from "../../../map/objective-badge";
import { Flag } from "../../../shell/flag";
import { Portrait } from "../board/counters";
import { conditionName, orderName, Roster } from "../board/roster";
import type { LeaderSpec, Order, Scenario, UnitSpec, View } from "../protocol";
import { piecesOf } from "./pieces";
import { LONGEST_OWN_RULES, Summary } from "./summary";

/** What the scenario's file adds to its description, which keeps orders secret. */
interface CaricatDocument {
  leader?: { id: string; order: Order }[];
}

/** From a hex's centre, which is left for the names of those who start there. */
const WORTH_DROP = 24;
const BASE_DROP = -18;

function Marks({ roster, part, withSetUp }: { roster: Roster; part: Box; withSetUp: boolean }) {
  const { map, objectives, sides, units, leaders } = roster.scenario;
  const near = grow(part, HEX_PITCH);
  const hexes = allHexes(map).filter((hex) => overlaps(near, boxAround([hexCentre(hex)])));
  const starting = (hex: string) => [...units, ...leaders].filter((one) => one.hex === hex && one.arrives === 1);
  // Names share the hex between its number and its foot, or else between the marks there.
  const band = (pieces: { hex: string }[]): number => {
    const isMarked = [...objectives.map(({ hex }) => hex), ...sides.map(({ base }) => base)].includes(
      pieces[0]?.hex ?? "",
    );
    return Math.max((isMarked ? 26 : 48) / pieces.length, 8);
  };
  return (
    <>
      <path class="print-hexes" d={hexes.map((hex) => hexPath(hex)).join("")} />
      {objectives.map(({ hex, points }) => (
        <g key={hex}>
          <path class="objective-hex" d={hexPath(hex, 39)} />
          <g transform={`${translate(hexCentre(hex))} translate(0 ${WORTH_DROP})`}>
            <ObjectiveBadge points={points} />
          </g>
        </g>
      ))}
      {sides.map(({ id, base }) => (
        <g key={id} class="print-base" transform={`${translate(hexCentre(base))} translate(0 ${BASE_DROP})`}>
          <rect x={-22} y={-7} width={44} height={14} rx={3} />
          <Flag about={roster.about} side={id} width={15} x={-19.5} y={-5} />
          <g transform="translate(8.5 0)">
            <Words text={t("caricat-print.base")} y={3} size={8.5} widest={23} />
          </g>
        </g>
      ))}
      {hexes.map((hex) => (
        <g key={hex} transform={translate(hexCentre(hex))}>
          <text class="print-coordinate" y={-27.5}>
            {hex}
          </text>
          {withSetUp &&
            starting(hex).map(({ id }, index, all) => (
              <g key={id} class={`print-start ${roster.tone(id)}`} transform="translate(0 2)">
                <Name
                  text={roster.short(id)}
                  y={band(all) * (index - (all.length - 1) / 2)}
                  width={60}
                  height={band(all) - 1}
                  size={8.5}
                />
              </g>
            ))}
        </g>
      ))}
    </>
  );
}

function rosterOf(roster: Roster, view: View, document: CaricatDocument, side: string): PrintTable[] {
  const { leaders, units, options } = roster.scenario;
  const named = (id: string, initiative?: number) => (
    <span class="print-named">
      <Portrait roster={roster} id={id} initiative={initiative} size={26} /> {roster.name(id)}
    </span>
  );
  const arrival = ({ arrives }: LeaderSpec | UnitSpec, roll?: number | null) =>
    roll && options.arrival_rolls
      ? t("caricat-print.arrives.roll", { turn: arrives, roll })
      : arrives > 1
        ? t("caricat.turn", { turn: arrives })
        : t("print.at-start");
  const firstOrder = (id: string) => view.leaders[id]?.order ?? document.leader?.find((one) => one.id === id)?.order;
  const place: PrintTable["columns"] = [
    [t("caricat-print.hex"), 12],
    [t("print.arrives"), 27],
  ];
  const ours = <Piece extends { side: string }>(pieces: Piece[]) => pieces.filter((piece) => piece.side === side);
  return [
    {
      title: t("caricat-print.leaders"),
      rowHeight: 8,
      columns: [
        [t("caricat-print.leader"), 0],
        [t("caricat.figure.initiative"), 18],
        [t("caricat.figure.radius"), 16],
        [t("caricat.figure.bonus"), 16],
        [t("caricat-print.first-order"), 44],
        ...place,
      ],
      rows: ours(leaders).map((leader) => ({
        id: leader.id,
        cells: [
          named(leader.id, leader.initiative),
          leader.initiative,
          leader.radius,
          leader.bonus ? signed(leader.bonus) : "–",
          orderName(firstOrder(leader.id) ?? null),
          leader.hex,
          arrival(leader, leader.arrival_roll),
        ],
      })),
    },
    {
      title: t("print.units"),
      rowHeight: 8,
      columns: [
        [t("print.unit"), 0],
        [t("caricat-print.leader"), 34],
        [conditionName(0), 16],
        [t("caricat-print.reduced"), 16],
        [t("caricat-print.hits"), 14],
        [t("print.points"), 14],
        ...place,
      ],
      rows: ours(units).map((unit) => ({
        id: unit.id,
        cells: [
          named(unit.id),
          unit.leader ? roster.name(unit.leader) : t("caricat-print.cavalry", { needed: unit.activation }),
          roster.values(unit.id, 0).join("-"),
          roster.values(unit.id, 1).join("-"),
          view.units[unit.id]?.hits || "",
          unit.points,
          unit.hex,
          options.arrival_rolls && roster.leaders.get(unit.leader ?? "")?.arrival_roll
            ? t("caricat-print.arrives.with", { turn: unit.arrives })
            : arrival(unit),
        ],
      })),
    },
  ];
}

function open(scenario: Scenario, view: View, document: CaricatDocument): Printable {
  const { map, objectives, options, units, leaders } = scenario;
  const roster = new Roster(scenario);
  const { house } = scenario;
  const own = (): string => (options.battle_rules ? local(scenario.battle_rules) : "");
  const badge = (hex: string, drop: number): Box => {
    const { x, y } = hexCentre(hex);
    return { x: x - 22, y: y + drop - 8, width: 44, height: 16 };
  };
  return {
    ground: hexGround(map),
    sizes: [16, 19, 25, 32],
    usual: 19,
    model: (size) => ({
      scenario,
      scale: size / HEX_PITCH,
      measure: map.metres_per_hex > 0 ? t("caricat-print.measure", { metres: map.metres_per_hex }) : "",
      marks: (part, withSetUp) => <Marks roster={roster} part={part} withSetUp={withSetUp} />,
      covered: [
        ...objectives.map(({ hex }) => badge(hex, WORTH_DROP)),
        ...scenario.sides.map(({ base }) => badge(base, BASE_DROP)),
      ],
      pieces: piecesOf(roster, house, size / HEX_PITCH),
      advice: t("caricat-print.advice"),
      roster: (side) => rosterOf(roster, view, document, side),
      objectives: objectives.map(({ hex, points }) => ({
        name: roster.place(hex),
        place: hex,
        points,
        holder: view.objectives[hex]?.holder ?? null,
      })),
      arrivals: [...leaders, ...units]
        .filter(({ arrives }) => arrives > 1)
        .map(({ id, side, arrives }) => ({ turn: arrives, side, name: roster.short(id) })),
      lastTurn: scenario.turns + Number(options.variable_end),
      summary: <Summary scenario={scenario} house={house} own={own()} />,
      ownRules: own().length > LONGEST_OWN_RULES ? own() : undefined,
    }),
  };
}

export const printAdapter: PrintAdapter<Scenario, View> = { open };
