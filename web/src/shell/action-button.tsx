import type { ComponentChildren } from "preact";
import { noteArrival } from "../base/presses";

interface ActionButtonProps {
  enabled: boolean;
  onClick(): void;
  kind?: string;
  title?: string;
  children: ComponentChildren;
}

const arrive = (button: HTMLButtonElement | null): void => {
  if (button) noteArrival(button);
};

/** A button that keeps the keyboard's focus while it is unavailable. */
export function ActionButton({ enabled, onClick, kind = "", title, children }: ActionButtonProps) {
  return (
    <button
      ref={arrive}
      type="button"
      class={`button ${kind}`}
      title={title}
      aria-disabled={!enabled}
      onClick={() => enabled && onClick()}
    >
      {children}
    </button>
  );
}
