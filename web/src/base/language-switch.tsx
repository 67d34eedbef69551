import { Choice } from "./choice";
import { type Language, language, languages, setLanguage, t } from "./messages";
import { stored } from "./stored";

/** Empty until the reader overrules the browser's. */
export const chosenLanguage = stored<string>("language", "");

export function LanguageSwitch() {
  return (
    <Choice
      kind="segments language-switch"
      legend={t("shell.language")}
      value={language.value}
      choices={Object.keys(languages) as Language[]}
      label={(code) => <span lang={code}>{languages[code]}</span>}
      onChange={(code) => {
        chosenLanguage.value = code;
        setLanguage(code);
      }}
    />
  );
}
