// The panels that list the armies and the ground.

import { t } from "../../../base/messages";
import { AddButton, Glyph, glyphs, Item } from "../../../features/editor/controls";
import { NumberField, Section } from "../../../features/editor/fields";
import { Flag, sideName } from "../../../shell/flag";
import { FormationGlyph, SignIcon } from "../board/symbols";
import type { Desk } from "./editor-state";
import { newBrigade } from "./new-parts";
import {
  AREAS,
  type Kind,
  kindOf,
  LINES,
  numberOr,
  orderOf,
  partOf,
  partsOf,
  pathOf,
  pointsIn,
  type Ref,
  SIDE_LENGTH,
  unitsOf,
  wordOr,
} from "./parts";

function Sign({ desk, part }: { desk: Desk; part: Ref }) {
  const [kind, { army }] = [kindOf(part), desk.stage.value];
  const unit = army.unit(part);
  if (unit) return <FormationGlyph formation={unit.formation} branch={army.branch(part)} />;
  if (kind === "officer" || kind === "brigade") return <SignIcon sign={kind === "officer" ? kind : "group"} />;
  if (kind === "objective" || kind === "label") return <Glyph path={glyphs[kind]} />;
  return <i class={`wt-swatch ${wordOr(partOf(desk.document.value, part).kind, [...AREAS, ...LINES], "")}`} />;
}

function factsOf(desk: Desk, ref: Ref): string {
  const document = desk.document.value;
  const { arrives, points } = partOf(document, ref);
  const unit = desk.stage.value.army.unit(ref);
  const [start] = pointsIn(points);
  const facts = [
    numberOr(arrives, 1) > 1 && t("aigles.presence.awaited", { turn: Number(arrives) }),
    unit && t("workshop-table.figures.count", { count: unit.figures }),
    kindOf(ref) === "brigade" && t(`aigles.order.${orderOf(document, ref).kind}`),
    kindOf(ref) === "objective" && t("workshop-table.points.count", { count: numberOr(points, 0) }),
    start && `${start.x}, ${start.y}`,
  ];
  return facts.filter(Boolean).join(" · ");
}

/** Those that are `under` are set in. */
export function Rows({ desk, parts, under }: { desk: Desk; parts: Ref[]; under?: Ref[] }) {
  if (parts.length === 0) return null;
  return (
    <div class="wide">
      {parts.map((part) => (
        <Item key={part} path={pathOf(part)} under={under?.includes(part)}>
          <span class="wt-sign">
            <Sign desk={desk} part={part} />
          </span>
          <span class="wt-name">{desk.nameOf(part)}</span>
          <small>{factsOf(desk, part)}</small>
        </Item>
      ))}
    </div>
  );
}

/** With no `side`, whatever names neither of the two. */
function Pieces({ desk, side }: { desk: Desk; side?: string }) {
  const document = desk.document.value;
  const sides: unknown[] = desk.bench.about.value.sides.map(({ id }) => id);
  const own = (kind: Kind) =>
    partsOf(document, kind)
      .filter(([, part]) => (side === undefined ? !sides.includes(part.side) : part.side === side))
      .map(([ref]) => ref);
  const brigaded = partsOf(document, "brigade").flatMap(([ref]) => unitsOf(document, ref));
  const loose = own("unit").filter((ref) => !brigaded.includes(ref));
  const rows = [...own("officer"), ...own("brigade").flatMap((ref) => [ref, ...unitsOf(document, ref)]), ...loose];
  return <Rows desk={desk} parts={rows} under={brigaded} />;
}

function List({ desk, kind }: { desk: Desk; kind: Kind }) {
  return (
    <Section title={t(`workshop-table.list.${kind}`)}>
      <Rows desk={desk} parts={partsOf(desk.document.value, kind).map(([ref]) => ref)} />
      <div class="row wide">
        <AddButton onClick={() => desk.bench.pick(kind)}>{t(`workshop-table.tool.${kind}`)}</AddButton>
      </div>
    </Section>
  );
}

function Army({ desk, index, side }: { desk: Desk; index: number; side: string }) {
  const about = desk.bench.about.value;
  const units = desk.layout.value.scenario.units.filter((unit) => unit.side === side);
  const total = (key: "men" | "points") => units.reduce((sum, unit) => sum + unit[key], 0);
  const place = (tool: string) => {
    desk.side.value = index;
    desk.bench.pick(tool);
  };
  const title = (
    <span class="row">
      <span aria-hidden="true">
        <Flag about={about} side={side} width={16} />
      </span>
      {sideName(about, side)}
    </span>
  );
  return (
    <Section title={title}>
      <p>{t("workshop-table.totals", { units: units.length, men: total("men"), points: total("points") })}</p>
      <Pieces desk={desk} side={side} />
      <div class="row wide">
        <AddButton onClick={() => place("unit")}>{t("workshop-table.tool.unit")}</AddButton>
        <AddButton onClick={() => place("officer")}>{t("workshop-table.tool.officer")}</AddButton>
        <AddButton onClick={() => desk.add("brigade", newBrigade(desk.document.peek(), side))}>
          {t("workshop-table.kind.brigade")}
        </AddButton>
      </div>
    </Section>
  );
}

export function Forces({ desk }: { desk: Desk }) {
  return (
    <>
      {desk.notice.value && <p class="note danger">{desk.notice.value}</p>}
      {desk.bench.about.value.sides.map(({ id }, index) => (
        <Army key={index} desk={desk} index={index} side={id} />
      ))}
      <Pieces desk={desk} />
      <List desk={desk} kind="objective" />
    </>
  );
}

export function Ground({ desk }: { desk: Desk }) {
  const limits = { min: SIDE_LENGTH.least, max: SIDE_LENGTH.most };
  return (
    <>
      <Section title={t("workshop-table.size")}>
        <NumberField path={["table", "width"]} label={t("workshop-table.size.width")} {...limits} />
        <NumberField path={["table", "depth"]} label={t("workshop-table.size.depth")} {...limits} />
        <p>{t("workshop-table.size.help")}</p>
      </Section>
      <List desk={desk} kind="area" />
      <List desk={desk} kind="line" />
      <List desk={desk} kind="label" />
    </>
  );
}
