import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { loadDesignerMessages } from "../base/messages";
import { recoverKept } from "../client/backed-up-list";
import { Pending, useLoaded } from "../shell/loading";

/** A page gets the groups of its route's pattern. */
export interface PageProps {
  args: string[];
}

/** These pages' words are kept out of the first load. */
async function forDesigners<Part>(part: Promise<Part>): Promise<Part> {
  return (await Promise.all([part, loadDesignerMessages()]))[0];
}

/** The first pattern that matches the URL's fragment wins. */
const routes: [RegExp, () => Promise<ComponentType<PageProps>>][] = [
  [/^#\/(game|watch)\/([\w-]+)$/, async () => (await import("./game-page")).GamePage],
  // A messenger may take the full stop that ends a sentence for part of the link.
  [/^#\/join\/([\w-]+)\/?([\w-]*)/, async () => (await import("../features/online/join-page")).JoinPage],
  [/^#\/seat\/([\w-]+)\/([\w/-]+)/, async () => (await import("../features/online/seat-page")).SeatPage],
  [/^#\/replay\/([\w-]+)$/, async () => (await import("../features/replay/replay-page")).ReplayPage],
  [/^#\/umpire\/([\w-]+)$/, async () => (await import("../games/aigles/umpire/page")).UmpirePage],
  [
    /^#\/workshop(?:\/([\w-]+))?(?:\/([\w-]+))?$/,
    async () => (await forDesigners(import("../features/editor/page"))).WorkshopPage,
  ],
  [/^#\/lab\/([\w-]+)(?:\/([\w-]+))?$/, async () => (await forDesigners(import("../features/lab/page"))).LabPage],
  [/^#\/print\/([\w-]+)$/, async () => (await forDesigners(import("../features/print/page"))).PrintPage],
  [/^(?:#\/play\/([\w-]+)$)?/, async () => (await import("../features/lobby/start-page")).StartPage],
];

const fragment = signal(location.hash);
addEventListener("hashchange", () => {
  fragment.value = location.hash;
});

function Route({ path }: { path: string }) {
  const page = useLoaded(async () => {
    const [pattern, load] = routes.find(([one]) => one.test(path)) as (typeof routes)[number];
    const [Page] = await Promise.all([load(), recoverKept()]);
    return <Page args={pattern.exec(path)?.slice(1) ?? []} />;
  }, [path]);
  return page.value ?? <Pending of={page} />;
}

export function Router() {
  return <Route key={fragment.value} path={fragment.value} />;
}
