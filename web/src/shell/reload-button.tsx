import { useState } from "preact/hooks";
import { t } from "../base/messages";
import { reloadUpdated } from "../client/offline";

/** Takes the site's update, if one is waiting. */
export function ReloadButton({ label }: { label: string }) {
  const [hindered, setHindered] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={async () => setHindered(!(await reloadUpdated()))}>
        {label}
      </button>
      {hindered && <b role="alert">{t("site.update.other-tabs")}</b>}
    </>
  );
}
