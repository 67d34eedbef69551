// The tools for a charge and a fire.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../../base/choice";
import { local, t } from "../../../base/messages";
import { Commit, openTool, Roll, type ToolProps } from "./commit";
import { Amount, Flags, type Form, useForm, Words } from "./fields";
import { enemiesOf, Picker } from "./picker";
import type { Unit } from "./protocol";
import { distance } from "./scale";
import type { Umpire } from "./words";
import { clause, isFirer, isPresent, unitOf, word } from "./words";

interface PairProps extends ToolProps {
  among?(unit: Unit): boolean;
  note?(unit: Unit): string | false;
  /** What to show for a unit that can have no target. */
  instead?(unit: Unit): ComponentChildren;
  children(unit: Unit, target: Unit): ComponentChildren;
}

/** Asks for a unit, then for one of its enemies. */
export function Pair({ session, kind, unit: given, among, note, instead, children }: PairProps) {
  const usualTarget = (id?: string) => {
    const one = unitOf(session, id);
    if (kind === "melee") return one?.charging ?? one?.melee[0]?.enemy;
    const closing = kind === "fire" && session.view.value.phase === "movement";
    return closing ? session.view.value.units.find((other) => other.charging === id)?.id : undefined;
  };
  const [ids, setIds] = useState([given, usualTarget(given)]);
  const [unit, target] = ids.map((id) => unitOf(session, id));
  const barred = unit && instead?.(unit);
  return (
    <>
      <div class={unit && target ? "pair" : "stack"}>
        <Picker
          session={session}
          legend={t(`umpire.who.${kind}`)}
          chosen={unit}
          among={among}
          kind={kind}
          note={note}
          onChange={(id) => setIds([id, usualTarget(id)])}
        />
        {unit && !barred && (
          <Picker
            session={session}
            legend={t("umpire.target")}
            chosen={target}
            among={enemiesOf(unit)}
            onChange={(id) => setIds([unit.id, id])}
          />
        )}
      </div>
      {barred || (unit && target && children(unit, target))}
    </>
  );
}

export function ChargeTool(props: ToolProps) {
  return (
    <Pair {...props} among={(unit) => isPresent(unit) && unit.charge > 0}>
      {(unit, target) => (
        <>
          <p>{t("umpire.charge.reach", { distance: distance(unit.charge) })}</p>
          <Commit session={props.session} entry={clause(["charge", unit.id, target.id])} />
        </>
      )}
    </Pair>
  );
}

export const OwnModifier = ({ form }: { form: Form }) => (
  <Amount form={form} name="modifier" usual={0} least={-20} most={20} />
);

function Volley({ session, unit, target }: { session: Umpire; unit: Unit; target: Unit }) {
  const form = useForm({ range: unit.bands[0]?.range, closing: session.view.value.phase === "movement" });
  const { closing, hurried } = form.facts;
  const facts = closing ? { ...form.facts, range: 0 } : { ...form.facts, hurried: closing && hurried };
  const weaponAt = (range: string) => unit.bands.find((band) => band.range === Number(range))?.weapon ?? "";
  return (
    <>
      {!closing && (
        <Choice
          kind="chips"
          legend={t("umpire.range")}
          value={String(form.facts.range)}
          choices={unit.bands.map((band) => String(band.range))}
          label={(range) =>
            `${weaponAt(range) === "musket" ? "" : `${word("weapon", weaponAt(range))} `}${distance(Number(range))}`
          }
          onChange={(range) => form.set({ range })}
        />
      )}
      <Words form={form} name="cover" />
      <Flags form={form} names={["moved", "flank", "closing", closing === true && "hurried"]} />
      <OwnModifier form={form} />
      <Roll session={session} entry={clause(["fire", unit.id, target.id], facts)} />
    </>
  );
}

function Limbered({ session, unit }: { session: Umpire; unit: Unit }) {
  return (
    <>
      <p class="note danger">{t("umpire-refusal.limbered", { unit: local(unit.name) })}</p>
      <button type="button" class="button" onClick={() => openTool(session, { kind: "form", unit: unit.id })}>
        {t("umpire.tool.form")}
      </button>
    </>
  );
}

export function FireTool(props: ToolProps) {
  const { session } = props;
  const note = (unit: Unit) => (unit.can_fire ? unit.fired && t("umpire.state.fired") : t("umpire.state.limbered"));
  return (
    <Pair
      {...props}
      among={isFirer}
      note={note}
      instead={(unit) => !unit.can_fire && <Limbered session={session} unit={unit} />}
    >
      {(unit, target) => <Volley key={unit.id} session={session} unit={unit} target={target} />}
    </Pair>
  );
}
