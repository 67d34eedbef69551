// Asks the browser not to erase the games and scenarios that it holds.
import { computed, effect, signal } from "@preact/signals";
import { readStored, writeStored } from "../base/stored";
import { installed } from "./installing";
import { savedGames } from "./saved-games";
import { myScenarios } from "./scenarios/my-scenarios";

/** Null until there is something to keep, and the browser has been asked. */
export const storageLasts = signal<boolean | null>(null);

const ASKED = "storage.asked";
/** Firefox puts the question to the user. The others go by how much the site is used, and so may relent. */
const ASK_AGAIN_MS = 7 * 24 * 3600_000;

async function ask(isInstalled: boolean): Promise<void> {
  // Plain HTTP has no navigator.storage.
  storageLasts.value = (await navigator.storage?.persisted()) ?? false;
  if (storageLasts.peek() || (!isInstalled && Date.now() - readStored(ASKED, 0) < ASK_AGAIN_MS)) return;
  writeStored(ASKED, Date.now());
  storageLasts.value = (await navigator.storage?.persist()) ?? false;
}

export function askForLastingStorage(): void {
  const somethingToKeep = computed(() => savedGames.value.length + myScenarios.value.length > 0);
  effect(() => {
    if (!somethingToKeep.value) storageLasts.value = null;
    else
      ask(installed.value).catch(() => {
        storageLasts.value = false;
      });
  });
}
