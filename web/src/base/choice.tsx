import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<T extends string> {
  legend: ComponentChildren;
  value: T;
  choices: readonly T[];
  label(choice: T): ComponentChildren;
  onChange(choice: T): void;
  /** "segments" for a few words each, "tiles" for more. */
  kind?: string;
}

/** Radio buttons that look like a row of keys. */
export function Choice<T extends string>({
  legend,
  value,
  choices,
  label,
  onChange,
  kind = "segments",
}: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class={`choice ${kind}`}>
      <legend class="eyebrow">{legend}</legend>
      <div>
        {choices.map((choice) => (
          <label key={choice} class={choice === value ? "chosen" : ""}>
            <input
              type="radio"
              name={name}
              value={choice}
              checked={choice === value}
              onChange={() => onChange(choice)}
            />
            {label(choice)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
