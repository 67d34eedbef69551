// Where an invitation or a seat link leads in the site and the one file.
import { linkTo } from "../../base/links";
import { t } from "../../base/messages";
import { ReachNote } from "../../shell/reach-note";

export function NoServer() {
  return (
    <main class="pending">
      <h1 class="wordmark">Vedette</h1>
      <ReachNote />
      <a class="button primary" href={linkTo.start()}>
        {t("shell.home")}
      </a>
    </main>
  );
}
