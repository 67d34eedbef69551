// Play by keyboard: the arrows walk a ghost, and there is a key for each button.

import { useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { announce } from "../../../base/announcer";
import { distance, type Point } from "../../../base/geometry";
import { isChord, keyName } from "../../../base/keyboard";
import { t } from "../../../base/messages";
import { isSecondPress } from "../../../base/presses";
import { KeyList } from "../../../shell/key-list";
import { positionOf, presentUnits } from "../board/army";
import { centreOf, facingTowards, wholeDegrees } from "../board/shape";
import type { MarkerKind } from "../protocol";
import type { Controller } from "./controller";
import { onTable, pieceAt } from "./gestures";
import { destinationOf } from "./handles";
import type { Aim } from "./intent";

const MARKERS: MarkerKind[] = ["advance", "charge", "hold", "form", "fall-back", "turn", "rest", "forced-march"];
const REACTIONS: MarkerKind[] = ["continue", "counter-charge", "evade", "form", "hold", "advance", "fall-back", "turn"];

export function markersOn({ view, selection }: Controller): MarkerKind[] {
  if (view.phase === "deploy" || !selection.value.some((id) => view.own[id]?.free)) return [];
  return view.phase === "reaction" ? REACTIONS : MARKERS;
}

/** If only its order stands in the way, it may still try. */
export const mayLeave = ({ view, selection }: Controller): boolean =>
  selection.value.some((id) => {
    const own = view.phase === "markers" ? view.own[id] : undefined;
    return own?.kinds.includes("leave") || own?.refused.leave?.code === "against-order";
  });

const STEP = 20;
const WHEEL = 15;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -STEP, y: 0 },
  ArrowRight: { x: STEP, y: 0 },
  ArrowUp: { x: 0, y: -STEP },
  ArrowDown: { x: 0, y: STEP },
};

/** Set while the keyboard is what points, so that a moving mouse is not read aloud. */
let spoken: Aim | null = null;

const originOf = ({ view, selection }: Controller): Point =>
  centreOf(selection.value.flatMap((id) => positionOf(view, id) ?? []));
const focusBoard = () => document.querySelector<HTMLElement>(".map-view")?.focus();

function cursorOf(controller: Controller): Aim {
  const goal = destinationOf(controller);
  return controller.aim.value ?? (goal ? { point: goal, facing: goal.facing } : { point: originOf(controller) });
}

function moveCursor(controller: Controller, aim: Aim): void {
  focusBoard();
  spoken = aim;
  controller.point(aim);
  controller.animator.show(aim.point);
}

function wheel(controller: Controller, turn: number): void {
  if (!controller.commanding.value) return;
  const { point, facing } = cursorOf(controller);
  const now = facing ?? controller.view.units[controller.selection.value[0] ?? ""]?.facing ?? 0;
  moveCursor(controller, { point, facing: wholeDegrees(now + turn) });
}

/** Enemies, nearest first; or friends, for an order or an officer that needs one. */
function nextTarget(controller: Controller): void {
  if (!controller.aiming.value || controller.deploying) return;
  const { view, tool, aim } = controller;
  const friends = tool.value?.kind === "join" || tool.value?.kind === "order";
  const from = originOf(controller);
  const units = presentUnits(view).filter(([id]) => id in view.own === friends);
  units.sort(([, a], [, b]) => distance(from, a) - distance(from, b));
  const next = units[(units.findIndex(([id]) => id === aim.value?.piece) + 1) % units.length];
  if (next) moveCursor(controller, { piece: next[0], point: { x: next[1].x, y: next[1].y } });
}

/** For the board while it has the focus. With Shift, or nothing selected, the arrows are left to it, and pan. */
export function pressOnBoard(controller: Controller, event: KeyboardEvent): void {
  if (event.shiftKey || isChord(event) || !controller.aiming.value) return;
  const step = ARROWS[event.key];
  const cursor = cursorOf(controller);
  if (step) {
    const point = onTable(controller, { x: cursor.point.x + step.x, y: cursor.point.y + step.y });
    const piece = pieceAt(controller, point, 0);
    moveCursor(controller, {
      point,
      facing: cursor.facing,
      piece: controller.selection.value.includes(piece ?? "") ? undefined : piece,
    });
  } else if (event.key === "Enter" || event.key === " ") {
    if (controller.aim.value && !isSecondPress()) controller.commit(cursor);
  } else {
    return;
  }
  event.preventDefault();
}

const LETTERS: Record<string, (controller: Controller) => void> = {
  n: (controller) => {
    controller.selectNext();
    focusBoard();
  },
  p: (controller) => {
    controller.selectNext(-1);
    focusBoard();
  },
  b: (controller) =>
    controller.commanding.value && controller.select(controller.comrades(controller.selection.value[0] ?? "")),
  q: (controller) => wheel(controller, -WHEEL),
  e: (controller) => wheel(controller, WHEEL),
  t: nextTarget,
  l: (controller) => controller.commanding.value && mayLeave(controller) && controller.leave(),
  r: (controller) => controller.active.value && controller.repeat(),
  h: (controller) => controller.active.value && controller.askForHint(),
  d: (controller) => controller.active.value && !isSecondPress() && controller.seal(),
  u: (controller) => controller.undo(),
  v: (controller) => controller.review(),
  s: ({ animator }) => animator.stop(),
  escape: (controller) => controller.dismiss(),
};

/** A marker's button was pressed without a pointer: the keys that finish the job are the board's, or the formations'. */
export function followTool({ tool }: Controller): void {
  if (tool.value?.kind === "form")
    requestAnimationFrame(() => document.querySelector<HTMLElement>(".ag-forms button")?.focus());
  else if (tool.value) focusBoard();
}

function cursorInWords(controller: Controller, { point, facing, piece }: Aim): string {
  const { army, draft, selection } = controller;
  const from = originOf(controller);
  const place = t("aigles.cursor", { paces: Math.round(distance(from, point)), bearing: facingTowards(from, point) });
  const warnings = selection.value.flatMap((id) => draft.value?.preview?.units[id]?.warnings ?? []);
  const notes = [...(draft.value?.objections ?? []), ...warnings.map((warning) => army.warningInWords(warning))];
  const words = [piece && army.name(piece), place, facing !== undefined && t("aigles.cursor.facing", { facing })];
  return [...words, ...notes.map(({ text }) => text)].filter(Boolean).join(". ");
}

export function useKeys(controller: Controller): void {
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      const typing = (event.target as Element).matches("input:not([type=range]), textarea, select");
      const busy = isChord(event) || document.querySelector("dialog[open]");
      if (typing || busy || (event.repeat && !/^[qe]$/.test(keyName(event)))) return;
      // In the deployment, the digits choose among the card's formations.
      if (controller.deploying)
        document.querySelectorAll<HTMLElement>(".ag-deploy-forms button")[Number(event.key) - 1]?.click();
      const kind = controller.commanding.value && markersOn(controller)[Number(event.key) - 1];
      if (!kind) return LETTERS[keyName(event)]?.(controller);
      controller.choose(kind);
      followTool(controller);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [controller]);
  useSignalEffect(() => {
    if (controller.draft.value && spoken && controller.aim.peek() === spoken) {
      announce(cursorInWords(controller, spoken));
      spoken = null;
    }
  });
}

export function KeyHelp({ controller }: { controller: Controller }) {
  const keys = {
    n: "N P",
    b: "B",
    markers: "1 – 8",
    arrows: "← ↑ ↓ →",
    wheel: "Q E",
    t: "T",
    l: "L",
    enter: "↵",
    r: "R",
    d: "D",
    u: "U",
    ...(controller.session.mayAdvise.value && { h: "H" }),
    v: "V S",
    zoom: "+ − 0",
  };
  return <KeyList area="aigles" keys={keys} />;
}
