// Options, the battle's own rules, and every house number beside its default.

import { t } from "../../../base/messages";
import { asNumber, asTable, countValues, getIn, type Path } from "../../../client/scenarios/document";
import { useEditor } from "../../../features/editor/editor-context";
import { Field, NumberInput, Section, TextField } from "../../../features/editor/fields";
import { OptionField } from "../../../features/editor/options";
import { RuleLink } from "../../../shell/rule-book/rule-book";
import { TERRAINS } from "./map-table";

const OPTIONS: Record<string, string[] | undefined> = {
  fire: ["total", "each-die"],
  cavalry_roll: ["d10", "2d6"],
  lines_of_communication: undefined,
  variable_end: undefined,
  hidden_orders: undefined,
  arrival_rolls: undefined,
};

/** By the rule that uses them. */
export const HOUSE_NUMBERS: Record<string, string[]> = {
  C1: ["stream_cost", "uphill_cost", "road_cost"],
  "C6.1": ["infantry_allowance", "cavalry_allowance", "leader_allowance"],
  "C7.3": ["out_of_command_percent"],
  "C8.1": ["shaken_fire"],
  "C9.2": ["melee_each_hit", "melee_stream", "melee_height", "melee_support", "melee_support_most"],
  "C9.3": ["tie_hits", "loser_hits", "retreat_margin", "retreat_steps", "heavy_margin", "heavy_hits"],
  C11: ["rout_steps", "cut_off_hits"],
  "C12.3": ["leader_falls_on", "successor_initiative", "least_initiative"],
  "C14.2": ["unit_points"],
  C15: ["extra_turn_on"],
};
const EFFECTS = ["cost", "fire", "melee"];

/** The numbers under `root`. An empty one shows what applies instead. */
function HouseNumbers({ root, title }: { root: Path; title: string }) {
  const editor = useEditor();
  const { draft, defaults } = editor;
  const bound = (key: Path) => ({
    value: draft.get([...root, ...key]),
    fallback: asNumber(draft.get(["house", ...key]) ?? getIn(defaults, ["house", ...key])),
    onChange: (value: number | undefined) => draft.set([...root, ...key], value, [...root, ...key].join()),
    onDone: () => draft.end(),
  });
  return (
    <details class="hex-editor-fold wide">
      <summary>
        {title} <span class="muted">{t("caricat-editor.changed", { count: countValues(draft.get(root)) })}</span>
      </summary>
      <table class="editor-grid">
        <thead>
          <tr>
            <th scope="col">{t("caricat-editor.terrain")}</th>
            {EFFECTS.map((effect) => (
              <th key={effect} scope="col">
                {t(`caricat-editor.chart.${effect}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.keys(TERRAINS)
            .filter((kind) => kind !== "water")
            .map((kind) => (
              <tr key={kind}>
                <th scope="row">{t(`caricat.terrain.${kind}`)}</th>
                {EFFECTS.map((effect) => (
                  <td key={effect}>
                    <NumberInput
                      {...bound(["terrain", kind, effect])}
                      name={[...root, "terrain", kind, effect].join(".")}
                      aria-label={`${t(`caricat.terrain.${kind}`)}, ${t(`caricat-editor.chart.${effect}`)}`}
                      aria-invalid={editor.problemsAt([...root, "terrain", kind, effect]).length > 0}
                    />
                  </td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
      {Object.entries(HOUSE_NUMBERS).map(([rule, keys]) => (
        <div key={rule} class="hex-editor-numbers">
          <RuleLink rule={rule} />
          {keys.map((key) => (
            <Field key={key} path={[...root, key]} label={t(`caricat-editor.house.${key}`)}>
              {(control) => <NumberInput {...control} {...bound([key])} />}
            </Field>
          ))}
        </div>
      ))}
    </details>
  );
}

export function RulesPanel() {
  const defaults = asTable(useEditor().defaults.options);
  const option = (name: string) => (
    <OptionField key={name} rules="caricat" name={name} choices={OPTIONS[name]} fallback={defaults[name]} />
  );
  return (
    <>
      <Section title={t("caricat-editor.options")}>
        <p>{t("caricat-editor.options.help")}</p>
        {Object.keys(OPTIONS).map(option)}
      </Section>
      <Section title={t("caricat-editor.house")}>
        <p>{t("caricat-editor.house.help")}</p>
        <HouseNumbers root={["house"]} title={t("caricat-editor.house.always")} />
      </Section>
      <Section title={t("caricat.option.battle_rules")}>
        {option("battle_rules")}
        <TextField path={["battle_rules", "text"]} label={t("caricat-editor.battle-rules")} long />
        <HouseNumbers root={["battle_rules", "house"]} title={t("caricat-editor.house.optional")} />
      </Section>
    </>
  );
}
