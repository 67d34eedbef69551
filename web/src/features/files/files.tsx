// The start page's card for saving and restoring. The work is loaded when it is first asked for.
import "./files.css";
import type { ComponentChild } from "preact";
import { useRef, useState } from "preact/hooks";
import { Icon } from "../../base/icon";
import { t } from "../../base/messages";
import { useAttempt } from "../../shell/attempt";

export function Files({ onRestored }: { onRestored(): void }) {
  const input = useRef<HTMLInputElement>(null);
  const [dialog, setDialog] = useState<ComponentChild>(null);
  const { handler, note } = useAttempt();
  const close = (restored = false) => {
    setDialog(null);
    if (restored) onRestored();
  };
  const save = handler(async () => {
    const { Saving } = await import("./dialogs");
    setDialog(<Saving onClose={() => close()} />);
  });
  const open = handler(async () => {
    const chooser = input.current as HTMLInputElement;
    const file = chooser.files?.[0];
    // So that the same file can be chosen again.
    chooser.value = "";
    const { Opening } = await import("./dialogs");
    if (file) setDialog(<Opening file={file} onClose={close} />);
  });
  return (
    <section class="start-more card files-card">
      <div>
        <h2>{t("files.title")}</h2>
        <small class="muted">{t("files.pitch")}</small>
      </div>
      <div class="row">
        <button type="button" class="button" onClick={save}>
          <Icon name="download" /> {t("files.save-everything")}
        </button>
        <button type="button" class="button" onClick={() => input.current?.click()}>
          <Icon name="upload" /> {t("files.open")}
        </button>
      </div>
      {note}
      {/* No `accept`: with one, iOS greys out files whose ending it does not know. */}
      <input ref={input} type="file" hidden onChange={open} />
      {dialog}
    </section>
  );
}
