import { rich, t } from "../base/messages";

/** One line in place of something that the site and the one file cannot do. `what` is a whole sentence that says so. */
export function NeedsServer({ what = t("site.needs-server") }: { what?: string }) {
  return (
    <p class="note needs-server">
      {what} {rich("site.get-server", { command: <code>./run</code> })}
    </p>
  );
}
