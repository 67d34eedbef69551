// A link to pass on, by copying it or by its QR code. Put one ReachNote beside the boxes of a page.
import "./link-box.css";
import { hasServer } from "made:edition";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { Icon } from "../base/icon";
import { t } from "../base/messages";
import { useCopying } from "./copying";
import { explain } from "./errors";
import { useLoaded } from "./loading";
import { useReach } from "./reach-note";

interface LinkBoxProps {
  /** Its label is this message, and its help "WORDS.help". */
  words: string;
  /** Relative to the page, as `linkTo` makes it. */
  link: string;
  primary?: boolean;
  /** The QR code is there from the start. Never for a link that opens a seat: anyone in the room could scan it. */
  showsCode?: boolean;
}

function Code({ address, name }: { address: string; name: string }) {
  const figure = useRef<HTMLElement>(null);
  const { value, error } = useLoaded(() => import("./qr-code"), []);
  useEffect(() => {
    figure.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <figure ref={figure} class="qr-code">
      <div>{value && <value.QrCode text={address} name={t("online.qr.name", { name })} />}</div>
      <figcaption class="muted">{error ? explain(error).text : t("online.qr.help")}</figcaption>
    </figure>
  );
}

function Box({ words, link, primary, showsCode = false }: LinkBoxProps) {
  const field = useRef<HTMLInputElement>(null);
  const id = useId();
  const [asked, setAsked] = useState<boolean>();
  const shared = useReach();
  const address = shared ? new URL(link, shared.base).href : "";
  const { button, status } = useCopying(field, address, primary);
  if (!shared) return null;
  const travels = shared.opens !== "here";
  const shown = travels && (asked ?? showsCode);
  return (
    <div class="text-field link-box">
      <label class="eyebrow" for={id}>
        {t(words)}
      </label>
      <div>
        <input id={id} ref={field} type="text" readOnly value={address} onFocus={() => field.current?.select()} />
        {button}
        {travels && "share" in navigator && (
          // It rejects when the player closes the sheet.
          <button type="button" class="button" onClick={() => navigator.share({ url: address }).catch(() => {})}>
            {t("online.share")}
          </button>
        )}
        {travels && (
          <button type="button" class="button" aria-expanded={shown} onClick={() => setAsked(!shown)}>
            <Icon name={shown ? "close" : "qr"} size={16} /> {t("online.qr")}
          </button>
        )}
      </div>
      <small class="muted">
        {status}
        {t(`${words}.help`)}
      </small>
      {shown && <Code address={address} name={t(words)} />}
    </div>
  );
}

/** Nothing without a server, where no link could work. */
export function LinkBox(props: LinkBoxProps) {
  return hasServer ? <Box {...props} /> : null;
}
