// The controls that entries are made with.
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { Choice } from "../../../base/choice";
import { t } from "../../../base/messages";
import { type Facts, WORDS, word } from "./words";

export interface Form {
  facts: Facts;
  set(changes: Facts): void;
}

export function useForm(initial: Facts = {}): Form {
  const [facts, setFacts] = useState(initial);
  return { facts, set: (changes) => setFacts((old) => ({ ...old, ...changes })) };
}

interface WordsProps {
  form: Form;
  name: string;
  /** Whose messages name the choices, if not `name`'s. */
  kind?: string;
  choices?: string[];
  legend?: string;
}

export function Words({ form, name, kind = name, choices, legend }: WordsProps) {
  const all = choices ?? WORDS[kind as keyof typeof WORDS];
  return (
    <Choice
      kind={kind === "cohesion" && all.length % 2 === 0 ? "chips paired" : "chips"}
      legend={legend ?? t(`umpire.${name}`)}
      value={String(form.facts[name] ?? all[0])}
      choices={all}
      label={(choice) => word(kind, choice)}
      onChange={(choice) => form.set({ [name]: choice })}
    />
  );
}

export function Tick({ on, set, children }: { on: boolean; set(on: boolean): void; children: ComponentChildren }) {
  return (
    <label class={on ? "tick chosen" : "tick"}>
      <input type="checkbox" checked={on} onChange={() => set(!on)} /> {children}
    </label>
  );
}

export function Flags({ form, names }: { form: Form; names: (string | false)[] }) {
  return (
    <div class="row">
      {names.map(
        (name) =>
          name && (
            <Tick key={name} on={form.facts[name] === true} set={(on) => form.set({ [name]: on })}>
              {word("flag", name)}
            </Tick>
          ),
      )}
    </div>
  );
}

interface CountProps {
  label: string;
  value: number;
  least?: number;
  most: number;
  step?: number;
  fractions?: boolean;
  onChange(value: number): void;
}

/** What is being typed stays as typed until the field is left. */
export function Count({ label, value, least = 0, most, step = 1, fractions, onChange }: CountProps) {
  const id = useId();
  const [typed, setTyped] = useState<string | null>(null);
  const set = (wanted: number) =>
    onChange(Math.min(most, Math.max(least, fractions ? Math.round(wanted * 100) / 100 : Math.round(wanted))));
  const nudge = (by: number) => {
    setTyped(null);
    set(value + by);
  };
  return (
    <div class="count">
      <label for={id}>{label}</label>
      <button type="button" aria-label={t("umpire.less", { label })} onClick={() => nudge(-step)}>
        −
      </button>
      <input
        id={id}
        inputMode={least < 0 ? "text" : fractions ? "decimal" : "numeric"}
        autocomplete="off"
        value={typed ?? String(value)}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onBlur={() => setTyped(null)}
        onInput={({ currentTarget: { value: text } }) => {
          setTyped(text);
          const number = Number.parseFloat(text.replace(",", "."));
          if (Number.isFinite(number)) set(number);
        }}
      />
      <button type="button" aria-label={t("umpire.more", { label })} onClick={() => nudge(step)}>
        +
      </button>
    </div>
  );
}

type AmountProps = { form: Form; name: string; usual?: number; label?: string } & Pick<CountProps, "least" | "most">;

/** It is left out of the entry while it has its usual value. */
export function Amount({ form, name, usual, label, ...limits }: AmountProps) {
  return (
    <Count
      label={label ?? t(`umpire.${name}`)}
      value={Number(form.facts[name] ?? usual ?? 0)}
      onChange={(value) => form.set({ [name]: value === usual ? undefined : value })}
      {...limits}
    />
  );
}

export function Name({ form, label = t("umpire.name") }: { form: Form; label?: string }) {
  return (
    <label class="named">
      <span class="eyebrow">{label}</span>
      <input
        required
        pattern=".*\S.*"
        maxLength={80}
        autocomplete="off"
        value={String(form.facts.name ?? "")}
        onInput={({ currentTarget }) => form.set({ name: currentTarget.value })}
      />
    </label>
  );
}
