import "../base/base.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { Announcer } from "../base/announcer";
import { chosenLanguage } from "../base/language-switch";
import { bestLanguage, language, setLanguage } from "../base/messages";
import { guardPresses } from "../base/presses";
import { provideGames } from "../game-api/registry";
import { RuleBook } from "../shell/rule-book/rule-book";
import { games } from "./games";
import { Routes } from "./routes";

provideGames(games);
guardPresses();
setLanguage(bestLanguage([chosenLanguage.value, ...navigator.languages])).then(() => {
  effect(() => {
    document.documentElement.lang = language.value;
  });
  render(
    <>
      <Routes />
      <RuleBook />
      <Announcer />
    </>,
    document.getElementById("app") as HTMLElement,
  );
});
