// What the lab's page and the printing page share: a scenario that can be played, and the ways on from it.
import type { ComponentChildren } from "preact";
import { Icon } from "../base/icon";
import { local, t } from "../base/messages";
import { useTitle } from "../base/title";
import { ApiError } from "../client/routes";
import { fetchScenario, type Kept } from "../client/scenarios/api";
import type { BaseScenario, BaseView } from "../protocol";
import { DeskBar } from "./designer-bar";
import { Pending, useLoaded } from "./loading";
import { ProblemText } from "./problem-text";

export type Playable = Kept & { scenario: BaseScenario; view: BaseView };

interface DeskProps {
  id: string;
  page: "lab" | "print";
  children(kept: Playable): ComponentChildren;
}

export function Desk({ id, page, children }: DeskProps) {
  const loaded = useLoaded(() => fetchScenario(id), [id]);
  const kept = loaded.value;
  const battle = local(kept?.scenario?.about.name ?? {});
  const other = page === "lab" ? "print" : "lab";
  useTitle(t(`${page}.title`), battle);
  const missing = loaded.error instanceof ApiError && loaded.error.status === 404;
  if (!kept && !missing) return <Pending of={loaded} />;
  return (
    <div class={`desk ${page}-page`}>
      <DeskBar title={t(`${page}.title`)} battle={battle} home="#/">
        {kept && (
          <nav aria-label={t("lobby.more")}>
            <a href={`#/workshop/${id}`}>
              <Icon name="back" size={16} /> {t("lab.to.editor")}
            </a>
            <a href={`#/${other}/${id}`}>{t(`${other}.title`)}</a>
            <a href={`#/play/${id}`}>{t("lab.to.play")}</a>
          </nav>
        )}
      </DeskBar>
      {kept?.scenario && kept.view ? (
        children(kept as Playable)
      ) : (
        <main class="desk-refusal stack">
          <p role="alert">{t(kept ? "lab.faulty" : "lab.missing")}</p>
          {kept && (
            <ul class="note danger">
              {kept.problems
                .filter(({ severity }) => severity === "error")
                .map((problem, index) => (
                  <li key={index}>
                    <ProblemText problem={problem} />
                  </li>
                ))}
            </ul>
          )}
          <a class="button primary" href={kept ? `#/workshop/${id}` : "#/"}>
            {t(kept ? "lab.to.editor" : "shell.home")}
          </a>
        </main>
      )}
    </div>
  );
}
