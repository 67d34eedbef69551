// What the menus of a game, a replay and a game's own pages share.

import { Choice } from "../base/choice";
import { LanguageSwitch } from "../base/language-switch";
import { t } from "../base/messages";
import { type Speed, speed, speeds } from "../base/motion";

export function Preferences() {
  return (
    <>
      <Choice
        legend={t("shell.speed")}
        value={speed.value}
        choices={Object.keys(speeds) as Speed[]}
        label={(choice) => t(`shell.speed.${choice}`)}
        onChange={(choice) => {
          speed.value = choice;
        }}
      />
      <LanguageSwitch />
    </>
  );
}
