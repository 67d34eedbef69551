// What the site and the one file start besides the pages.
import { isOneFile } from "made:edition";
import { watchInstalling } from "../client/installing";
import { askForLastingStorage } from "../client/lasting-storage";
import { keepOfflineCopy } from "../client/offline";

export function startWithoutServer(): void {
  if (!isOneFile) {
    watchInstalling();
    keepOfflineCopy();
  }
  askForLastingStorage();
}
