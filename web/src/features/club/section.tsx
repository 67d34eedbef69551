import type { ComponentChildren } from "preact";
import { t } from "../../base/messages";

interface SectionProps {
  /** Its title is the message "club.NAME", and with no rows it says "club.NAME.none". */
  name: string;
  rows: ComponentChildren[];
  children?: ComponentChildren;
}

export function Section({ name, rows, children }: SectionProps) {
  return (
    <section class="card" aria-label={t(`club.${name}`)}>
      <h3 class="eyebrow">{t(`club.${name}`)}</h3>
      {rows.length > 0 ? <ul class="plain club-rows">{rows}</ul> : <p class="muted">{t(`club.${name}.none`)}</p>}
      {children}
    </section>
  );
}
