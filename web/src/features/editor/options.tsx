// A scenario's default for an option, in the start page's words.
import { t } from "../../base/messages";
import { CheckField, SelectField } from "./fields";

interface OptionFieldProps {
  rules: string;
  name: string;
  /** Without them it is a switch. */
  choices?: string[];
  fallback?: unknown;
}

export function OptionField({ rules, name, choices, fallback }: OptionFieldProps) {
  const message = `${rules}.option.${name}`;
  const field = { path: ["options", name], label: t(message), help: t(`${message}.help`) };
  if (!choices) return <CheckField {...field} fallback={fallback === true} />;
  const words = choices.map((choice) => [choice, t(`${message}.${choice}`)] as const);
  return <SelectField {...field} wide choices={words} fallback={String(fallback ?? choices[0])} />;
}
