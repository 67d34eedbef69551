// Which page each address shows. base/links.ts makes the addresses.
import type { VNode } from "preact";
import { Route, Router, Switch } from "wouter-preact";
import { useHashLocation } from "wouter-preact/use-hash-location";
import { loadDesignerMessages, withClubMessages } from "../base/messages";
import { recoverLists } from "../client/backed-up-list";
import { ownPages } from "../game-api/registry";
import { Pending, useLoaded } from "../shell/loading";

/** A page gets the named groups of its pattern. */
type Params = Record<"id" | "way" | "invitation" | "tokens" | "linked" | "then", string>;
type LoadPage = () => Promise<(params: Params) => VNode>;

/** These pages' words are kept out of the first load. */
async function forDesigners<Part>(part: Promise<Part>): Promise<Part> {
  return (await Promise.all([part, loadDesignerMessages()]))[0];
}

/** The first that matches wins. They are strict about an id, because it goes into the paths of requests. */
const routes = (): [RegExp, LoadPage][] => [
  [/^\/(?<way>game|watch)\/(?<id>[\w-]+)$/, async () => (await import("./game-page")).GamePage],
  // A messenger may take the full stop that ends a sentence for part of the link.
  [
    /^\/join\/(?<id>[\w-]+)\/?(?<invitation>[\w-]*)(?:\/(?<then>club))?/,
    async () => (await import("../features/online/join-page")).JoinPage,
  ],
  [/^\/seat\/(?<id>[\w-]+)\/(?<tokens>[\w/-]+)/, async () => (await import("../features/online/seat-page")).SeatPage],
  [/^\/teams\/(?<id>[\w-]+)$/, async () => (await withClubMessages(import("../features/teams/set-up-page"))).TeamsPage],
  [
    /^\/screen\/(?<id>[\w-]+)$/,
    async () => (await withClubMessages(import("../features/projector/page"))).ProjectorPage,
  ],
  [/^\/club(?:\/(?<linked>\w+)|$)/, async () => (await withClubMessages(import("../features/club/page"))).ClubPage],
  [/^\/replay\/(?<id>[\w-]+)$/, async () => (await import("../features/replay/replay-page")).ReplayPage],
  [/^\/quick(?:\/(?<id>[\w-]+)|$)/, async () => (await import("../features/lobby/quick-page")).QuickPage],
  ...ownPages().map(({ rules, page }): [RegExp, LoadPage] => [
    new RegExp(`^/${rules}/(?<id>[\\w-]+)$`),
    () => forDesigners(page()),
  ]),
  [
    /^\/workshop(?:\/(?<id>[\w-]+))?(?:\/(?<linked>[\w-]+))?$/,
    async () => (await forDesigners(import("../features/editor/page"))).WorkshopPage,
  ],
  [
    /^\/lab\/(?<id>[\w-]+)(?:\/(?<then>[\w-]+))?$/,
    async () => (await forDesigners(import("../features/lab/page"))).LabPage,
  ],
  [/^\/print\/(?<id>[\w-]+)$/, async () => (await forDesigners(import("../features/print/page"))).PrintPage],
  [/^(?:\/play\/(?<linked>[\w-]+)$)?/, async () => (await import("./start-page")).Start],
];

function LazyPage({ load, params }: { load: LoadPage; params: Params }) {
  const loaded = useLoaded(() => Promise.all([load(), recoverLists()]), []);
  const Page = loaded.value?.[0];
  return Page ? <Page {...params} /> : <Pending of={loaded} />;
}

/** A page starts afresh whenever the address changes. */
export function Routes() {
  const [path] = useHashLocation();
  return (
    <Router hook={useHashLocation}>
      <Switch key={path} location={path}>
        {routes().map(([pattern, load]) => (
          <Route<Params> key={pattern.source} path={pattern}>
            {(params) => <LazyPage load={load} params={params} />}
          </Route>
        ))}
      </Switch>
    </Router>
  );
}
