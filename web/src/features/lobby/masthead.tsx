import "./lobby.css";
import { t } from "../i18n";
import { LanguageSwitch } from "../ui/language-switch";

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
