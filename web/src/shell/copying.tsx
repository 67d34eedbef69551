import type { RefObject } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../base/icon";
import { t } from "../base/messages";

type Field = HTMLInputElement | HTMLTextAreaElement;

async function copy(field: Field): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page on plain HTTP has no navigator.clipboard.
    return document.execCommand("copy");
  }
}

/** A button that copies a field, which holds `text`, and the words that say how that went. */
export function useCopying(field: RefObject<Field | null>, text: string, primary = false) {
  const [last, setLast] = useState<{ text: string; copied: boolean }>();
  const copied = last?.text === text ? last.copied : null;
  return {
    button: (
      <button
        type="button"
        class={primary ? "button primary" : "button"}
        onClick={async () => setLast({ text, copied: await copy(field.current as Field) })}
      >
        <Icon name={copied ? "check" : "copy"} size={16} /> {t("online.copy")}
      </button>
    ),
    status: <b role="status">{copied !== null && `${t(copied ? "online.copied" : "online.copy.failed")} `}</b>,
  };
}
