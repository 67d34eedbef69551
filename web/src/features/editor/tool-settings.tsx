import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Choice } from "../../base/choice";
import { isChord } from "../../base/keyboard";
import { SideLabel } from "./controls";

interface SettingChoiceProps<T extends string> {
  legend: string;
  setting: Signal<T>;
  choices: readonly T[];
  label(choice: T): ComponentChildren;
}

/** One of a tool's settings. */
export function SettingChoice<T extends string>({ setting, ...choice }: SettingChoiceProps<T>) {
  return (
    <Choice
      {...choice}
      value={setting.value}
      onChange={(value) => {
        setting.value = value;
      }}
    />
  );
}

/** By their places in the scenario. */
export const SIDES = ["0", "1"];

export function SideChoice({ width, ...choice }: { legend: string; setting: Signal<string>; width?: number }) {
  return (
    <SettingChoice {...choice} choices={SIDES} label={(index) => <SideLabel index={Number(index)} width={width} />} />
  );
}

/** For a tool's `keyDown`: a digit picks among its choices, of which the first has the number `first`. */
export function byDigit<T>(setting: Signal<T>, choices: readonly T[], first = 1): (event: KeyboardEvent) => boolean {
  return (event) => {
    const choice = /^\d$/.test(event.key) && !isChord(event) ? choices[Number(event.key) - first] : undefined;
    if (choice !== undefined) setting.value = choice;
    return choice !== undefined;
  };
}
