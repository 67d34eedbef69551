import "./notice.css";
import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../base/icon";
import { t } from "../base/messages";

interface NoticeProps {
  /** With one it is news, and not a warning. */
  icon?: IconName;
  /** Without it the notice lasts as long as its cause. */
  onClose?(): void;
  /** After the words. */
  extra?: ComponentChildren;
  children: ComponentChildren;
}

export function Notice({ icon, onClose, extra, children }: NoticeProps) {
  return (
    <p class={icon ? "notice news" : "notice"}>
      <Icon name={icon ?? "warning"} /> <span>{children}</span> {extra}
      {onClose && (
        <button type="button" class="icon-button" aria-label={t("shell.close")} onClick={onClose}>
          <Icon name="close" size={15} />
        </button>
      )}
    </p>
  );
}
