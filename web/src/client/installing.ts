// Putting the site on the home screen.
import { signal } from "@preact/signals";

/** Chromium's own event. Other browsers install only from their menus. */
type InstallOffer = Event & { prompt(): Promise<unknown> };

export const installOffer = signal<InstallOffer | null>(null);
export const installed = signal(false);

/** An iPad or an iPhone, on which the installed site starts with empty storage. */
export const isAppleTouch = (): boolean => navigator.vendor.startsWith("Apple") && navigator.maxTouchPoints > 0;

export function watchInstalling(): void {
  installed.value = matchMedia("(display-mode: standalone)").matches;
  addEventListener("beforeinstallprompt", (event) => {
    // Or the browser's own banner would lie over a battle.
    event.preventDefault();
    installOffer.value = event as InstallOffer;
  });
  addEventListener("appinstalled", () => {
    installed.value = true;
  });
}

export function install(): void {
  installOffer.peek()?.prompt();
  installOffer.value = null;
}
