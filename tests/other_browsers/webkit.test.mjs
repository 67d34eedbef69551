import { webkit } from "./support/browsers.mjs";
import { testBrowser } from "./support/suite.mjs";

testBrowser("WebKitGTK", webkit);
