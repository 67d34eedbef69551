// What the lab's page and the printing page share: a scenario that can be played, and the ways on from it.

import type { ComponentChildren } from "preact";
import { Icon } from "../base/icon";
import { linkTo } from "../base/links";
import { local, t } from "../base/messages";
import { useTitle } from "../base/title";
import { ApiError } from "../client/connection";
import type { FetchedScenario } from "../client/scenarios/api";
import { fetchScenario } from "../client/scenarios/api";
import { rulesOf } from "../client/scenarios/document";
import type { GameModule } from "../game-api/game-module";
import { gameFor } from "../game-api/registry";
import type { BaseScenario, BaseView } from "../protocol";
import { DesignerBar } from "./designer-bar";
import { Pending, useLoaded } from "./loading";
import { ProblemText } from "./problem-text";

export type Playable = FetchedScenario & { scenario: BaseScenario; view: BaseView };

interface DesignerPageProps<Adapter> {
  id: string;
  page: "lab" | "print";
  /** The part of the scenario's game that the page needs. */
  load(game: GameModule): Promise<Adapter> | undefined;
  children(stored: Playable, adapter: Adapter): ComponentChildren;
}

export function DesignerPage<Adapter>({ id, page, load, children }: DesignerPageProps<Adapter>) {
  const loaded = useLoaded(async () => {
    const stored = await fetchScenario(id);
    const game = gameFor(stored.scenario?.rules ?? rulesOf(stored.document));
    return { stored, game, adapter: stored.scenario && game && (await load(game)) };
  }, [id]);
  const { stored, game, adapter } = loaded.value ?? {};
  const battle = local(stored?.scenario?.about.name ?? {});
  const other = page === "lab" ? "print" : "lab";
  useTitle(t(`${page}.title`), battle);
  const missing = loaded.error instanceof ApiError && loaded.error.status === 404;
  if (!stored && !missing) return <Pending of={loaded} />;
  return (
    <div class={`designer ${page}-page`}>
      <DesignerBar title={t(`${page}.title`)} battle={battle} home={linkTo.start()}>
        {stored && (
          <nav aria-label={t("lobby.more")}>
            <a href={linkTo.workshop(id)}>
              <Icon name="back" size={16} /> {t("lab.to.editor")}
            </a>
            {game?.[other] && <a href={linkTo[other](id)}>{t(`${other}.title`)}</a>}
            <a href={linkTo.play(id)}>{t("lab.to.play")}</a>
          </nav>
        )}
      </DesignerBar>
      {stored?.view && adapter ? (
        children(stored as Playable, adapter)
      ) : (
        <main class="designer-refusal stack">
          <p role="alert">{t(!stored ? "lab.missing" : stored.scenario ? "lab.unsupported" : "lab.faulty")}</p>
          {stored && !stored.scenario && (
            <ul class="note danger">
              {stored.problems
                .filter(({ severity }) => severity === "error")
                .map((problem, index) => (
                  <li key={index}>
                    <ProblemText problem={problem} />
                  </li>
                ))}
            </ul>
          )}
          <a class="button primary" href={stored ? linkTo.workshop(id) : linkTo.start()}>
            {t(stored ? "lab.to.editor" : "shell.home")}
          </a>
        </main>
      )}
    </div>
  );
}
