// The lesson of the drill ground: square, charge and reaction.
import { rich, t } from "../../../base/messages";
import { Coach } from "../../../shell/coach/coach";
import type { Circle, Step, Steps, Target } from "../../../shell/coach/lesson";
import { choiceOf } from "../board/army";
import type { Controller } from "../play/controller";
import type { GameEvent } from "../protocol";

function step(id: string, rule: string, targets?: Target[], values = {}): Step {
  const say = (part: string) => rich(`aigles-lesson.${id}.${part}`, values);
  return { id, rule, targets, title: t(`aigles-lesson.${id}.title`), text: say("text"), task: targets && say("task") };
}

function stepsOf(controller: Controller, events: GameEvent[]): Steps {
  const { view, selection, tool, unmarked, army } = controller;
  const around = (id: string): Circle[] => {
    const unit = view.units[id];
    return unit ? [{ x: unit.x, y: unit.y, radius: Math.max(unit.width, unit.depth) / 2 + 14 }] : [];
  };
  const via = (id: string, then: Target[]) => (selection.value.join() === id ? then : around(id));
  const about = (one: Step, ...ids: string[]): Step => ({ ...one, about: ids.flatMap(around) });
  const placing = view.turn === 1 && view.phase === "markers";
  const first = events.filter(({ turn }) => turn === 1);
  const reacting = view.phase === "reaction" && !events.some(({ type, turn }) => type === "period" && turn > 2);
  const [charged] = unmarked.value;
  const button = tool.value?.kind === "form" ? '[data-formation="square"]' : '[data-marker="form"]';
  const contact = (unit: string) => first.some((event) => event.type === "contact" && event.unit === unit);
  return [
    placing &&
      controller.free.value.length === unmarked.value.length &&
      selection.value.length === 0 &&
      about(step("welcome", "A3"), ...Object.keys(view.own)),
    placing &&
      choiceOf(view, "first")?.formation !== "square" &&
      about(step("square", "A8", via("first", [button])), "first", "dragoons"),
    placing &&
      choiceOf(view, "second")?.kind !== "charge" &&
      about(step("charge", "A5.3", via("second", around("red-battalion"))), "second", "red-battalion"),
    placing && about(step("seal", "A5.1", [".ag-seal"]), "blue-hussars"),
    reacting &&
      !!charged &&
      step("react", "A5.2", via(charged, ['[data-marker="counter-charge"]:not(.barred)', '[data-marker="continue"]']), {
        unit: army.name(charged),
      }),
    reacting && step("reacted", "A5.2", [".ag-seal"]),
    view.turn === 2 &&
      contact("dragoons") &&
      view.units.first?.formation === "square" &&
      about(step("stood", "A11.2"), "first"),
    view.turn === 2 && contact("second") && about(step("flank", "A11.2"), "second"),
    view.turn > 1 && !view.result && step("onward", "A15"),
  ];
}

export function Drill({ controller }: { controller: Controller }) {
  const { session, animator } = controller;
  const events = session.events.value;
  const own = events.filter(({ side }) => side === "blue");
  const goals = Object.entries({
    square: own.some((event) => (event.type === "formed" || event.type === "caught") && event.formation === "square"),
    charge: own.some((event) => event.type === "contact" && event.impetus !== "none"),
    reaction: own.some(({ type }) => type === "reaction"),
  }).map(([goal, done]) => ({ name: t(`aigles-lesson.goal.${goal}`), done }));
  return (
    <Coach
      game={session.id}
      camera={animator.camera}
      steps={stepsOf(controller, events)}
      goals={goals}
      busy={!controller.active.value}
    />
  );
}
