// Fields that set one key on every selected part. Where the parts differ, the field says so.
import { t } from "../../../base/messages";
import type { Path } from "../../../client/scenarios/document";
import { Field, NumberInput } from "../../../features/editor/fields";
import type { Point } from "../../../map";
import type { Desk } from "./editor-state";
import { pacesOf, partOf, pathOf, type Ref, wordOr } from "./parts";

export interface Subject {
  desk: Desk;
  refs: Ref[];
}

interface KeyProps {
  of: Subject;
  name: string;
  label?: string;
  help?: string;
}

const MIXED = "…";

export const valuesOf = ({ desk, refs }: Subject, key: string): unknown[] => [
  ...new Set(refs.map((ref) => partOf(desk.document.value, ref)[key])),
];

export const pathIn = ({ refs }: Subject, ...keys: Path): Path => [...pathOf(refs[0] as Ref), ...keys];

const frameOf = ({ of, name, label, help }: KeyProps) => ({
  path: pathIn(of, name),
  label: label ?? t(`workshop-table.${name}`),
  help,
});

export function Count({ min, max, fallback, ...key }: KeyProps & { min: number; max: number; fallback?: number }) {
  const { desk, refs } = key.of;
  const values = valuesOf(key.of, key.name);
  return (
    <Field {...frameOf(key)}>
      {(control) => (
        <NumberInput
          {...{ ...control, min, max }}
          value={values.length > 1 ? undefined : values[0]}
          fallback={values.length > 1 ? MIXED : fallback}
          onChange={(value) => (value ?? fallback) !== undefined && desk.set(refs, key.name, value, control.name)}
          onDone={() => desk.bench.draft.end()}
        />
      )}
    </Field>
  );
}

interface PickProps extends KeyProps {
  choices: (readonly [string, string])[];
  /** What a missing key means. Choosing it removes the key. */
  fallback?: string;
  wide?: boolean;
  onChange?(value: string): void;
}

export const worded = (words: readonly string[], prefix: string): [string, string][] =>
  words.map((word) => [word, t(`${prefix}.${word}`)]);

export function Pick({ choices, fallback, wide, onChange, ...key }: PickProps) {
  const { desk, refs } = key.of;
  const known = choices.map(([value]) => value);
  const written = valuesOf(key.of, key.name).map((value) => String(value ?? fallback ?? ""));
  const values = new Set(written.map((value) => (known.includes(value) ? value : wordOr(value, known, value))));
  const [value = ""] = values.size > 1 ? [MIXED] : values;
  const choose = onChange ?? ((word: string) => desk.set(refs, key.name, word === fallback ? undefined : word));
  return (
    <Field {...frameOf(key)} kind={wide ? "wide" : ""}>
      {(control) => (
        <select {...control} value={value} onChange={(event) => choose(event.currentTarget.value)}>
          {!known.includes(value) && (
            <option value={value} disabled>
              {value}
            </option>
          )}
          {choices.map(([one, words]) => (
            <option key={one} value={one}>
              {words}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface PlaceProps {
  desk: Desk;
  path: Path;
  label: string;
  at: Point;
}

/** A point as its two numbers. */
export function Place({ desk: { bench }, path, label, at }: PlaceProps) {
  return (
    <Field path={path} label={label} kind="wide">
      {({ id, name, ...control }) => (
        <div class="wt-pair">
          {(["x", "y"] as const).map((axis) => (
            <NumberInput
              key={axis}
              {...control}
              {...(axis === "x" && { id, name })}
              aria-label={t(`workshop-table.axis.${axis}`, { label })}
              value={at[axis]}
              onChange={(value) => bench.draft.set(path, pacesOf({ ...at, [axis]: value }), name + axis)}
              onDone={() => bench.draft.end()}
            />
          ))}
        </div>
      )}
    </Field>
  );
}
