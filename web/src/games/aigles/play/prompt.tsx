// What the player is asked to do, and the buttons beside it.
import type { ComponentChild } from "preact";
import { Icon } from "../../../base/icon";
import { rich, t } from "../../../base/messages";
import { ActionButton } from "../../../shell/action-button";
import { DelegateButton } from "../../../shell/advice/task-list";
import type { PromptProps } from "../../../shell/layout";
import { SignIcon } from "../board/symbols";
import type { Controller } from "./controller";
import { DeployButtons } from "./deploying";
import { destinationOf } from "./handles";

export function promptOf(controller: Controller): Pick<PromptProps, "text" | "rule"> & { badge?: string } {
  const { army, view, animator, selection, tool, unmarked, commanding, session } = controller;
  const [id = ""] = selection.value;
  const unit = selection.value.length > 1 ? t("aigles.units", { count: selection.value.length }) : army.name(id);
  const say = (key: string, rule: string) => ({ text: rich(`aigles.prompt.${key}`, { unit }), rule });
  if (session.curtain.value) return { text: "" };
  if (animator.animation.value) {
    const text = rich("aigles.prompt.film", { turn: animator.during(view).turn });
    return { badge: t("aigles.badge.film"), text, rule: "A3" };
  }
  if (controller.deploying) return say(commanding.value && army.deploys(id) ? "deploy.chosen" : "deploy", "A19.3");
  if (controller.deputy.working.value) return { text: rich("aigles.delegate.working") };
  const held = controller.aiming.value && tool.value;
  if (held && held.kind === "order") return say(`order.${held.order}`, "A13.2");
  if (held) return say(`tool.${held.kind}`, held.kind === "join" ? "A13.1" : "A4");
  if (view.phase === "reaction") return say("reaction", "A5.2");
  if (commanding.value && army.officer(id)) return say("officer", "A13.1");
  if (commanding.value && selection.value.some((one) => unmarked.value.includes(one)))
    return say(selection.value.length > 1 ? "group" : "unit", "A4");
  if (unmarked.value.length === 0) return say("seal", "A3.1");
  return say(commanding.value && view.own[id]?.free && destinationOf(controller) ? "placed" : "markers", "A4");
}

export function Buttons({ controller }: { controller: Controller }) {
  const { session, animator, view, free, unmarked } = controller;
  if (controller.deploying) return <DeployButtons controller={controller} />;
  const active = controller.active.value;
  const tool = (name: string, icon: ComponentChild, enabled: boolean, act: () => void, kind = "") => (
    <ActionButton kind={`compact ag-tool ${kind}`} title={t(`aigles.${name}.help`)} enabled={enabled} onClick={act}>
      {icon} <span>{t(`aigles.${name}`)}</span>
    </ActionButton>
  );
  const played = view.turn > 1 || view.phase === "reaction";
  const placing = active && view.phase === "markers";
  const count = { marked: free.value.length - unmarked.value.length, all: free.value.length };
  return (
    <>
      {animator.animation.value ? (
        // Beside Seal and not in its place, so that a second click does not seal the next period.
        <ActionButton enabled onClick={() => animator.stop()}>
          <Icon name="skip" /> {t("shell.skip")}
        </ActionButton>
      ) : (
        <>
          {tool(
            "review",
            <SignIcon sign="play" />,
            played && session.settled.value,
            () => controller.review(),
            "ag-terse",
          )}
          <DelegateButton session={session} />
          {session.mayAdvise.value &&
            tool("hint", <Icon name="hint" />, active, () => controller.askForHint(), "ag-roomy")}
          {tool("undo", <Icon name="undo" />, view.can_undo, () => controller.undo(), "ag-terse")}
          {tool("repeat", <SignIcon sign="repeat" />, placing && played, () => controller.repeat())}
        </>
      )}
      <ActionButton kind="primary ag-seal" enabled={active} onClick={() => controller.seal()}>
        <Icon name="lock" size={16} /> {t(view.phase === "reaction" ? "aigles.seal.reactions" : "aigles.seal")}
        {active && count.all > 0 && <small>{t("aigles.seal.count", count)}</small>}
      </ActionButton>
    </>
  );
}
