// The tools that concern one unit, and the overruling of a roll.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../../base/choice";
import { listOf, local, t } from "../../../base/messages";
import { Commit, enter, Roll, type ToolProps, usePreview } from "./commit";
import { Amount, Flags, type Form, useForm, Words } from "./fields";
import { OwnModifier } from "./fighting";
import { nameIn } from "./log-entries";
import { Picker } from "./picker";
import type { Unit } from "./protocol";
import { Distance } from "./scale";
import type { Umpire } from "./words";
import { clause, type Facts, isPresent, unitOf, WORDS, word } from "./words";

interface OneProps extends ToolProps {
  among?(unit: Unit): boolean;
  initial?(unit: Unit): Facts;
  children(unit: Unit, form: Form): ComponentChildren;
}

function Details({ unit, initial, children }: Pick<OneProps, "initial" | "children"> & { unit: Unit }) {
  return <>{children(unit, useForm(initial?.(unit)))}</>;
}

function One({ session, kind, unit: given, among = () => true, initial, children }: OneProps) {
  const [id, setId] = useState(given);
  const unit = unitOf(session, id);
  return (
    <>
      <Picker
        session={session}
        legend={t("umpire.unit")}
        chosen={unit}
        among={(one) => isPresent(one) && among(one)}
        kind={kind}
        onChange={setId}
      />
      {unit && (
        <Details key={unit.id} unit={unit} initial={initial}>
          {children}
        </Details>
      )}
    </>
  );
}

export function FormTool(props: ToolProps) {
  return (
    <One {...props}>
      {(unit, form) => {
        const choices = unit.formations.filter((one) => one !== unit.formation);
        if (unit.cohesion !== "formed") choices.unshift(unit.formation);
        return (
          <>
            <Words form={form} name="formation" choices={choices} />
            <Flags form={form} names={["late"]} />
            <Commit
              session={props.session}
              entry={clause(["form", unit.id], { formation: choices[0], ...form.facts })}
            />
          </>
        );
      }}
    </One>
  );
}

export function CaughtTool(props: ToolProps) {
  const charger = ({ id }: Unit) => ({
    cavalry: props.session.view.value.units.some((one) => one.charging === id && one.arm.endsWith("cavalry")),
  });
  return (
    <One {...props} among={(unit) => unit.may_be_caught} initial={charger}>
      {(unit, form) => (
        <>
          <Flags form={form} names={["cavalry", form.facts.cavalry === true && "effective"]} />
          <Commit session={props.session} entry={clause(["caught", unit.id], form.facts)} />
        </>
      )}
    </One>
  );
}

export function UpsetTool(props: ToolProps) {
  return (
    <One {...props} initial={() => ({ cohesion: "disorganised" })}>
      {(unit, form) => (
        <>
          <Words form={form} name="cohesion" choices={WORDS.cohesion.slice(1)} />
          <Commit session={props.session} entry={clause(["upset", unit.id], form.facts)} />
        </>
      )}
    </One>
  );
}

export function RestTool(props: ToolProps) {
  return (
    <One {...props} among={(unit) => unit.fatigue > 0}>
      {(unit) => <Commit session={props.session} entry={`rest ${unit.id}`} />}
    </One>
  );
}

function Rating({
  session,
  unit,
  form,
  name,
}: {
  session: Umpire;
  unit: Unit;
  form: Form;
  name: "charisma" | "command";
}) {
  const officers = session.scenario.officers.filter((officer) => officer.side === unit.side);
  return (
    <div>
      <Choice
        legend={t(`umpire.${name}`)}
        value={String(form.facts[name] ?? 0)}
        choices={["0", "1", "2", "3", "4", "5"]}
        label={(rating) => rating}
        onChange={(rating) => form.set({ [name]: rating })}
      />
      <small class="muted">{officers.map((officer) => `${local(officer.name)} ${officer[name]}`).join(" · ")}</small>
    </div>
  );
}

const CAUSES = ["none", "charged", "lost-melee", "friend-routed", "against-order"];

export function MoraleTool(props: ToolProps) {
  const { session } = props;
  const known = ({ id, in_cover }: Unit) => ({
    cause: props.cause,
    sheltered: in_cover,
    behind: session.view.value.units.some((other) => other.melee.some(({ enemy, flank }) => enemy === id && flank)),
  });
  return (
    <One {...props} initial={known}>
      {(unit, form) => {
        const due = session.view.value.due.find((one) => one.unit === unit.id && one.causes)?.causes;
        const { cause } = form.facts;
        const causes = [...(due ?? []), ...(props.cause ? [props.cause] : [])];
        return (
          <>
            {causes.length > 0 ? (
              <p>{t("umpire.tests-for", { causes: listOf(causes.map((one) => word("cause", one))) })}</p>
            ) : (
              <Words form={form} name="cause" choices={CAUSES} />
            )}
            <Flags form={form} names={["behind", "sheltered", cause === "lost-melee" && "cavalry"]} />
            <Rating session={session} unit={unit} form={form} name="charisma" />
            <OwnModifier form={form} />
            {causes.length > 0 && (
              <button type="button" class="link" onClick={() => enter(session, `waive ${unit.id}`)}>
                {t("umpire.waive")}
              </button>
            )}
            <Roll
              session={session}
              entry={clause(["morale", unit.id], { ...form.facts, cause: cause !== "none" && cause })}
            />
          </>
        );
      }}
    </One>
  );
}

export function SendTool(props: ToolProps) {
  const senior = ({ side }: Unit) => {
    const ratings = props.session.scenario.officers.flatMap((one) => (one.side === side ? one.command : []));
    return { command: ratings.length > 0 ? Math.max(...ratings) : 2 };
  };
  return (
    <One {...props} initial={senior}>
      {(unit, form) => {
        const choices = WORDS.order.filter((order) => order !== unit.order).concat(unit.order);
        return (
          <>
            <Words form={form} name="order" choices={choices} />
            <Rating session={props.session} unit={unit} form={form} name="command" />
            {unit.brigade && <Flags form={form} names={["brigade"]} />}
            <Commit session={props.session} entry={clause(["send", unit.id], { order: choices[0], ...form.facts })} />
          </>
        );
      }}
    </One>
  );
}

export function TransmitTool(props: ToolProps) {
  return (
    <One {...props} among={(unit) => unit.dispatch !== null} initial={() => ({ distance: 0 })}>
      {(unit, form) => (
        <>
          <Distance
            label={t("umpire.from-officer")}
            paces={Number(form.facts.distance)}
            onChange={(distance) => form.set({ distance })}
          />
          <OwnModifier form={form} />
          <Roll session={props.session} entry={clause(["transmit", unit.id], form.facts)} />
        </>
      )}
    </One>
  );
}

export function OverruleTool({ session }: ToolProps) {
  const [entry] = useState(() => session.events.peek().find((one) => one.number === session.view.peek().last_entry));
  const [rulings, setRulings] = useState<Facts[]>(() => entry?.workings.map(() => ({})) ?? []);
  const action = `overrule ${rulings.map((facts, index) => clause([], { blow: index + 1, ...facts })).join("; ")}`;
  // A result that the umpire has not touched follows the die.
  const ruled = usePreview(session, action).reply?.faces[0] ?? entry;
  if (!entry || !ruled) return null;
  const formOf = (index: number, shown: Facts = {}): Form => ({
    facts: { ...shown, ...rulings[index] },
    set: (changes) => setRulings(rulings.map((facts, at) => (at === index ? { ...facts, ...changes } : facts))),
  });
  return (
    <>
      {entry.workings.map((working, index) => {
        const modifier = working.modifiers.find(({ cause }) => cause === "umpire")?.value ?? 0;
        const result = ruled.workings[index]?.result;
        const form = formOf(index, { result, arrives: result, lost: result });
        return (
          <section key={index} class="stack blow">
            {working.target && (
              <h3>
                {t("umpire.melee.blow", { unit: nameIn(entry, working.unit), target: nameIn(entry, working.target) })}
              </h3>
            )}
            <Amount form={form} name="die" usual={working.die} least={1} most={6} />
            <Amount form={form} name="modifier" usual={modifier} least={-20} most={20} />
            {working.target && <Amount form={form} name="figures" usual={working.figures} least={1} most={100} />}
            {working.target && <Amount form={form} name="lost" most={9999} />}
            {entry.type === "morale" && <Words form={form} name="result" kind="nerve" />}
            {entry.type === "transmit" && <Words form={form} name="arrives" />}
          </section>
        );
      })}
      {entry.outcome && (
        <Words
          form={formOf(0, { outcome: ruled.outcome })}
          name="outcome"
          legend={t("umpire.outcome", { unit: nameIn(entry, entry.unit) })}
        />
      )}
      <Commit session={session} entry={action} />
    </>
  );
}
