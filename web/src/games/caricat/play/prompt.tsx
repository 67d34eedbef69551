// What to do now and why, and the buttons that go with it.
import type { ComponentChildren } from "preact";
import { Icon } from "../../../base/icon";
import { language, percent, rich, t } from "../../../base/messages";
import { ActionButton } from "../../../shell/action-button";
import { DelegateButton } from "../../../shell/advice/task-list";
import { aimInWords } from "../../../shell/advice/words";
import { SkipButton, UndoButton } from "../../../shell/frame/game-frame";
import { openMenu } from "../../../shell/frame/game-menu";
import type { PromptProps } from "../../../shell/layout";
import { orderName, unitsOwing } from "../board/roster";
import { type Action, actionOf, isAttack, offeredIn } from "./actions";
import type { Controller } from "./controller";
import type { Duty } from "./deputy";
import { cavalryToInstruct } from "./instructions";

type Prompt = Pick<PromptProps, "text" | "rule">;

const say = (key: string, rule: string, values: Parameters<typeof rich>[1] = {}): Prompt => ({
  text: rich(`caricat.prompt.${key}`, values),
  rule,
});

function activationPrompt({ roster, session, current }: Controller): Prompt {
  const view = session.view.value;
  const offered = offeredIn(view);
  const id = current.value;
  const leader = roster.short(view.active ?? "");
  const order = view.leaders[view.active ?? ""]?.order ?? null;
  if (!id) return say("spent", "C5.5", { name: leader });
  const unit = view.units[id];
  const values = { name: roster.name(id), leader, order: orderName(order) };
  const own = offered.filter(({ piece }) => piece === id);
  const [moves, attacks] = [own.some(({ verb }) => verb === "move"), own.some(isAttack)];
  if (!unit) return say("leader", "C5.4", values);
  if (!moves && !attacks) return say("leave", "C16", values);
  if (unit.owes === "move")
    return order === "attack" ? say("owes-attack", "C7.6", values) : say("owes-advance", "C7.5", values);
  if (!order) return say(attacks ? "charge" : "cavalry", "C10.1", { ...values, moves: String(moves) });
  if (attacks && unit.owes === "melee") return say("owes-melee", "C7.7", values);
  if (attacks) return say("attack", "C5.5", { ...values, moves: String(moves) });
  if (unit.hits > 1) return say("shaken", "C7.4", values);
  if (unit.in_command === false) return say("out-of-command", "C7.3", values);
  return order === "stand" ? say("stand", "C7.2", values) : say("may-move", "C6.1", values);
}

/** What the computer is doing, or waits to do, for a delegated command. */
function delegatedPrompt({ roster, session, deputy }: Controller): Prompt | null {
  const duty = deputy.duty.value;
  const task = session.delegation.taskOf(duty?.command || session.view.value.active);
  const values = task && { name: roster.name(task.command), aim: aimInWords(roster.scenario, task) };
  if (deputy.working.value) return { text: rich(`caricat.delegate.working${values ? "" : ".any"}`, values) };
  return duty && values ? { text: rich(`caricat.delegate.prompt.${duty.kind}`, values) } : null;
}

export function promptOf(controller: Controller): Prompt {
  return delegatedPrompt(controller) ?? ownPrompt(controller);
}

function ownPrompt(controller: Controller): Prompt {
  const { roster, session } = controller;
  const { step, pending, actions, withdrawal_chance } = session.view.value;
  const names = { attacker: roster.name(pending?.attacker ?? ""), defender: roster.name(pending?.defender ?? "") };
  switch (step) {
    case "deploy": {
      const piece = controller.current.value;
      return piece ? say("deploy-piece", "C18", { name: roster.name(piece) }) : say("deploy", "C18");
    }
    case "orders":
      return say(actions.length > 1 ? "orders" : "orders-given", "C4.1");
    case "withdraw":
      return say("withdraw", "C10.3", { ...names, kind: pending?.kind, chance: percent(withdrawal_chance ?? 0) });
    case "follow":
      return say("follow", "C9.4", names);
    case "choose": {
      const pieces = offeredIn(session.view.value).map(({ piece }) => piece);
      const leaders = pieces.filter((id) => roster.leaders.has(id)).map((id) => roster.name(id));
      if (leaders.length === 0) return say("cavalry-left", "C5.3");
      const names = new Intl.ListFormat(language.value, { type: "disjunction" }).format(leaders);
      return say("choose", "C5.1", { names, cavalry: String(pieces.length > leaders.length) });
    }
    default:
      return activationPrompt(controller);
  }
}

/** The action behind the last button, which the D key presses too. */
export function mainAction({ roster, session }: Controller): Action {
  const view = session.view.value;
  if (view.step === "withdraw") return actionOf({ verb: "hold" });
  if (view.step === "follow") return actionOf({ verb: "follow" });
  const activation = view.offers?.find(({ verb, piece = "" }) => verb === "activate" && roster.leaders.has(piece));
  return actionOf(activation ?? { verb: "done" });
}

function mainLabel({ roster, session }: Controller, { verb, piece }: Action): ComponentChildren {
  const view = session.view.value;
  if (!session.myGo.value) return t("caricat.button.wait");
  const label = verb === "done" && ["deploy", "orders", "choose"].includes(view.step) ? `done-${view.step}` : verb;
  const melees = unitsOwing(view, "melee").length;
  const able = new Set(
    offeredIn(view)
      .filter(isAttack)
      .map((attack) => attack.piece),
  ).size;
  return (
    <>
      {t(`caricat.button.${label}`, { name: roster.short(piece) })}
      {melees > 0 && able > 0 && <small>{t("caricat.button.melees-owed", { melees })}</small>}
      {melees === 0 && able > 0 && <small>{t("caricat.button.may-attack", { able })}</small>}
    </>
  );
}

function dutyLabel({ roster }: Controller, { kind, command }: Duty): ComponentChildren {
  if (kind !== "orders") return t(`caricat.delegate.button.${kind}`, { name: roster.short(command) });
  return (
    <>
      {t("caricat.button.done-orders")}
      <small>{t("caricat.delegate.button.orders")}</small>
    </>
  );
}

/** It stays through the opponent's go, so that it keeps the focus and nothing else comes under the pointer. */
function MainButton({ controller }: { controller: Controller }) {
  const view = controller.session.view.value;
  const action = mainAction(controller);
  const duty = controller.deputy.duty.value;
  const allowed = !!duty || view.actions.includes(action.text);
  const givesWay = controller.session.myGo.value && !duty && unitsOwing(view, "move").length > 0;
  return (
    // While it is locked it is still sent, and the refusal says why.
    <button
      type="button"
      class={`button primary main ${givesWay ? "roomy" : ""}`}
      data-action={action.text}
      data-duty={duty?.kind}
      aria-disabled={!allowed || controller.deputy.working.value}
      onClick={() => controller.goOn(action.text)}
    >
      {!allowed && <Icon name="lock" size={15} />}
      {duty ? dutyLabel(controller, duty) : mainLabel(controller, action)}
    </button>
  );
}

/** In a delegated activation: keeping the selected unit from the computer, and ending it with no more done. */
function Overruling({ controller }: { controller: Controller }) {
  const { session, roster, current } = controller;
  const { active, actions } = session.view.value;
  const unit = current.value ?? "";
  const isKept = !session.delegation.has(unit);
  const keep = t(isKept ? "advice.release.named" : "advice.keep.named", { name: roster.name(unit) });
  return (
    <>
      {roster.leaders.has(active ?? "") && roster.units.has(unit) && (
        <ActionButton kind="compact keep" title={keep} enabled onClick={() => session.delegation.keep(unit, !isKept)}>
          <Icon name={isKept ? "delegate" : "hand"} /> <span>{t(isKept ? "advice.release" : "advice.keep")}</span>
        </ActionButton>
      )}
      {actions.includes("done") && (
        <ActionButton
          kind="compact terse"
          title={t("caricat.button.done")}
          enabled
          onClick={() => controller.act("done")}
        >
          <Icon name="check" /> <span>{t("caricat.button.done")}</span>
        </ActionButton>
      )}
    </>
  );
}

function Helpers({ controller }: { controller: Controller }) {
  const { session, active, ready, current } = controller;
  const view = session.view.value;
  const leave = `leave ${current.value}`;
  const isDelegated = controller.deputy.duty.value?.kind === "carry-on";
  if (controller.deputy.working.value) {
    return (
      <ActionButton kind="stop" enabled onClick={() => controller.deputy.stop()}>
        <Icon name="pause" /> {t("caricat.delegate.stop")}
      </ActionButton>
    );
  }
  return (
    <>
      {["orders", "choose"].includes(view.step) && <DelegateButton session={session} />}
      {session.mayAdvise.value && view.phase !== "deploy" && !isDelegated && (
        <ActionButton
          kind="compact terse"
          title={t("caricat.button.hint")}
          enabled={!controller.consulting.value}
          onClick={() => controller.askForHint()}
        >
          <Icon name="hint" /> <span>{t("caricat.button.hint")}</span>
        </ActionButton>
      )}
      <UndoButton session={session} />
      {["deploy", "move", "attack"].includes(view.step) && (
        <ActionButton
          kind="compact terse"
          title={t("caricat.button.next")}
          enabled={!active.value || ready.value.length > 1}
          onClick={() => controller.selectNext()}
        >
          <Icon name="skip" /> <span>{t("caricat.button.next")}</span>
        </ActionButton>
      )}
      {isDelegated && <Overruling controller={controller} />}
      {!isDelegated && unitsOwing(view, "move").length > 0 && (
        <ActionButton kind="owed" enabled onClick={() => controller.makeOwedMoves()}>
          <Icon name="attack" /> {t("caricat.button.owed", { moves: unitsOwing(view, "move").length })}
        </ActionButton>
      )}
      {view.actions.includes(leave) && (
        <ActionButton kind="compact" title={t("caricat.choice.leave")} enabled onClick={() => controller.act(leave)}>
          <Icon name="leave" /> <span>{t("caricat.button.leave")}</span>
        </ActionButton>
      )}
      {view.step === "follow" && (
        <ActionButton enabled onClick={() => controller.act("stay")}>
          {t("caricat.button.stay")}
        </ActionButton>
      )}
    </>
  );
}

export function Buttons({ controller }: { controller: Controller }) {
  const { session } = controller;
  // A slow game's waits are when a player thinks of sparing the next one.
  const idle = session.distant.value && !session.myGo.value && cavalryToInstruct(controller).length > 0;
  return (
    <>
      {idle && (
        <ActionButton kind="compact" title={t("online.instructions")} enabled onClick={openMenu("instructions")}>
          <Icon name="stand" /> <span>{t("online.instructions")}</span>
        </ActionButton>
      )}
      {session.myGo.value ? <Helpers controller={controller} /> : <SkipButton session={session} />}
      <MainButton controller={controller} />
    </>
  );
}
