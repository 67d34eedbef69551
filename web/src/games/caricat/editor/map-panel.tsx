// The map's size, scale and names.
import { t } from "../../../base/messages";
import { NumberField, Section } from "../../../features/editor/fields";
import { centreOf, type Grid } from "../../../map";
import type { Field } from "./editor-state";
import { Rows } from "./lists";
import { LONGEST_SIDE } from "./map-table";
import { resized } from "./resize";

function resize({ bench: { draft } }: Field, grid: Grid, form: FormData): void {
  const [columns, rows] = [Number(form.get("columns")), Number(form.get("rows"))];
  const shift = {
    // Only an even shift keeps each hex beside the same ones, so an odd column comes or goes in the east.
    column: form.get("across") === "west" ? 2 * Math.trunc((columns - grid.columns) / 2) : 0,
    row: form.get("down") === "north" ? rows - grid.rows : 0,
  };
  const [from, to] = [centreOf({ column: 1, row: 1 }), centreOf({ column: 1 + shift.column, row: 1 + shift.row })];
  const tracing = draft.tracing.peek();
  draft.replace({
    document: resized(draft.document.peek(), { columns, rows }, shift),
    tracing: tracing && { ...tracing, x: tracing.x + to.x - from.x, y: tracing.y + to.y - from.y },
  });
}

function SizeForm({ field }: { field: Field }) {
  const map = field.map.value;
  const axis = (size: "columns" | "rows", name: string, edges: string[]) => (
    <>
      <label class="ws-field">
        <span class="ws-label">{t(`workshop-hex.${size}`)}</span>
        <input key={map[size]} type="number" name={size} required min={1} max={LONGEST_SIDE} defaultValue={map[size]} />
      </label>
      <label class="ws-field">
        <span class="ws-label">{t("workshop-hex.edge")}</span>
        <select name={name}>
          {edges.map((edge) => (
            <option key={edge} value={edge}>
              {t(`workshop-hex.edge.${edge}`)}
            </option>
          ))}
        </select>
      </label>
    </>
  );
  return (
    <form
      class="ws-section"
      onSubmit={(event) => {
        event.preventDefault();
        resize(field, map, new FormData(event.currentTarget));
      }}
    >
      <h2 class="eyebrow">{t("workshop-hex.size")}</h2>
      {axis("columns", "across", ["east", "west"])}
      {axis("rows", "down", ["south", "north"])}
      <p>{t("workshop-hex.size.help")}</p>
      <button type="submit" class="button">
        {t("workshop-hex.resize")}
      </button>
    </form>
  );
}

export function MapPanel({ field }: { field: Field }) {
  const names = field.items(["map", "label"]);
  return (
    <>
      <SizeForm field={field} />
      <Section>
        <NumberField
          path={["map", "metres_per_hex"]}
          label={t("workshop-hex.scale")}
          min={1}
          max={100_000}
          fallback=""
        />
      </Section>
      <Section title={t("workshop-hex.names")}>
        {names.length > 0 ? <Rows field={field} paths={names} /> : <p>{t("workshop-hex.name.help")}</p>}
      </Section>
    </>
  );
}
