// The site's copy of itself in this browser, and its updates. web/site/service-worker.ts is the other side of it.
import { signal } from "@preact/signals";
import { recoverLists } from "./backed-up-list";
import { pause, persist } from "./connection";
import type { Question } from "./offline-question";

/** `impossible` is on plain HTTP, and in the private windows of some browsers. */
export const offlineCopy = signal<"fetching" | "ready" | "failed" | "impossible">("fetching");

/** A later version, which is here whole. It takes over when asked, or once every page has been closed. */
export const update = signal<ServiceWorker | null>(null);

const QUIET_MS = 2000;

function ask(worker: ServiceWorker, question: Question): Promise<boolean> {
  return new Promise((resolve) => {
    const hear = ({ data }: MessageEvent) => {
      if (data.question !== question) return;
      navigator.serviceWorker.removeEventListener("message", hear);
      resolve(data.yes);
    };
    navigator.serviceWorker.addEventListener("message", hear);
    worker.postMessage(question);
  });
}

/** Resolves once the engine runs and the page has fetched nothing for a while. */
async function quiet(): Promise<void> {
  await persist(recoverLists);
  let fetched = true;
  const fetches = new PerformanceObserver(() => {
    fetched = true;
  });
  fetches.observe({ type: "resource" });
  while (fetched) {
    fetched = false;
    await pause(QUIET_MS);
  }
  fetches.disconnect();
}

async function follow(registration: ServiceWorkerRegistration): Promise<void> {
  const { installing, waiting, active } = registration;
  registration.onupdatefound = () => follow(registration);
  for (const worker of [installing, waiting, active]) if (worker) worker.onstatechange = () => follow(registration);
  // One that took over now would delete what a still later one has fetched.
  update.value = active && !installing ? waiting : null;
  if (!active) offlineCopy.value = installing || waiting ? "fetching" : "failed";
  else if (active.state === "activated") offlineCopy.value = (await ask(active, "complete")) ? "ready" : "failed";
}

/** Also goes on with a download that was cut short, and looks for an update. */
export async function fetchOfflineCopy(): Promise<void> {
  try {
    const { serviceWorker } = navigator;
    const found = await serviceWorker.getRegistration();
    // It may be that of a site in a folder above this one.
    const own = found?.scope === new URL(".", location.origin + location.pathname).href && found.active ? found : null;
    own?.update().catch(() => {});
    await follow(own ?? (await serviceWorker.register("service-worker.js")));
  } catch (error) {
    offlineCopy.value = error instanceof DOMException && error.name === "SecurityError" ? "impossible" : "failed";
  }
}

export async function keepOfflineCopy(): Promise<void> {
  if (!navigator.serviceWorker) {
    offlineCopy.value = "impossible";
    return;
  }
  if (!navigator.serviceWorker.controller) await quiet();
  addEventListener("online", fetchOfflineCopy);
  // An installed site may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || fetchOfflineCopy());
  await fetchOfflineCopy();
}

/** Reloads, as the later version if there is one. Resolves to false if another page is open, which that would harm. */
export async function reloadUpdated(): Promise<boolean> {
  const worker = update.peek();
  if (worker) worker.addEventListener("statechange", () => worker.state === "activated" && location.reload());
  else location.reload();
  return !worker || ask(worker, "take-over");
}
