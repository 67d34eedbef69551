// Play by keyboard: a cursor that walks the hexes, and a letter for each button.

import { useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { announce, plainText } from "../../../base/announcer";
import { clamp } from "../../../base/geometry";
import { isChord, keyName } from "../../../base/keyboard";
import { percent, t } from "../../../base/messages";
import { isSecondPress } from "../../../base/presses";
import { hexCentre, hexName, hexPlace } from "../../../map";
import type { Hex } from "../../../protocol";
import { KeyList } from "../../../shell/key-list";
import { hexFacts, occupantsInWords } from "../board/inspector";
import { hexOf } from "../board/roster";
import { optionInWords } from "./bubble";
import type { Controller } from "./controller";
import { mainAction } from "./prompt";

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function moveCursor(controller: Controller, hex: Hex | null | undefined): void {
  if (!hex) return;
  document.querySelector<HTMLElement>(".map-view")?.focus();
  controller.point({ hex }, "keyboard");
  controller.animator.camera.reveal(hexCentre(hex));
}

/** The hexes at which the selected piece, or else any piece, has something on offer; targets first. */
function markedHexes({ roster, session, offered, ready, selected }: Controller): Hex[] {
  const view = session.view.peek();
  if (view.phase === "deploy") {
    const piece = selected.peek();
    return piece ? roster.placesFor(view, piece) : ready.peek().flatMap((id) => hexOf(view, id) ?? []);
  }
  const actions = offered.peek().filter(({ piece }) => !selected.peek() || piece === selected.peek());
  const hexes = [
    ...actions.map(({ target }) => hexOf(view, target)),
    ...actions.map(({ hex, piece, target }) => (target ? null : hex || hexOf(view, piece))),
  ];
  return [...new Set(hexes.filter((hex) => hex !== null))];
}

function cursorOf(controller: Controller): Hex {
  const { session, pointed, selected, roster } = controller;
  const base = roster.scenario.sides.find(({ id }) => id === session.side.peek())?.base;
  return (
    pointed.peek()?.hex ?? hexOf(session.view.peek(), selected.peek()) ?? markedHexes(controller)[0] ?? base ?? "0101"
  );
}

/** For the board while it has the focus. With Shift the arrows are left to it, and pan. */
export function pressOnBoard(controller: Controller, event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (event.shiftKey || isChord(event)) return;
  if (step) {
    const { columns, rows } = controller.roster.scenario.map;
    const { column, row } = hexPlace(cursorOf(controller));
    moveCursor(controller, hexName(clamp(column + step[0], 1, columns), clamp(row + step[1], 1, rows)));
  } else if (event.key === "Enter" || event.key === " ") {
    if (!event.repeat) controller.press({ hex: cursorOf(controller) }, "keyboard");
  } else {
    return;
  }
  event.preventDefault();
}

const LETTERS: Record<string, (controller: Controller) => void> = {
  n: (controller) => {
    controller.selectNext();
    moveCursor(controller, hexOf(controller.session.view.peek(), controller.selected.peek()));
  },
  t: (controller) => {
    const hexes = markedHexes(controller);
    moveCursor(controller, hexes[(hexes.indexOf(controller.pointed.peek()?.hex ?? "") + 1) % hexes.length]);
  },
  m: (controller) => controller.makeOwedMoves(),
  l: (controller) => {
    const action = `leave ${controller.selected.peek()}`;
    if (!isSecondPress() && controller.offers(action)) controller.act(action);
  },
  d: (controller) => isSecondPress() || controller.goOn(mainAction(controller).text),
  u: ({ session }) => session.settled.peek() && session.view.peek().can_undo && session.act("undo"),
  h: (controller) => controller.askForHint(),
  s: ({ session }) => {
    session.hurry.value = session.animating.peek();
  },
  escape: (controller) => {
    if (controller.deputy.working.peek()) controller.deputy.stop();
    if (controller.session.view.peek().phase === "deploy" && !controller.pinned.peek()) controller.pick();
    controller.dismiss();
  },
};

function cursorInWords(controller: Controller, hex: Hex): string {
  const { roster, session, options } = controller;
  const view = session.view.peek();
  const choices = options.peek().flatMap((option) => {
    const { name, chances } = optionInWords(controller, option);
    const { firers = [], hit_chance = 0 } = option.route ?? {};
    return [
      name,
      plainText(chances),
      firers.length > 0
        ? `${t("caricat.reaction")}: ${t("caricat.reaction.chance", { shots: firers.length, chance: percent(hit_chance) })}`
        : "",
    ];
  });
  return [...occupantsInWords(roster, view, hex), ...choices, ...hexFacts(roster, view, hex)]
    .filter(Boolean)
    .join(". ");
}

export function useKeys(controller: Controller): void {
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      const typing = (event.target as Element).matches("input, textarea, select");
      if (typing || event.repeat || isChord(event) || document.querySelector("dialog[open]")) return;
      LETTERS[keyName(event)]?.(controller);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [controller]);
  useSignalEffect(() => {
    const spot = controller.pointed.value;
    if (spot && controller.device.value === "keyboard" && controller.active.peek())
      announce(cursorInWords(controller, spot.hex));
  });
}

export function KeyHelp({ controller }: { controller: Controller }) {
  const keys = {
    arrows: "← ↑ ↓ →",
    enter: "↵",
    t: "T",
    n: "N",
    m: "M",
    l: "L",
    d: "D",
    u: "U",
    ...(controller.session.mayAdvise.value && { h: "H" }),
    s: "S",
    zoom: "+ − 0",
  };
  return <KeyList area="caricat" keys={keys} />;
}
