// The four questions that start arguments, answered with rule and reason. A roster can supply the facts.
import { useId, useState } from "preact/hooks";
import { Choice } from "../../../base/choice";
import { local, t } from "../../../base/messages";
import { RuleLink } from "../../../shell/rule-book/rule-book";
import { Confirm, Failure, type ToolProps, useAnswer } from "./commit";
import { Amount, Flags, type Form, useForm, Words } from "./fields";
import type { Ruling, Unit } from "./protocol";
import { Distance } from "./scale";
import type { Umpire } from "./words";
import { armyName, type Facts, isPresent, word } from "./words";

const FORMATIONS = ["line", "column", "march-column", "square"];

const QUESTIONS: Record<string, Facts> = {
  "form-time": { from: "column", to: "line" },
  caught: { changing: true, enemy: "infantry" },
  "enter-melee": { figures: 16, riders: 3, target: "line", gap: 0 },
  "pass-through": { mover_figures: 16, crossed_figures: 16, mover_status: "regular", crossed_status: "regular" },
};

interface FieldsProps {
  session: Umpire;
  form: Form;
}

interface RosterProps extends FieldsProps {
  name: string;
  among(unit: Unit): boolean;
  facts(unit: Unit): Facts;
}

function FromRoster({ session, form, name, among, facts }: RosterProps) {
  const id = useId();
  const { units, armies } = session.view.value;
  const choose = (chosen: string) => {
    const unit = units.find((one) => one.id === chosen);
    form.set({ [name]: unit?.id, [`${name}_formation`]: unit?.formation, ...(unit && facts(unit)) });
  };
  return (
    <div class="named">
      <label class="eyebrow" for={id}>
        {t(`umpire.ruling.${name}`)}
      </label>
      <select
        id={id}
        value={String(form.facts[name] ?? "")}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        <option value="">{t("umpire.ruling.any")}</option>
        {armies.map(({ side }) => (
          <optgroup key={side} label={armyName(session, side)}>
            {units
              .filter((unit) => unit.side === side && isPresent(unit) && among(unit))
              .map((unit) => (
                <option key={unit.id} value={unit.id}>
                  {local(unit.name)}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
    </div>
  );
}

function Fields({ question, session, form }: FieldsProps & { question: string }) {
  if (question === "form-time") {
    return (
      <>
        <Words form={form} name="from" kind="formation" choices={FORMATIONS} />
        <Words form={form} name="to" kind="formation" choices={FORMATIONS} />
        <Words form={form} name="cohesion" />
      </>
    );
  }
  if (question === "caught") {
    const mounted = form.facts.enemy === "cavalry";
    return (
      <>
        <Words form={form} name="cohesion" />
        <Words form={form} name="enemy" />
        <Flags form={form} names={["changing", mounted && "declared", mounted && "straight"]} />
      </>
    );
  }
  if (question === "enter-melee") {
    return (
      <>
        <FromRoster
          session={session}
          form={form}
          name="entering"
          among={(unit) => unit.arm === "infantry"}
          facts={({ figures, cohesion }) => ({ figures, cohesion })}
        />
        <Words form={form} name="cohesion" />
        <Amount form={form} name="figures" least={1} most={999} />
        <Amount form={form} name="riders" most={999} />
        <Flags form={form} names={["effective"]} />
        <Words form={form} name="target" kind="formation" choices={[...FORMATIONS, "cavalry"]} />
        <Words form={form} name="sides" />
        <Distance label={t("umpire.gap")} paces={Number(form.facts.gap)} onChange={(gap) => form.set({ gap })} />
      </>
    );
  }
  return (
    <>
      {["mover", "crossed"].map((role) => (
        <div key={role} class="stack">
          <FromRoster
            session={session}
            form={form}
            name={role}
            among={() => true}
            facts={(unit) => ({
              [`${role}_figures`]: unit.figures,
              [`${role}_status`]: unit.status,
            })}
          />
          <Amount form={form} name={`${role}_figures`} label={t("umpire.figures")} least={1} most={999} />
          <Words form={form} name={`${role}_status`} kind="status" legend={t("umpire.status")} />
        </div>
      ))}
    </>
  );
}

function verdict({ periods, cohesion, allowed, mover, crossed }: Ruling): string {
  if (periods !== undefined) return t("umpire.periods", { periods });
  if (cohesion) return word("cohesion", cohesion);
  if (!allowed || !mover || !crossed) return t("umpire.ruling.refused");
  return t("umpire.ruling.passed", { mover: word("cohesion", mover), crossed: word("cohesion", crossed) });
}

/** The clauses of an `upset` that would write the ruling into the rosters. */
function consequences({ entering, mover, crossed }: Facts, ruling: Ruling): string[] {
  return [
    [entering, ruling.cohesion],
    [mover, ruling.mover],
    [crossed, ruling.crossed],
  ].flatMap(([id, cohesion]) => (id && cohesion && cohesion !== "formed" ? [`${id} cohesion=${cohesion}`] : []));
}

function Question({ session, question }: { session: Umpire; question: string }) {
  const form = useForm(QUESTIONS[question]);
  const { facts } = form;
  const { reply, error } = useAnswer<Ruling>(session, {
    ...facts,
    cmd: "rule",
    question,
    straight_halves: facts.straight ? 1 : 0,
    effective_charge: facts.effective,
  });
  const upsets = reply ? consequences(facts, reply) : [];
  return (
    <>
      <Fields question={question} session={session} form={form} />
      <div class="verdict">
        <div role="status">
          {reply && (
            <>
              <strong>{verdict(reply)}</strong> <RuleLink rule={reply.rule} />
              <p>{word("reason", reply.rule)}</p>
            </>
          )}
        </div>
        <Failure session={session} error={error} />
        {upsets.length > 0 && session.myGo.value && (
          <Confirm session={session} entry={`upset ${upsets.join("; ")}`}>
            {t("umpire.ruling.apply")}
          </Confirm>
        )}
      </div>
    </>
  );
}

export function RulingsTool({ session, cause = "form-time" }: ToolProps) {
  const [question, setQuestion] = useState(cause);
  return (
    <>
      <Choice
        kind="tiles"
        legend={t("umpire.question")}
        value={question}
        choices={Object.keys(QUESTIONS)}
        label={(one) => word("question", one)}
        onChange={setQuestion}
      />
      <Question key={question} session={session} question={question} />
    </>
  );
}
