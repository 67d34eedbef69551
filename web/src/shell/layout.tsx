// The arrangement of any screen with a board. It needs no session, so a replay can use it too.
// The cards, the sheet and the coach take their room from the board, and never lie over it.
import "./shell.css";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { announce, plainText } from "../base/announcer";
import { Icon } from "../base/icon";
import { t } from "../base/messages";
import { RuleLink } from "./rule-book/rule-book";

export interface PromptProps {
  /** Such as "Your go". */
  badge: string;
  /** Someone else is acting: the badge is muted, and the words are not announced. */
  quiet?: boolean;
  /** What to do, in bold, and why. */
  text: ComponentChildren;
  rule?: string;
}

function Prompt({ badge, quiet, text, rule }: PromptProps) {
  const words = quiet ? "" : plainText(text);
  useEffect(() => announce(words), [words]);
  return (
    <div class="prompt">
      <span class={`badge ${quiet ? "quiet" : ""} ${badge === t("shell.badge.you") ? "you" : ""}`}>{badge}</span>
      <p>
        {text} {rule && <RuleLink rule={rule} />}
      </p>
    </div>
  );
}

export interface LayoutProps {
  top: ComponentChildren;
  /** A row that says who is awaited. */
  seats?: ComponentChildren;
  prompt: PromptProps;
  /** Buttons: beside the prompt, or under the thumb on a phone. */
  actions?: ComponentChildren;
  /** A lesson's card. On a small screen it takes the prompt's place. */
  coach?: ComponentChildren;
  /** Fills the middle. */
  board: ComponentChildren;
  /** A row under the board. */
  strip?: ComponentChildren;
  /** A card needs the strip's room on a phone. */
  crowded?: boolean;
  /** The top of the side panel. On a phone the panel is a sheet, and these show even while it is shut. */
  cards?: ComponentChildren;
  /** The rest of the panel, such as <Log>. */
  panel?: ComponentChildren;
  /** What the shut sheet says that it holds. */
  panelLabel?: ComponentChildren;
}

const newsCards = signal(0);

/** For a large notice over the board: while it lasts, a small screen puts its cards away. */
export function useRoomForNewsCard(): void {
  useLayoutEffect(() => {
    newsCards.value++;
    return () => newsCards.value--;
  }, []);
}

export function Layout(props: LayoutProps) {
  const { top, seats, prompt, actions, coach, board, strip, crowded, cards, panel, panelLabel } = props;
  const [open, setOpen] = useState(false);
  // A button that picks something on the board gives the sheet's room back to the board and the cards.
  const shutIfAsked = ({ target }: Event) => (target as Element).closest("[data-shuts-sheet] button") && setOpen(false);
  return (
    <div class={`layout ${crowded || open ? "crowded" : ""} ${newsCards.value > 0 ? "with-news-card" : ""}`}>
      {top}
      <main>
        {seats}
        {coach}
        <Prompt {...prompt} />
        <div class="actions">{actions}</div>
        <div class="board-area">{board}</div>
        <div class="strip">{strip}</div>
        <div class={open ? "panel open" : "panel"}>
          <div class="cards">{cards}</div>
          <button type="button" class="sheet-handle" aria-expanded={open} onClick={() => setOpen(!open)}>
            <span>{panelLabel ?? t("shell.log")}</span>
            <Icon name="up" />
          </button>
          <div class="panel-rest" onClickCapture={shutIfAsked}>
            {panel}
          </div>
        </div>
      </main>
    </div>
  );
}
