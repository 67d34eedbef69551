// The tool for a round of melee.
import { useState } from "preact/hooks";
import { Icon } from "../../../base/icon";
import { local, t } from "../../../base/messages";
import { Breaches, Confirm, Faces, Failure, type ToolProps, usePreview } from "./commit";
import { Amount, Count, Flags, type Form, Tick, Words } from "./fields";
import { OwnModifier, Pair } from "./fighting";
import { Remarks } from "./log-entries";
import { Picker } from "./picker";
import type { Entry, Question, Unit } from "./protocol";
import { Distance } from "./scale";
import type { Umpire } from "./words";
import { clause, type Facts, isCavalry, isPresent, unitOf, WORDS } from "./words";

interface Blow {
  unit: Unit;
  target: Unit;
  facts: Facts;
}

function blowsBetween(attacker: Unit, defender: Unit): Blow[] {
  const blow = (unit: Unit, target: Unit): Blow => {
    const last = unit.melee.find(({ enemy }) => enemy === target.id);
    const caught = target.changing ? "yes" : undefined;
    const facts = {
      charge: unit.charges[target.id],
      caught,
      flank: last?.flank,
      higher: last?.higher,
      cover: last?.cover,
    };
    return { unit, target, facts };
  };
  return [blow(attacker, defender), blow(defender, attacker)];
}

/** The two, and whoever was fighting either of them last period. */
function openingBlows(session: Umpire, attacker: Unit, defender: Unit): Blow[] {
  const blows = blowsBetween(attacker, defender);
  for (const { unit } of blows) {
    for (const { enemy } of unit.melee) {
      const other = unitOf(session, enemy);
      if (other && !blows.some((one) => one.unit.id === unit.id && one.target.id === enemy)) {
        blows.push(...blowsBetween(other, unit));
      }
    }
  }
  return blows;
}

function Joiner({ session, blows, onJoin }: { session: Umpire; blows: Blow[]; onJoin(blows: Blow[]): void }) {
  const [joining, setJoining] = useState(false);
  const [id, setId] = useState<string>();
  const unit = unitOf(session, id);
  const isOpen = (one: Unit, other: Unit) =>
    one.side !== other.side && !blows.some((blow) => blow.unit.id === one.id && blow.target.id === other.id);
  const targetsOf = (one: Unit) => blows.map((blow) => blow.unit).filter((other) => isOpen(one, other));
  const join = (one: Unit | undefined, other: Unit | undefined) => {
    if (!one || !other) return;
    onJoin(blowsBetween(one, other));
    setJoining(false);
    setId(undefined);
  };
  return (
    <>
      <Tick on={joining} set={setJoining}>
        {t("umpire.melee.join")}
      </Tick>
      {joining && (
        <Picker
          session={session}
          legend={t("umpire.who.melee")}
          chosen={unit}
          among={(one) => isPresent(one) && targetsOf(one).length > 0}
          onChange={setId}
        />
      )}
      {joining && unit && (
        <Picker
          session={session}
          legend={t("umpire.target")}
          chosen={undefined}
          among={(other) => targetsOf(unit).some((one) => one.id === other.id)}
          onChange={(other) => join(unit, unitOf(session, other))}
        />
      )}
    </>
  );
}

interface QuestionsProps {
  blow: Blow;
  form: Form;
  entry: Entry;
  questions: Question[];
}

/** A8 and A9, with the ruling that follows from the answers. */
function Questions({ blow: { unit, target }, form, entry, questions }: QuestionsProps) {
  const entering = questions.find(({ code }) => code === "enter-melee");
  const rulings = (code: string, { id }: Unit) => (
    <Remarks entry={entry} remarks={entry.remarks.filter((remark) => remark.code === code && remark.unit === id)} />
  );
  return (
    <>
      {questions.some(({ code }) => code === "caught") && (
        <>
          <Words
            form={{ ...form, facts: { caught: form.facts.caught ?? "" } }}
            name="caught"
            legend={t("umpire.melee.caught", { unit: local(unit.name), target: local(target.name) })}
          />
          {form.facts.caught === "yes" && rulings("caught", target)}
        </>
      )}
      {entering && (
        <>
          <Count
            label={t("umpire.riders")}
            value={Number(form.facts.riders ?? entering.riders)}
            least={1}
            most={999}
            onChange={(riders) => form.set({ riders })}
          />
          {entering.shares_target && <Words form={form} name="sides" />}
          {entering.shares_target && target.formation === "line" && (
            <Distance
              label={t("umpire.gap")}
              paces={Number(form.facts.gap ?? 0)}
              onChange={(gap) => form.set({ gap })}
            />
          )}
          {rulings("entered", unit)}
        </>
      )}
    </>
  );
}

function Fight({ session, unit, target }: { session: Umpire; unit: Unit; target: Unit }) {
  const [blows, setBlows] = useState(() => openingBlows(session, unit, target));
  const written = (without: Facts = {}) =>
    `melee ${blows.map((blow) => clause([blow.unit.id, blow.target.id], { ...blow.facts, ...without })).join("; ")}`;
  const { reply, error } = usePreview(session, written({ die: undefined }));
  const entry = reply?.faces[0];
  const questions = entry?.questions ?? [];
  const unanswered = questions.some(({ code, blow }) => code === "caught" && !blows[blow - 1]?.facts.caught);
  const toRoll = blows.filter((blow) => !blow.facts.die).length;
  return (
    <>
      <Failure session={session} error={error} />
      <Breaches entry={entry} />
      {blows.map((blow, index) => {
        const set = (changes: Facts) =>
          setBlows(blows.map((one) => (one === blow ? { ...one, facts: { ...one.facts, ...changes } } : one)));
        const form = { facts: blow.facts, set };
        const working = entry?.workings[index];
        return (
          <section key={index} class="card stack blow">
            <h3>{t("umpire.melee.blow", { unit: local(blow.unit.name), target: local(blow.target.name) })}</h3>
            {(working?.round ?? 1) === 1 && blow.unit.charge > 0 && (
              <Words form={form} name="charge" choices={WORDS.charge.slice(0, isCavalry(blow.unit) ? 3 : 2)} />
            )}
            {entry && (
              <Questions {...{ blow, form, entry }} questions={questions.filter((one) => one.blow === index + 1)} />
            )}
            <Flags form={form} names={["flank", "higher"]} />
            <details>
              <summary>{t("umpire.melee.more", { round: working?.round ?? 1 })}</summary>
              <div class="stack">
                <Words form={form} name="cover" />
                <Amount form={form} name="contact" usual={0} most={100} />
                <Count
                  label={t("umpire.round")}
                  value={Number(blow.facts.round ?? working?.round ?? 1)}
                  least={1}
                  most={99}
                  onChange={(round) => set({ round })}
                />
                <OwnModifier form={form} />
              </div>
            </details>
            {reply && (
              <Faces
                session={session}
                faces={reply.faces}
                blow={index}
                chosen={Number(blow.facts.die ?? 0)}
                onChoose={(die) => set({ die: die === blow.facts.die ? undefined : die })}
              />
            )}
          </section>
        );
      })}
      <Joiner session={session} blows={blows} onJoin={(more) => setBlows([...blows, ...more])} />
      <Confirm session={session} entry={written()} disabled={!entry || unanswered}>
        <Icon name={toRoll > 0 ? "dice" : "swords"} />{" "}
        {unanswered ? t("umpire.melee.unanswered") : t("umpire.melee.fight", { count: toRoll })}
      </Confirm>
    </>
  );
}

export function MeleeTool(props: ToolProps) {
  const note = (unit: Unit) =>
    unit.fought
      ? t("umpire.state.fought")
      : unit.melee.length > 0
        ? t("umpire.state.melee")
        : unit.charging !== null && t("umpire.state.charged");
  return (
    <Pair {...props} note={note}>
      {(unit, target) => <Fight key={`${unit.id} ${target.id}`} session={props.session} unit={unit} target={target} />}
    </Pair>
  );
}
