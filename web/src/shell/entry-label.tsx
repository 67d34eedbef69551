import { Icon, type IconName } from "../base/icon";

/** What an `entry-card` of the start page holds. */
export function EntryLabel({ icon, title, pitch }: { icon?: IconName; title: string; pitch: string }) {
  return (
    <>
      {icon && <Icon name={icon} size={34} />}
      <span>
        <b>{title}</b>
        <small class="muted">{pitch}</small>
      </span>
      <Icon name="advance" />
    </>
  );
}
