// The form for whatever is selected on the table.
import type { ComponentType } from "preact";
import { t } from "../../../base/messages";
import { AddButton, Glyph } from "../../../features/editor/controls";
import { Field, IdField, Section, TextField } from "../../../features/editor/fields";
import type { Desk } from "./editor-state";
import { Count, Pick, Place, pathIn, type Subject, valuesOf, worded } from "./inputs";
import { Rows } from "./lists";
import { AREAS, type Kind, kindOf, LABELS, LINES, partOf, pointsIn, type Ref, USUAL_WIDTH, wordOr } from "./parts";
import { TURN } from "./tools";
import { BrigadeForm, OfficerForm, Position, sideChoices, UnitForm } from "./troop-forms";

function ObjectiveForm(of: Subject) {
  return (
    <Section>
      {of.refs.length === 1 && <TextField path={pathIn(of, "name")} label={t("workshop-table.name")} />}
      <Count of={of} name="points" min={0} max={1000} />
      <Count of={of} name="radius" min={1} max={2000} fallback={100} />
      <Pick of={of} name="holder" fallback="" choices={[["", t("workshop-table.nobody")], ...sideChoices(of)]} />
      {of.refs.length === 1 && <IdField path={pathIn(of)} />}
      <Position {...of} />
      <p>{t("workshop-table.objective.help")}</p>
    </Section>
  );
}

function LabelForm(of: Subject) {
  return (
    <Section>
      {of.refs.length === 1 && <TextField path={pathIn(of, "text")} label={t("workshop-table.name")} />}
      <Pick of={of} name="kind" choices={worded(LABELS, "workshop-table.label")} fallback="note" />
      <Count of={of} name="angle" min={-360} max={360} fallback={0} />
      <Position {...of} />
    </Section>
  );
}

function Points(of: Subject) {
  const { desk, refs } = of;
  if (refs.length > 1) return null;
  const points = pointsIn(partOf(desk.document.value, refs[0] as Ref).points);
  const index = desk.point.value;
  const at = points[index ?? -1];
  return (
    <Section title={t("workshop-table.point.count", { count: points.length })}>
      <p>{t("workshop-table.point.help")}</p>
      <Field path={pathIn(of, "points")} label={t("workshop-table.point.choose")} kind="wide">
        {(control) => (
          <select
            {...control}
            value={index ?? ""}
            onChange={({ currentTarget: { value } }) => desk.choosePoint(value ? Number(value) : null)}
          >
            <option value="">–</option>
            {points.map(({ x, y }, one) => (
              <option key={one} value={one}>
                {t("workshop-table.point", { number: one + 1 })} ({x}, {y})
              </option>
            ))}
          </select>
        )}
      </Field>
      {at && index !== null && (
        <>
          <Place desk={desk} path={pathIn(of, "points", index)} label={t("workshop-table.at")} at={at} />
          <div class="row wide">
            <AddButton onClick={() => desk.addPoint(index)}>{t("workshop-table.point.add")}</AddButton>
            <button type="button" class="button" onClick={() => desk.removePoint(index)}>
              {t("workshop-table.point.remove")}
            </button>
          </div>
        </>
      )}
    </Section>
  );
}

function OutlineForm(of: Subject) {
  const kinds = kindOf(of.refs[0] as Ref) === "area" ? AREAS : LINES;
  const [kind, ...others] = valuesOf(of, "kind").map((value) => wordOr(value, kinds, null));
  const line = wordOr(kind, LINES, null);
  return (
    <>
      <Section>
        <Pick of={of} name="kind" choices={worded(kinds, "workshop-table.ground")} />
        {kind === "hill" && others.length === 0 && <Count of={of} name="height" min={1} max={9} fallback={1} />}
        {line && <Count of={of} name="width" min={2} max={500} fallback={USUAL_WIDTH[line]} />}
        {kind && others.length === 0 && <p>{t(`workshop-table.ground.${kind}.help`)}</p>}
      </Section>
      <Points {...of} />
    </>
  );
}

const FORMS: Record<Kind, ComponentType<Subject>> = {
  unit: UnitForm,
  brigade: BrigadeForm,
  officer: OfficerForm,
  objective: ObjectiveForm,
  label: LabelForm,
  area: OutlineForm,
  line: OutlineForm,
};

const TURNS = { left: "M5 4v5h5M5.5 9A8 8 0 114 14", right: "M19 4v5h-5M18.5 9A8 8 0 1020 14" };

/** A selection of several kinds gets the form of the first, which is for those of that kind alone. */
export function Inspector({ desk }: { desk: Desk }) {
  const selection = desk.selection.value;
  const [first] = selection;
  if (!first) return null;
  const kind = kindOf(first);
  const Form = FORMS[kind];
  const refs = selection.filter((ref) => kindOf(ref) === kind);
  const turns = selection.length > 1 || (kind !== "officer" && kind !== "objective");
  return (
    <>
      <h2 class="ws-subject">
        {selection.length > 1 ? t("workshop-table.several", { count: selection.length }) : desk.nameOf(first)}
      </h2>
      <div class="wt-head">
        <p class="eyebrow">{t(`workshop-table.kind.${kind}`)}</p>
        {turns &&
          (["left", "right"] as const).map((way) => (
            <button
              key={way}
              type="button"
              class="icon-button"
              aria-label={t(`workshop-table.turn.${way}`)}
              title={t(`workshop-table.turn.${way}`)}
              onClick={() => desk.turn(way === "left" ? -TURN : TURN)}
            >
              <Glyph path={TURNS[way]} />
            </button>
          ))}
      </div>
      {desk.notice.value && <p class="note danger">{desk.notice.value}</p>}
      <Form key={refs.join()} desk={desk} refs={refs} />
      {selection.length > 1 && (
        <Section title={t("workshop-table.several", { count: selection.length })}>
          <Rows desk={desk} parts={selection} />
        </Section>
      )}
    </>
  );
}
