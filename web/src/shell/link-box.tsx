// A link to pass on.
import "./link-box.css";
import { useId, useRef, useState } from "preact/hooks";
import { Icon } from "../base/icon";
import { isLoopback } from "../base/links";
import { rich, t } from "../base/messages";

async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page on plain HTTP has no navigator.clipboard.
    return document.execCommand("copy");
  }
}

/** Its label is the message `words`, and its help "WORDS.help". */
export function LinkBox({ words, link, primary }: { words: string; link: string; primary?: boolean }) {
  const field = useRef<HTMLInputElement>(null);
  const id = useId();
  const [copied, setCopied] = useState<boolean | null>(null);
  return (
    <div class="text-field link-box">
      <label class="eyebrow" for={id}>
        {t(words)}
      </label>
      <div>
        <input id={id} ref={field} type="text" readOnly value={link} onFocus={() => field.current?.select()} />
        <button
          type="button"
          class={primary ? "button primary" : "button"}
          onClick={async () => setCopied(await copy(field.current as HTMLInputElement))}
        >
          <Icon name={copied ? "check" : "copy"} size={16} /> {t("online.copy")}
        </button>
        {"share" in navigator && (
          // It rejects when the player closes the sheet.
          <button type="button" class="button" onClick={() => navigator.share({ url: link }).catch(() => {})}>
            {t("online.share")}
          </button>
        )}
      </div>
      <small class="muted">
        <b role="status">{copied !== null && `${t(copied ? "online.copied" : "online.copy.failed")} `}</b>
        {t(`${words}.help`)}
      </small>
    </div>
  );
}

export function LoopbackWarning() {
  const { hostname } = location;
  if (!isLoopback(hostname)) return null;
  return (
    <p class="note">{rich("online.loopback", { hostname, command: <code>vedette serve --host 0.0.0.0</code> })}</p>
  );
}
