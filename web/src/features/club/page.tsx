// The club page. A link with a member's key keeps that key, and takes it out of the address bar.
import "../../shell/team/team.css";
import "./club.css";
import { useEffect, useState } from "preact/hooks";
import { linkTo } from "../../base/links";
import { t } from "../../base/messages";
import { useTitle } from "../../base/title";
import { visible } from "../../base/visible";
import { forgetMemberKey, keepMemberKey, memberKey } from "../../client/club";
import { hasStatus } from "../../client/connection";
import { request } from "../../client/routes";
import type { ClubPage as Page } from "../../protocol";
import { ErrorNote } from "../../shell/attempt";
import { Pending, useLoaded } from "../../shell/loading";
import { PageHeader } from "../../shell/new-game/page-header";
import { Challenges } from "./challenges";
import { Games, Ladder, Results } from "./lists";
import { Join, Membership } from "./membership";
import { Scenarios } from "./scenarios";

const REFRESH_MS = 5000;

/** A key that the club no longer knows is forgotten. */
async function readPage(): Promise<Page> {
  const key = memberKey();
  try {
    return await request("club", key);
  } catch (error) {
    if (!key || !hasStatus(error, 403) || error.reply.code !== "not-a-member") throw error;
    forgetMemberKey(key);
    return readPage();
  }
}

function Club() {
  const [page, setPage] = useState<Page>();
  const [failure, setFailure] = useState<unknown>();
  const refresh = () =>
    readPage().then((read) => {
      setPage(read);
      setFailure(undefined);
    }, setFailure);
  useEffect(() => {
    refresh();
    const timer = visible.value ? setInterval(refresh, REFRESH_MS) : undefined;
    return () => clearInterval(timer);
  }, [visible.value, memberKey()]);
  useTitle(t("lobby.club"));
  if (!page)
    return <Pending of={{ error: failure }} reason={hasStatus(failure, 404) ? t("club.error.no-club") : undefined} />;
  const { member, lists } = page;
  return (
    <div class="start">
      <PageHeader />
      <main class="club">
        <div class="stack">
          <h2>{t("lobby.club")}</h2>
          {!!failure && <ErrorNote error={failure} />}
          {!member && <Join needsCode={page.needs_code} onChange={refresh} />}
          {lists && <Challenges {...{ lists, member }} onChange={refresh} />}
          {lists && <Games games={lists.games} />}
          {lists && <Results results={lists.results} />}
        </div>
        <div class="stack">
          {lists && <Ladder ladder={lists.ladder} member={member} />}
          {lists && <Scenarios scenarios={lists.scenarios} member={member} onChange={refresh} />}
          {member && <Membership member={member} onChange={refresh} />}
        </div>
      </main>
    </div>
  );
}

function KeepKey({ linked }: { linked: string }) {
  const kept = useLoaded(async () => {
    await request("club", linked);
    keepMemberKey(linked);
    location.replace(linkTo.club());
  }, [linked]);
  return <Pending of={kept} reason={hasStatus(kept.error, 403) ? t("club.link.refused") : undefined} />;
}

export const ClubPage = ({ linked }: { linked?: string }) => (linked ? <KeepKey linked={linked} /> : <Club />);
