import "./ui/base.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { RuleBook } from "./chrome/rule-book";
import { bestLanguage, language, setLanguage } from "./i18n";
import { Router } from "./router";
import { Announcer } from "./ui/announcer";
import { chosenLanguage } from "./ui/language-switch";
import { guardPresses } from "./ui/presses";

guardPresses();
await setLanguage(bestLanguage([chosenLanguage.value, ...navigator.languages]));
effect(() => {
  document.documentElement.lang = language.value;
});
render(
  <>
    <Router />
    <RuleBook />
    <Announcer />
  </>,
  document.getElementById("app") as HTMLElement,
);
