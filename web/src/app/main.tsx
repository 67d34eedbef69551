import "../base/base.css";
import { hasServer } from "made:edition";
import { effect } from "@preact/signals";
import { render } from "preact";
import { Announcer } from "../base/announcer";
import { chosenLanguage } from "../base/language-switch";
import { bestLanguage, language, setLanguage } from "../base/messages";
import { guardPresses } from "../base/presses";
import { provideGames } from "../game-api/registry";
import { RuleBook } from "../shell/rule-book/rule-book";
import { TroubleBar } from "../shell/trouble-bar";
import { games } from "./games";
import { Routes } from "./routes";
import { startWithoutServer } from "./without-server";

provideGames(games);
guardPresses();
if (!hasServer) startWithoutServer();
setLanguage(bestLanguage([chosenLanguage.value, ...navigator.languages])).then(() => {
  effect(() => {
    document.documentElement.lang = language.value;
  });
  const app = document.getElementById("app") as HTMLElement;
  app.replaceChildren();
  render(
    <>
      <TroubleBar />
      <Routes />
      <RuleBook />
      <Announcer />
    </>,
    app,
  );
});
