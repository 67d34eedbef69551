// Keeps one whole version of the site, and serves it with no network. src/client/offline.ts is the page's side of it.
import { PrecacheController } from "workbox-precaching/PrecacheController.js";
import type { Question } from "../src/client/offline-question";

declare const self: ServiceWorkerGlobalScope;
/** From the build. A file that does not have its hash, as on a half-updated host, fails the whole download. */
declare const FILES: { url: string; revision: string | null; integrity: string }[];
/** A copy of index.html, which is among the files: some hosts add to every page that they send. */
declare const PAGE: string;

// The cache is named after this folder, so a site in another has its own.
const precache = new PrecacheController();
precache.strategy.fetchOptions = { priority: "low" };
precache.precache(FILES);

function isOurPage(address: string): boolean {
  const { origin, pathname } = new URL(address);
  return (origin + pathname).replace(/index\.html$/, "") === self.registration.scope;
}

/** From the cache; or else from the host, and then it is stored. */
function fileAt(url: string, cacheKey: string, event: ExtendableEvent): Promise<Response> {
  const params = { cacheKey, integrity: precache.getIntegrityForCacheKey(cacheKey) };
  return precache.strategy.handle({ event, request: url, params });
}

async function pageFor(request: Request): Promise<Response> {
  const kept = await precache.matchPrecache(PAGE);
  return kept ? new Response(kept.body, { headers: { "Content-Type": "text/html" } }) : fetch(request);
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const cacheKey = precache.getCacheKeyForURL(request.url);
  if (request.mode === "navigate" && isOurPage(request.url)) event.respondWith(pageFor(request));
  else if (cacheKey) event.respondWith(fileAt(request.url, cacheKey, event));
});

// The page of the first visit then needs no reload to work offline.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

const answers: Record<Question, (event: ExtendableEvent) => Promise<boolean>> = {
  // Any other site of this origin can empty the cache.
  async complete(event) {
    for (const [url, cacheKey] of precache.getURLsToCacheKeys()) {
      if (!(await precache.matchPrecache(url))) await (await fileAt(url, cacheKey, event)).blob();
    }
    return true;
  },
  // Taking over deletes the last version's files, which any other open page may yet need.
  async "take-over"() {
    const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
    if (pages.filter(({ url }) => isOurPage(url)).length > 1) return false;
    self.skipWaiting();
    return true;
  },
};

self.addEventListener("message", (event) => {
  const answer = answers[event.data as Question](event).catch(() => false);
  event.waitUntil(answer.then((yes) => event.source?.postMessage({ question: event.data, yes })));
});
