// The switches of a new game, whether it starts afresh or from a replay.

import { t } from "../../base/messages";
import type { StartOption } from "../../game-api/game-module";
import { gameFor } from "../../game-api/registry";
import type { BaseScenario, NewGame } from "../../protocol";
import { RuleLink } from "../rule-book/rule-book";

interface OptionProps {
  /** The message that names it. */
  name: string;
  option: Omit<StartOption, "key">;
  value: unknown;
  onChange(value: unknown): void;
}

export function Option({ name, option: { rule, choices, help }, value, onChange }: OptionProps) {
  return (
    <li class="option">
      {choices ? (
        <label>
          <b>{t(name)}</b>
          <select name={name} value={String(value)} onChange={(event) => onChange(event.currentTarget.value)}>
            {choices.map((choice) => (
              <option key={choice} value={choice}>
                {t(`${name}.${choice}`)}
              </option>
            ))}
          </select>
        </label>
      ) : (
        <label>
          <input
            type="checkbox"
            name={name}
            checked={value === true}
            onChange={(event) => onChange(event.currentTarget.checked)}
          />
          <b>{t(name)}</b>
        </label>
      )}
      <RuleLink rule={rule} />
      <small class="muted">{help || t(`${name}.help`)}</small>
    </li>
  );
}

interface SwitchProps {
  name: "lobby.own-dice" | "lobby.advice";
  on: boolean;
  onChange(on: boolean): void;
}

/** One that belongs to no rule. */
export function Switch({ name, on, onChange }: SwitchProps) {
  return <Option name={name} option={{ rule: "" }} value={on} onChange={(value) => onChange(value === true)} />;
}

/** Advice needs agreeing only with a friend at another screen. */
export const adviceTerm = (opponent: string, advice: boolean): Pick<NewGame, "advice"> =>
  opponent === "open" ? { advice } : {};

interface GameOptionsProps {
  scenario: BaseScenario;
  /** Those that differ from the scenario's own. */
  chosen: Record<string, unknown>;
  onChange(key: string, value: unknown): void;
}

/** The game's optional rules, as items of a list. */
export function GameOptions({ scenario, chosen, onChange }: GameOptionsProps) {
  const offered = gameFor(scenario.rules)?.options(scenario) ?? [];
  return (
    <>
      {offered.map(({ key, ...option }) => (
        <Option
          key={key}
          name={`${scenario.rules}.option.${key}`}
          option={option}
          value={chosen[key] ?? scenario.options[key]}
          onChange={(value) => onChange(key, value)}
        />
      ))}
    </>
  );
}
