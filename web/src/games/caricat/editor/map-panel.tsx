// The map's size, scale and names.
import { t } from "../../../base/messages";
import { NumberField, Section } from "../../../features/editor/fields";
import { centreOf, type Grid } from "../../../map";
import type { EditorState } from "./editor-state";
import { Rows } from "./lists";
import { LONGEST_SIDE } from "./map-table";
import { resized } from "./resize";

function resize({ editor: { draft } }: EditorState, grid: Grid, form: FormData): void {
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

function SizeForm({ state }: { state: EditorState }) {
  const map = state.map.value;
  const axis = (size: "columns" | "rows", name: string, edges: string[]) => (
    <>
      <label class="editor-field">
        <span class="editor-label">{t(`caricat-editor.${size}`)}</span>
        <input key={map[size]} type="number" name={size} required min={1} max={LONGEST_SIDE} defaultValue={map[size]} />
      </label>
      <label class="editor-field">
        <span class="editor-label">{t("caricat-editor.edge")}</span>
        <select name={name}>
          {edges.map((edge) => (
            <option key={edge} value={edge}>
              {t(`caricat-editor.edge.${edge}`)}
            </option>
          ))}
        </select>
      </label>
    </>
  );
  return (
    <form
      class="editor-section"
      onSubmit={(event) => {
        event.preventDefault();
        resize(state, map, new FormData(event.currentTarget));
      }}
    >
      <h2 class="eyebrow">{t("caricat-editor.size")}</h2>
      {axis("columns", "across", ["east", "west"])}
      {axis("rows", "down", ["south", "north"])}
      <p>{t("caricat-editor.size.help")}</p>
      <button type="submit" class="button">
        {t("caricat-editor.resize")}
      </button>
    </form>
  );
}

export function MapPanel({ state }: { state: EditorState }) {
  const names = state.items(["map", "label"]);
  return (
    <>
      <SizeForm state={state} />
      <Section>
        <NumberField
          path={["map", "metres_per_hex"]}
          label={t("caricat-editor.scale")}
          min={1}
          max={100_000}
          fallback=""
        />
      </Section>
      <Section title={t("caricat-editor.names")}>
        {names.length > 0 ? <Rows state={state} paths={names} /> : <p>{t("caricat-editor.name.help")}</p>}
      </Section>
    </>
  );
}
