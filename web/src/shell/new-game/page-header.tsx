import "./new-game.css";
import { LanguageSwitch } from "../../base/language-switch";
import { linkTo } from "../../base/links";
import { t } from "../../base/messages";

export function PageHeader() {
  return (
    <header class="start-head">
      <div>
        <h1>
          <a class="wordmark" href={linkTo.start()}>
            Vedette
          </a>
        </h1>
        <p>{t("lobby.tagline")}</p>
      </div>
      <LanguageSwitch />
    </header>
  );
}
