// A list of units, each with the answer that it gives without being asked.
import "./standing-instructions.css";
import { useId } from "preact/hooks";
import { t } from "../../base/messages";

interface Unit<A> {
  id: string;
  name: string;
  answer: A;
  choices: readonly A[];
}

interface StandingInstructionsProps<A extends string> {
  units: Unit<A>[];
  disabled?: boolean;
  label(answer: A): string;
  /** Only those that can give it are named. */
  onChange(units: string[], answer: A): void;
}

function Row<A extends string>({
  name,
  units,
  disabled,
  label,
  onChange,
}: StandingInstructionsProps<A> & { name: string }) {
  const id = useId();
  const answers = [...new Set(units.map(({ answer }) => answer))];
  const choose = (answer: A) =>
    onChange(
      units.filter(({ choices }) => choices.includes(answer)).map((unit) => unit.id),
      answer,
    );
  return (
    <li>
      <label for={id}>{name}</label>
      <select
        id={id}
        disabled={disabled}
        value={answers.length === 1 ? answers[0] : ""}
        onChange={({ currentTarget }) => choose(currentTarget.value as A)}
      >
        {answers.length > 1 && (
          <option value="" disabled>
            {t("online.instructions.mixed")}
          </option>
        )}
        {[...new Set(units.flatMap(({ choices }) => choices))].map((answer) => (
          <option key={answer} value={answer}>
            {label(answer)}
          </option>
        ))}
      </select>
    </li>
  );
}

export function StandingInstructions<A extends string>(props: StandingInstructionsProps<A>) {
  return (
    <ul class="plain standing">
      {props.units.length > 1 && <Row {...props} name={t("online.instructions.all")} />}
      {props.units.map((unit) => (
        <Row key={unit.id} {...props} name={unit.name} units={[unit]} />
      ))}
    </ul>
  );
}
