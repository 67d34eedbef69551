// The way into the workshop: my scenarios, and the ways to start another.
import "../../shell/new-game/new-game.css";
import "./front-page.css";
import { useState } from "preact/hooks";
import { LanguageSwitch } from "../../base/language-switch";
import { linkTo } from "../../base/links";
import { language, t } from "../../base/messages";
import { useTitle } from "../../base/title";
import { hasStatus, isTemporary } from "../../client/connection";
import { request } from "../../client/routes";
import type { FetchedScenario } from "../../client/scenarios/api";
import { createScenario, fetchContents, fetchScenario } from "../../client/scenarios/api";
import type { TomlTable } from "../../client/scenarios/document";
import { rulesOf } from "../../client/scenarios/document";
import { forgetScenario, type MyScenario, myScenarios } from "../../client/scenarios/my-scenarios";
import { allGames } from "../../game-api/registry";
import { ErrorNote, useAttempt } from "../../shell/attempt";
import { useLoaded } from "../../shell/loading";
import { GlyphButton, glyphs, RemoveButton } from "./controls";
import { Deletion } from "./deletion";
import { createCopy, nameOf, openInEditor } from "./files";
import { NewBattle } from "./new-battle";
import { ScenarioCard } from "./scenario-card";

const isMissing = (error: unknown): boolean => hasStatus(error, 404);

/** Over HTTP/2 a browser would ask for every card at once, which is more than the server lets one client do. */
const lanes: Promise<unknown>[] = Array(4).fill(Promise.resolve());

function fetchInTurn(id: string): Promise<FetchedScenario> {
  const fetched = (lanes.shift() as Promise<unknown>).then(() => fetchScenario(id));
  lanes.push(fetched.catch(() => {}));
  return fetched;
}

function MyCard({ mine }: { mine: MyScenario }) {
  const { value: kept, error } = useLoaded(() => fetchInTurn(mine.id), [mine.id, mine.edited]);
  const [deleting, setDeleting] = useState(false);
  const { handler, note } = useAttempt();
  const name = nameOf(kept?.document ?? {});
  const remover = <RemoveButton label={t("workshop.delete.named", { name })} onClick={() => setDeleting(true)} />;
  const deletion = deleting && <Deletion scenario={mine} name={name} onClose={() => setDeleting(false)} />;
  if (!kept) {
    return (
      <li class="battle editor-card absent">
        {error === undefined && t("shell.loading")}
        {error !== undefined && !isMissing(error) && <ErrorNote error={error} />}
        {error !== undefined && !isMissing(error) && !isTemporary(error) && remover}
        {deletion}
        {isMissing(error) && (
          <>
            {t("workshop.error.404")}
            <button type="button" class="button" onClick={() => forgetScenario(mine.id)}>
              {t("workshop.remove")}
            </button>
          </>
        )}
      </li>
    );
  }
  const copy = t("workshop.duplicate.named", { name });
  return (
    <ScenarioCard document={kept.document} onOpen={() => openInEditor(mine.id)}>
      <div class="editor-card-foot">
        <small class="muted">
          {new Date(mine.edited).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" })}
          {!kept.scenario && <b class="bad"> · {t("workshop.unfinished")}</b>}
        </small>
        <GlyphButton
          glyph={glyphs.copy}
          label={copy}
          onClick={handler(async () => createCopy(await fetchContents(mine)))}
        />
        {remover}
      </div>
      {note}
      {deletion}
    </ScenarioCard>
  );
}

/** The built-in battles, game by game. One with no armies is no place to start from. */
async function templates(): Promise<FetchedScenario[]> {
  const all = await Promise.all((await request("scenarios")).scenarios.map(({ id }) => fetchInTurn(id)));
  return allGames().flatMap(({ id, editor }) =>
    all.filter(({ document }) => editor && rulesOf(document) === id && document.unit),
  );
}

function Templates({ title, load }: { title: string; load(): Promise<FetchedScenario[]> }) {
  const { value, error } = useLoaded(load, []);
  const { handler, note } = useAttempt();
  const startFrom = (document: TomlTable) =>
    handler(async () => openInEditor(await createScenario({ document, tracing: null })));
  return (
    <section>
      <h2 class="eyebrow">{title}</h2>
      {note}
      {isMissing(error) && <p class="note danger">{t("workshop.error.404")}</p>}
      {error !== undefined && !isMissing(error) && <ErrorNote error={error} />}
      <ul class="plain editor-cards">
        {value?.map(({ id, document }) => (
          <ScenarioCard key={id} document={document} onOpen={startFrom(document)} />
        ))}
      </ul>
    </section>
  );
}

/** `offered` is a scenario that was asked for but is somebody else's. */
export function FrontPage({ offered, notice }: { offered?: string; notice?: string }) {
  useTitle(t("workshop.title"));
  return (
    <div class="start">
      <header class="start-head">
        <div>
          <a class="wordmark" href={linkTo.start()}>
            Vedette
          </a>
          <h1 class="editor-tagline">{t("workshop.tagline")}</h1>
        </div>
        <LanguageSwitch />
      </header>
      <main class="editor-front">
        <div class="stack">
          {notice && (
            <p class="note danger" role="alert">
              {notice}
            </p>
          )}
          {offered && <Templates title={t("workshop.offered")} load={async () => [await fetchScenario(offered)]} />}
          {myScenarios.value.length > 0 && (
            <section>
              <h2 class="eyebrow">{t("workshop.mine")}</h2>
              <ul class="plain editor-cards">
                {myScenarios.value.map((mine) => (
                  <MyCard key={mine.id} mine={mine} />
                ))}
              </ul>
            </section>
          )}
          <Templates title={t("workshop.models")} load={templates} />
        </div>
        <NewBattle />
      </main>
    </div>
  );
}
