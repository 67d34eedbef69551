import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./icon";
import { t } from "./messages";

interface DialogProps {
  title: ComponentChildren;
  /** Without it the dialog cannot be dismissed. */
  onClose?: () => void;
  /** A click outside does not close it. */
  insistent?: boolean;
  /** More classes: "drawer" slides in from the right, "wide" suits prose. */
  kind?: string;
  children: ComponentChildren;
}

/** Modal for as long as it is rendered. */
export function Dialog({ title, onClose, insistent, kind = "", children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same.
    <dialog
      ref={ref}
      class={`dialog ${kind}`}
      aria-labelledby={heading}
      onCancel={(event) => {
        event.preventDefault();
        onClose?.();
      }}
      // A browser lets a second Escape through whatever we say.
      onClose={() => ref.current?.isConnected && ref.current.showModal()}
      onClick={(event) => event.target === ref.current && !insistent && onClose?.()}
    >
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        {onClose && (
          <button type="button" class="icon-button" aria-label={t("shell.close")} onClick={onClose}>
            <Icon name="close" />
          </button>
        )}
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}
