import { useLayoutEffect, useRef } from "preact/hooks";
import { hasMessage, local, t } from "../../../base/messages";
import { Flag, sideClass } from "../../../shell/flag";
import type { Unit } from "./protocol";
import type { Umpire } from "./words";
import { armyName, isPresent, word } from "./words";

export function summary(unit: Unit): string {
  const state = unit.cohesion === "formed" ? [] : [word("cohesion", unit.cohesion)];
  return [t("umpire.figures.short", { count: unit.figures }), word("formation", unit.formation), ...state].join(" · ");
}

interface PickerProps {
  session: Umpire;
  legend: string;
  chosen: Unit | undefined;
  among?(unit: Unit): boolean;
  /** The tool, for the line that says which units it leaves out. */
  kind?: string;
  /** A word on a unit that is an unlikely choice. */
  note?(unit: Unit): string | false;
  onChange(id: string | undefined): void;
}

/** Every unit that fits until one is chosen, and then that one alone. */
export function Picker({ session, legend, chosen, among = isPresent, kind, note, onChange }: PickerProps) {
  const { about } = session.scenario;
  const units = session.view.value.units.filter(among);
  const only = `umpire.only.${kind}`;
  const leavesSomeOut = hasMessage(only) && session.view.value.units.some((unit) => isPresent(unit) && !among(unit));
  const box = useRef<HTMLFieldSetElement>(null);
  const tapped = useRef(false);
  // The button that had the focus has just gone.
  useLayoutEffect(() => {
    if (tapped.current) box.current?.querySelector("button")?.focus();
    tapped.current = false;
  }, [chosen?.id]);
  const button = (unit: Unit) => (
    <button
      key={unit.id}
      type="button"
      class={`pick ${sideClass(about, unit.side)}`}
      aria-pressed={Boolean(chosen)}
      onClick={() => {
        tapped.current = true;
        onChange(chosen ? undefined : unit.id);
      }}
    >
      <span>
        <b>{local(unit.name)}</b>
        <small>{(!chosen && note?.(unit)) || summary(unit)}</small>
      </span>
      {chosen && <span class="link">{t("umpire.change")}</span>}
    </button>
  );
  return (
    <fieldset class="choice picker" ref={box}>
      <legend class="eyebrow">{legend}</legend>
      {chosen && button(chosen)}
      {!chosen && units.length === 0 && <p class="muted">{t("umpire.no-unit")}</p>}
      {!chosen &&
        about.sides
          .filter(({ id }) => units.some((unit) => unit.side === id))
          .map(({ id }) => (
            <section key={id}>
              <h3>
                <span aria-hidden="true">
                  <Flag about={about} side={id} width={16} />
                </span>
                {armyName(session, id)}
              </h3>
              {units.filter((unit) => unit.side === id).map(button)}
            </section>
          ))}
      {!chosen && leavesSomeOut && <p class="muted">{t(only)}</p>}
    </fieldset>
  );
}

export const enemiesOf = (unit: Unit) => (other: Unit) => isPresent(other) && other.side !== unit.side;
