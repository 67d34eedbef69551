// The balance lab: choose a test, follow it, and read its report.

import { useEffect, useRef, useState } from "preact/hooks";
import { announce } from "../../base/announcer";
import { Icon } from "../../base/icon";
import { linkTo } from "../../base/links";
import { t } from "../../base/messages";
import { type Plan, tests } from "../../client/lab-tests";
import type { LabAdapter } from "../../game-api/lab";
import type { Run } from "../../protocol";
import { useAttempt } from "../../shell/attempt";
import { DesignerPage, type Playable } from "../../shell/designer-page";
import { PlanForm, USUAL } from "./form";
import { ReportView } from "./report";
import { cancelRun, replayOf, saveReport, startTest, useRun } from "./runs";
import { duration } from "./words";

function Progress({ run: { id, done, total, seconds_left } }: { run: Run }) {
  const { handler, note } = useAttempt();
  return (
    <section class="card lab-status" aria-label={t("lab.progress")}>
      <p>
        <b>{t("lab.progress.games", { done, total })}</b> ·{" "}
        <span class="muted">
          {seconds_left === null ? t("lab.progress.timing") : t("lab.progress.left", { time: duration(seconds_left) })}
        </span>
      </p>
      <button type="button" class="button" onClick={handler(() => cancelRun(id))}>
        <Icon name="close" /> {t("lab.cancel")}
      </button>
      <progress value={done} max={total} aria-label={t("lab.progress")} />
      {note}
    </section>
  );
}

function Ended({ run: { id, state, error, done, total, seconds } }: { run: Run }) {
  const words = t(`lab.state.${state}`, { done, total, time: duration(seconds), error });
  const { handler, note } = useAttempt();
  useEffect(() => announce(words), [id]);
  return (
    <section class="card lab-status" aria-label={t("lab.progress")}>
      <p class={state === "failed" ? "bad" : ""}>{words}</p>
      {done > 0 && (
        <div class="row">
          {["html", "json", "csv"].map((format) => (
            <button key={format} type="button" class="button" onClick={handler(() => saveReport(id, format))}>
              <Icon name="download" /> {t(`lab.download.${format}`)}
            </button>
          ))}
        </div>
      )}
      {note}
    </section>
  );
}

function ReplayButton({ run, game, variant }: { run: string; game: number; variant: number }) {
  const { handler, note } = useAttempt();
  const [busy, setBusy] = useState(false);
  const open = async () => {
    const here = location.hash;
    setBusy(true);
    const id = await replayOf(run, game, variant).finally(() => setBusy(false));
    // A marshal's game takes minutes, and the reader may have gone elsewhere.
    if (location.hash === here) location.hash = linkTo.replay(id);
  };
  return (
    <>
      <button type="button" class="button" aria-disabled={busy} onClick={handler(open)}>
        <Icon name="play" /> {t(busy ? "lab.notable.opening" : "lab.notable.open")}
      </button>
      {note}
    </>
  );
}

function Lab({ game, stored, quick }: { game: LabAdapter; stored: Playable; quick: boolean }) {
  const test = tests.value.find(({ scenario }) => scenario === stored.id);
  const { handler, note } = useAttempt();
  const { run, scenario, trouble } = useRun(quick ? undefined : test?.run);
  const results = useRef<HTMLDivElement>(null);
  const start = (plan: Plan) =>
    handler(async () => {
      await startTest(stored, plan);
      // The address must not start another test on a reload, or on coming back to it.
      if (quick && location.hash.endsWith("/run")) location.replace(linkTo.lab(stored.id));
      else if (results.current && results.current.getBoundingClientRect().top > innerHeight / 2)
        results.current.scrollIntoView();
    })();
  useEffect(() => {
    if (quick) start(USUAL);
  }, []);
  const running = run?.state === "running" && trouble !== "forgotten";
  return (
    <main class="designer-columns" data-state={run?.state} data-run={run?.id}>
      <div class="stack lab-plan">
        <PlanForm
          game={game}
          stored={stored}
          initial={quick ? USUAL : (test?.plan ?? USUAL)}
          running={running}
          onSubmit={start}
        />
        {note}
      </div>
      <div ref={results} class="lab-results">
        {trouble && (
          <p class="note" role="status">
            {t(`lab.${trouble}`)}
          </p>
        )}
        {run && test?.revision !== stored.revision && <p class="note">{t("lab.stale")}</p>}
        {run && trouble !== "forgotten" && (running ? <Progress run={run} /> : <Ended run={run} />)}
        {run?.report && scenario && (
          <ReportView
            key={run.id}
            game={game}
            report={run.report}
            scenario={scenario}
            opener={(notable, variant) => <ReplayButton run={run.id} game={notable.game} variant={variant} />}
          />
        )}
        {!quick && (!test || (!run && trouble === "forgotten")) && (
          <section class="card lab-verdict">
            <h2>{t("lab.welcome")}</h2>
            <p>{t("lab.welcome.help")}</p>
          </section>
        )}
      </div>
    </main>
  );
}

export function LabPage({ id, then }: { id: string; then?: string }) {
  return (
    <DesignerPage id={id} page="lab" load={(game) => game.lab?.()}>
      {(stored, game) => <Lab game={game} stored={stored} quick={then === "run"} />}
    </DesignerPage>
  );
}
