import type { ComponentChildren } from "preact";
import { Dialog } from "./dialog";

interface ConfirmProps {
  title: string;
  no: string;
  yes: string;
  /** The class of the button that says yes. */
  kind?: "danger" | "primary";
  onYes(): void;
  /** Called on either answer. */
  onClose(): void;
  children: ComponentChildren;
}

export function Confirm({ title, no, yes, kind = "danger", onYes, onClose, children }: ConfirmProps) {
  const agree = () => {
    onClose();
    onYes();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="stack">
        <p>{children}</p>
        <div class="row">
          <button type="button" class="button" onClick={onClose}>
            {no}
          </button>
          <button type="button" class={`button ${kind}`} onClick={agree}>
            {yes}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
