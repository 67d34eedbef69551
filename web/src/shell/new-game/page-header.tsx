import "./new-game.css";
import { LanguageSwitch } from "../../base/language-switch";
import { t } from "../../base/messages";

export function Masthead() {
  return (
    <header class="start-head">
      <div>
        <h1>
          <a class="wordmark" href="#/">
            Vedette
          </a>
        </h1>
        <p>{t("lobby.tagline")}</p>
      </div>
      <LanguageSwitch />
    </header>
  );
}
