// Typing a unit in, and correcting one.
import { useRef, useState } from "preact/hooks";
import { local, t } from "../../../base/messages";
import { Confirm, enter, openTool, type ToolProps } from "./commit";
import { Amount, Flags, type Form, Name, Tick, useForm, Words } from "./fields";
import type { Scenario, Unit } from "./protocol";
import { UnitLine } from "./rosters";
import { distance } from "./scale";
import { armyName, clause, type Facts, isFirer, isPresent, unitOf, WORDS } from "./words";

function formationsFor(scenario: Scenario, { arm, light }: Facts): string[] {
  const all = (scenario.formations[String(arm)] ?? []).filter((formation) => light || formation !== "open-order");
  // The first is the default, and a battery starts ready to fire.
  return all.includes("unlimbered") ? all.reverse() : all;
}

/** The form's facts as an entry wants them. A formation that the arm cannot take is left to the umpire. */
function written(scenario: Scenario, facts: Facts): Facts {
  const suits = formationsFor(scenario, facts).includes(String(facts.formation));
  return {
    ...facts,
    name: String(facts.name).trim(),
    light: facts.light ? "yes" : "no",
    formation: suits && facts.formation,
  };
}

function Training({ scenario, form }: { scenario: Scenario; form: Form }) {
  const traits = String(form.facts.traits).split(",").filter(Boolean);
  const onFoot = form.facts.arm === "infantry";
  return (
    <>
      {onFoot && <Words form={form} name="drill" />}
      <div class="row">
        {onFoot && <Flags form={form} names={["light"]} />}
        {Object.entries(scenario.traits).map(([id, name]) => (
          <Tick
            key={id}
            on={traits.includes(id)}
            set={(on) => form.set({ traits: (on ? [...traits, id] : traits.filter((one) => one !== id)).join(",") })}
          >
            {local(name)}
          </Tick>
        ))}
      </div>
    </>
  );
}

/** It stays open, since an army is many units much alike. */
export function EnlistTool({ session, side }: ToolProps) {
  const { scenario } = session;
  const form = useForm({
    side,
    name: "",
    arm: "infantry",
    status: "regular",
    figures: 16,
    traits: "",
    order: "attack",
  });
  const [added, setAdded] = useState("");
  const box = useRef<HTMLFormElement>(null);
  const choices = formationsFor(scenario, form.facts);
  const submit = async (event: Event) => {
    event.preventDefault();
    const facts = written(scenario, form.facts);
    if (!(await session.act(clause(["enlist"], { ...facts, formation: facts.formation || choices[0] })))) return;
    setAdded(t("umpire.enlisted", { unit: String(facts.name) }));
    form.set({ name: "" });
    box.current?.querySelector("input")?.focus();
  };
  return (
    <form class="stack" ref={box} onSubmit={submit}>
      <Name form={form} label={t("umpire.name.in", { army: armyName(session, side ?? null) })} />
      {added && <p class="note">{added}</p>}
      <Words form={form} name="arm" />
      <Amount form={form} name="figures" least={1} most={100} />
      <Words form={form} name="status" />
      <Words
        form={{ ...form, facts: { formation: written(scenario, form.facts).formation || choices[0] } }}
        name="formation"
        choices={choices}
      />
      <details>
        <summary>{t("umpire.training")}</summary>
        <div class="stack">
          <Words form={form} name="order" />
          <Training scenario={scenario} form={form} />
        </div>
      </details>
      <button type="submit" class="button primary confirm">
        {t("umpire.enlist")}
      </button>
    </form>
  );
}

export function ArmyTool({ session, side }: ToolProps) {
  const form = useForm({ side, name: armyName(session, side ?? null) });
  const submit = (event: Event) => {
    event.preventDefault();
    enter(session, clause(["army"], form.facts));
  };
  return (
    <form class="stack" onSubmit={submit}>
      <Name form={form} />
      <button type="submit" class="button primary confirm">
        {t("umpire.enter")}
      </button>
    </form>
  );
}

function factsOf(unit: Unit): Facts {
  const { arm, status, drill, light, men, formation, cohesion, fatigue, nerve, presence, order } = unit;
  const kept = { arm, status, drill, light, men, formation, cohesion, fatigue, nerve, presence, order };
  return { ...kept, name: local(unit.name), traits: unit.traits.join(","), "full-men": unit.full_men };
}

function Correction({ session, unit }: Pick<ToolProps, "session"> & { unit: Unit }) {
  const { scenario } = session;
  const form = useForm(factsOf(unit));
  const before = written(scenario, factsOf(unit));
  const after = written(scenario, form.facts);
  const resized = after.men !== before.men;
  const changes = Object.entries(after).filter(
    ([key, value]) => value !== before[key] || (resized && key === "full-men"),
  );
  const [fullGiven, setFullGiven] = useState(false);
  const full: Form = {
    facts: form.facts,
    set: (facts) => {
      setFullGiven(true);
      form.set(facts);
    },
  };
  // Before it sees action, a new strength corrects the roster and is no loss.
  const strength: Form = {
    facts: form.facts,
    set: ({ men }) => {
      const least = unit.untried && Number(men) > 0 ? 0 : unit.full_men;
      form.set(fullGiven ? { men } : { men, "full-men": Math.max(Number(men), least) });
    },
  };
  const inFigures = (of: Form, men: string, name: string): Form => ({
    facts: { [name]: Math.ceil(Number(of.facts[men]) / scenario.men_per_figure) },
    set: (facts) => of.set({ [men]: Number(facts[name]) * scenario.men_per_figure }),
  });
  return (
    <>
      <Amount form={inFigures(strength, "men", "figures")} name="figures" most={100} />
      <Amount form={inFigures(full, "full-men", "full-figures")} name="full-figures" least={1} most={100} />
      <Amount form={strength} name="men" most={9999} />
      <Amount form={form} name="fatigue" most={9} />
      <Words form={form} name="cohesion" />
      <Words form={form} name="formation" choices={formationsFor(scenario, form.facts)} />
      <Words form={form} name="nerve" choices={WORDS.nerve.slice(0, -1)} />
      <Words form={form} name="order" />
      <Words form={form} name="presence" />
      <details>
        <summary>{t("umpire.identity")}</summary>
        <div class="stack">
          <Name form={form} />
          <Words form={form} name="arm" />
          <Words form={form} name="status" />
          <Amount form={full} name="full-men" least={1} most={9999} />
          <Training scenario={scenario} form={form} />
          <button type="button" class="button danger" onClick={() => enter(session, `drop ${unit.id}`)}>
            {t("umpire.drop")}
          </button>
        </div>
      </details>
      <Confirm
        session={session}
        entry={clause(["set", unit.id], Object.fromEntries(changes))}
        disabled={changes.length === 0 || !String(form.facts.name).trim()}
      />
    </>
  );
}

export function SetTool({ session, unit: id }: ToolProps) {
  const unit = unitOf(session, id);
  return unit ? <Correction session={session} unit={unit} /> : null;
}

/** A unit's reach, and everything that can be entered for it. */
export function UnitTool({ session, unit: id }: ToolProps) {
  const unit = unitOf(session, id);
  if (!unit) return null;
  const here = isPresent(unit);
  const offered = {
    fire: isFirer(unit),
    melee: here,
    morale: here,
    charge: here && unit.charge > 0,
    form: here,
    caught: unit.may_be_caught,
    upset: here,
    rest: here && unit.fatigue > 0,
    send: here,
    set: true,
  };
  const reaches = [
    [t("umpire.reach.move"), unit.move > 0 && distance(unit.move)],
    [t("umpire.reach.charge"), unit.charge > 0 && distance(unit.charge)],
    [t("umpire.reach.fire"), unit.bands.map((band) => distance(band.range)).join(" / ")],
  ];
  return (
    <>
      <div class="card unit-line">
        <UnitLine session={session} unit={unit} />
      </div>
      <ul class="plain terms">
        {reaches.map(
          ([label, value]) =>
            value && (
              <li key={label}>
                {label} <b>{value}</b>
              </li>
            ),
        )}
      </ul>
      {session.myGo.value && (
        <div class="tool-grid">
          {Object.entries(offered).map(
            ([kind, fits]) =>
              fits && (
                <button key={kind} type="button" class="button" onClick={() => openTool(session, { kind, unit: id })}>
                  {t(`umpire.tool.${kind}`)}
                </button>
              ),
          )}
          {unit.melee.length > 0 && (
            <button type="button" class="button" onClick={() => enter(session, `disengage ${unit.id}`)}>
              {t("umpire.disengage")}
            </button>
          )}
        </div>
      )}
    </>
  );
}
