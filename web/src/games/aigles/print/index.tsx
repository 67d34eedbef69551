// Aigles on paper.
import "../board/table.css";
import "./print.css";
import { local, signed, t } from "../../../base/messages";
import { count } from "../../../features/print/layout";
import { Name } from "../../../features/print/markers";
import type { PrintAdapter, Printable, PrintTable } from "../../../game-api/print";
import { boxAround, tableGround, translate } from "../../../map";
import { ObjectiveBadge } from "../../../map/objective-badge";
import type { Paces } from "../../../protocol";
import { Army, cohesionWord, formationName } from "../board/army";
import { nose, outline } from "../board/figures";
import { pointOf, posed } from "../board/shape";
import type { OrderKind, Scenario, UnitSpec, View } from "../protocol";
import { piecesOf } from "./pieces";
import { bandsInWords, Summary } from "./summary";
import { tablesOf } from "./tables";

interface Ordered {
  id: string;
  order?: OrderKind;
  place?: Paces;
  friend?: string;
}

/** What the scenario's file adds to its description, which keeps orders secret. */
interface AiglesDocument {
  unit?: Ordered[];
  brigade?: Ordered[];
}

/** In paces, between the figures along the table's edge. */
const GRADUATION = 100;

function Marks({ army, withSetUp }: { army: Army; withSetUp: boolean }) {
  const { table, objectives, units, officers } = army.scenario;
  const steps = (length: number) => count(Math.floor(length / GRADUATION) + 1).map((step) => step * GRADUATION);
  const [across, down] = [steps(table.width), steps(table.depth)];
  const starting = <Piece extends { arrives: number }>(pieces: Piece[]) =>
    pieces.filter(({ arrives }) => withSetUp && arrives === 1);
  return (
    <>
      <path class="print-graticule" d={across.flatMap((x) => down.map((y) => `M${x} ${y}h.01`)).join("")} />
      <g class="print-coordinate">
        {across.map((x) => (
          <text key={x} x={x} y={-15}>
            {x}
          </text>
        ))}
        {down.map((y) => (
          <text key={y} transform={`translate(-15 ${y}) rotate(-90)`}>
            {y}
          </text>
        ))}
      </g>
      {objectives.map(({ id, at, radius, points }) => (
        <g key={id} transform={translate(pointOf(at))}>
          <circle class="print-radius" r={radius} />
          <ObjectiveBadge points={points} />
        </g>
      ))}
      {starting(units).map(({ id, pose }) => (
        <g key={id} class={`print-start ${army.tone(id)}`}>
          <g transform={posed(pose)}>
            <rect {...outline(pose)} />
            <path d={nose(pose.depth)} />
          </g>
          <g transform={translate(pose)}>
            <Name text={army.shortest(id)} y={0} width={90} height={26} size={8.5} />
          </g>
        </g>
      ))}
      {starting(officers).map(({ id, at }) => (
        <g key={id} class={`print-start ${army.tone(id)}`} transform={translate(pointOf(at))}>
          <circle r={4} />
          <Name text={army.shortest(id)} y={13} width={90} height={17} size={8.5} />
        </g>
      ))}
    </>
  );
}

const coordinates = (x: number, y: number): string => `${x}, ${y}`;
const arrival = (turn: number): string => (turn > 1 ? t("aigles.turn", { turn }) : t("print.at-start"));

/** A13.2: a unit's own first order, or its brigade's, or else Attack. */
function firstOrder(document: AiglesDocument, army: Army, unit: UnitSpec): string {
  const own = document.unit?.find(({ id }) => id === unit.id);
  const source = own?.order ? own : { ...document.brigade?.find(({ id }) => id === unit.brigade), ...own };
  const kind = source.order ?? "attack";
  const place = source.place ?? (kind === "defend" ? ([unit.pose.x, unit.pose.y] as Paces) : null);
  const what = source.friend ? army.shortest(source.friend) : place && coordinates(...place);
  return what ? t("aigles.pair", { kind: t(`aigles.order.${kind}`), what }) : t(`aigles.order.${kind}`);
}

function unitRow(army: Army, view: View, document: AiglesDocument, unit: UnitSpec): PrintTable["rows"][number] {
  const { id, arm, status, light, drill, traits, pose } = unit;
  const { cohesion = "formed", fatigue = 0 } = view.units[id] ?? {};
  const kind = [
    t(`umpire.arm.${arm}`),
    t(`aigles.status.${status}`),
    light && t("aigles-print.light"),
    drill === "b" && t("aigles-print.class-b"),
    ...traits.map((trait) => local(army.scenario.traits[trait] ?? {}) || trait),
  ];
  const lines = (first: string, second: string) => (
    <>
      {first}
      <small>{second}</small>
    </>
  );
  return {
    id,
    cells: [
      <>
        <p>
          <b>{army.name(id)}</b> <span class="muted">{unit.brigade && army.shortest(unit.brigade)}</span>
        </p>
        <small>{kind.filter(Boolean).join(" · ")}</small>
      </>,
      lines(String(unit.men), t("umpire.figures.short", { count: unit.figures })),
      unit.points,
      lines(
        `${coordinates(pose.x, pose.y)} · ${pose.facing}°`,
        formationName(unit.formation) + (cohesion === "formed" ? "" : `, ${cohesionWord(cohesion)}`),
      ),
      lines(arrival(unit.arrives), firstOrder(document, army, unit)),
      "",
      fatigue || "",
    ],
  };
}

function rosterOf(army: Army, view: View, document: AiglesDocument, side: string): PrintTable[] {
  const { scenario } = army;
  const place = (unit: UnitSpec) => army.brigades.findIndex(({ id }) => id === unit.brigade) >>> 0;
  const units = scenario.units.filter((unit) => unit.side === side).sort((a, b) => place(a) - place(b));
  const commanded = (ids: string[]) =>
    ids.length === units.length
      ? t("aigles-print.whole-army")
      : [...new Set(ids.map((id) => army.shortest(army.brigadeOf(id)?.id ?? id)))].join(", ");
  const effectsOf = (trait: string) => {
    const { ranges, ...modifiers } = tablesOf(scenario).traits?.[trait] ?? {};
    const changes = (["fire", "melee", "morale"] as const).flatMap((key) =>
      modifiers[key] ? [`${t(`print.chapter.${key}`)} ${signed(modifiers[key])}`] : [],
    );
    return [...changes, ...(ranges ? [bandsInWords(ranges)] : [])].join(" · ");
  };
  return [
    {
      title: t("aigles-print.officers"),
      rowHeight: 7.5,
      columns: [
        [t("aigles.officer"), 0],
        [t("aigles-print.charisma"), 17],
        [t("aigles-print.command"), 26],
        [t("aigles-print.range"), 14],
        [t("print.units"), 44],
        [t("print.place"), 20],
        [t("print.arrives"), 22],
      ],
      rows: scenario.officers
        .filter((officer) => officer.side === side)
        .map(({ id, charisma, command, range, units, at, arrives }) => ({
          id,
          cells: [army.name(id), charisma, command, range, commanded(units), coordinates(...at), arrival(arrives)],
        })),
    },
    {
      title: t("aigles-print.units", { men: view.points[side]?.breaks_at }),
      rowHeight: 9.5,
      columns: [
        [t("print.unit"), 0],
        [t("aigles-print.men"), 14],
        [t("print.points"), 12],
        [t("aigles-print.pose"), 29],
        [t("aigles-print.arrival"), 31],
        [t("aigles-print.losses"), 30],
        [t("aigles.roster.fatigue"), 13],
      ],
      rows: units.map((unit) => unitRow(army, view, document, unit)),
    },
    {
      title: t("aigles-print.traits"),
      rowHeight: 7.5,
      columns: [
        [t("aigles-print.trait"), 50],
        [t("aigles-print.effect"), 0],
      ],
      rows: [...new Set(units.flatMap(({ traits }) => traits))].map((trait) => ({
        id: `trait ${trait}`,
        cells: [local(scenario.traits[trait] ?? {}) || trait, effectsOf(trait)],
      })),
    },
  ];
}

function open(scenario: Scenario, view: View, document: AiglesDocument): Printable {
  const army = new Army(scenario);
  const { table, objectives, units, officers } = scenario;
  return {
    ground: tableGround(table),
    sizes: [0.4, 0.5, 1, 2],
    usual: 0.5,
    model: (scale) => ({
      scenario,
      scale,
      measure: t("aigles-print.measure", { scale }),
      marks: (_, withSetUp) => <Marks army={army} withSetUp={withSetUp} />,
      covered: objectives.map(({ at }) => boxAround([pointOf(at)], 15)),
      pieces: piecesOf(army, scale),
      advice: t("aigles-print.advice"),
      roster: (side) => rosterOf(army, view, document, side),
      objectives: objectives.map(({ id, at, radius, points }) => ({
        name: army.objectiveName(id),
        place: t("aigles-print.within", { place: coordinates(...at), radius }),
        points,
        holder: view.objectives[id]?.holder ?? null,
      })),
      arrivals: [...officers, ...units]
        .filter(({ arrives }) => arrives > 1)
        .map(({ id, side, arrives }) => ({ turn: arrives, side, name: army.shortest(id) })),
      lastTurn: scenario.turns,
      summary: <Summary scenario={scenario} />,
    }),
  };
}

export const printAdapter: PrintAdapter<Scenario, View> = { open };
