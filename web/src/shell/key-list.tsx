import "./key-list.css";
import { t } from "../base/messages";

/** `keys` gives the key for each use, which the message "AREA.keys.USE" explains. */
export function KeyList({ area, keys }: { area: string; keys: Record<string, string> }) {
  return (
    <section class="keys">
      <h3 class="eyebrow">{t(`${area}.keys`)}</h3>
      <dl>
        {Object.entries(keys).map(([use, key]) => (
          <div key={use}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{t(`${area}.keys.${use}`)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
