import { firefox } from "./support/browsers.mjs";
import { testBrowser } from "./support/suite.mjs";

testBrowser("Firefox", firefox);
