// Fields that set one key on every selected part. Where the parts differ, the field says so.

import { t } from "../../../base/messages";
import type { Path } from "../../../client/scenarios/document";
import { Field, NumberInput, SelectField, type SelectFieldProps } from "../../../features/editor/fields";
import type { Point } from "../../../map";
import type { EditorState } from "./editor-state";
import { pacesOf, partOf, pathOf, type Ref, wordOr } from "./parts";

export interface Selected {
  state: EditorState;
  refs: Ref[];
}

interface KeyProps {
  of: Selected;
  name: string;
  label?: string;
  help?: string;
}

const MIXED = "…";

export const valuesOf = ({ state, refs }: Selected, key: string): unknown[] => [
  ...new Set(refs.map((ref) => partOf(state.document.value, ref)[key])),
];

export const pathIn = ({ refs }: Selected, ...keys: Path): Path => [...pathOf(refs[0] as Ref), ...keys];

const frameOf = ({ of, name, label, help }: KeyProps) => ({
  path: pathIn(of, name),
  label: label ?? t(`aigles-editor.${name}`),
  help,
});

export function NumberKey({ min, max, fallback, ...key }: KeyProps & { min: number; max: number; fallback?: number }) {
  const { state, refs } = key.of;
  const values = valuesOf(key.of, key.name);
  return (
    <Field {...frameOf(key)}>
      {(control) => (
        <NumberInput
          {...{ ...control, min, max }}
          value={values.length > 1 ? undefined : values[0]}
          fallback={values.length > 1 ? MIXED : fallback}
          onChange={(value) => (value ?? fallback) !== undefined && state.set(refs, key.name, value, control.name)}
          onDone={() => state.editor.draft.end()}
        />
      )}
    </Field>
  );
}

export const worded = (words: readonly string[], prefix: string): [string, string][] =>
  words.map((word) => [word, t(`${prefix}.${word}`)]);

type SelectKeyProps = KeyProps & Pick<SelectFieldProps, "choices" | "fallback" | "wide" | "onChange">;

export function SelectKey({ choices, fallback, wide, onChange, ...key }: SelectKeyProps) {
  const { state, refs } = key.of;
  const known = choices.map(([value]) => value);
  const written = valuesOf(key.of, key.name).map((value) => String(value ?? fallback ?? ""));
  const values = new Set(written.map((value) => (known.includes(value) ? value : wordOr(value, known, value))));
  const [value = ""] = values.size > 1 ? [MIXED] : values;
  const choose = onChange ?? ((word: string) => state.set(refs, key.name, word === fallback ? undefined : word));
  return <SelectField {...frameOf(key)} {...{ choices, wide, value }} onChange={choose} />;
}

interface PlaceProps {
  state: EditorState;
  path: Path;
  label: string;
  at: Point;
}

/** A point as its two numbers. */
export function PointField({ state: { editor }, path, label, at }: PlaceProps) {
  return (
    <Field path={path} label={label} kind="wide">
      {({ id, name, ...control }) => (
        <div class="table-editor-pair">
          {(["x", "y"] as const).map((axis) => (
            <NumberInput
              key={axis}
              {...control}
              {...(axis === "x" && { id, name })}
              aria-label={t(`aigles-editor.axis.${axis}`, { label })}
              value={at[axis]}
              onChange={(value) => editor.draft.set(path, pacesOf({ ...at, [axis]: value }), name + axis)}
              onDone={() => editor.draft.end()}
            />
          ))}
        </div>
      )}
    </Field>
  );
}
