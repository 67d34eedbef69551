import "./replay.css";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { PageProps } from "../../app/router";
import { Dialog } from "../../base/dialog";
import { Icon } from "../../base/icon";
import { language, rich, t } from "../../base/messages";
import { useTitle } from "../../base/title";
import { explain } from "../../shell/errors";
import { sideName } from "../../shell/flag";
import { Layout } from "../../shell/layout";
import { Pending, useLoaded } from "../../shell/loading";
import { Log } from "../../shell/log";
import { ExportItem, Preferences } from "../../shell/menu";
import { resultText } from "../../shell/result";
import { smallScreen } from "../../shell/small-screen";
import { battleTitle, TopBar } from "../../shell/top-bar";
import { Branch } from "./branch";
import { Ledger } from "./luck";
import { KeyHelp, Transport, useKeys } from "./playback-controls";
import { openReel, type Reel } from "./replay-controller";
import { Review } from "./review";
import { Scrubber } from "./scrubber";

/** More would not fit the caption. */
const ENTRIES_TOLD = 3;

/** What the board is showing, as the log tells it: the latest of a step under way, or else the step just ended. */
function caption(reel: Reel): ComponentChildren {
  const { about, rules } = reel.scenario;
  const { index, view } = reel.shown.value;
  const { projector } = reel;
  if (view.result) return <b>{resultText(about, view)}</b>;
  const underWay = projector.entries(projector.stage.playedSince(view)).slice(-1);
  if (index === 0 && underWay.length === 0) return rich("replay.opening");
  const entries = underWay.length > 0 ? underWay : projector.entries(reel.eventsAt(index));
  if (entries.length === 0)
    return rich(`replay.quiet.${rules}`, { side: sideName(about, reel.steps[index]?.side ?? null) });
  if (entries.length > ENTRIES_TOLD) return rich("replay.eventful", { count: entries.length });
  const lines = entries.flatMap(({ text, details }) => [text, ...details.map((detail) => detail.text)]);
  return (
    <span class="caption" data-excerpt>
      {lines.flatMap((line, place) => [place > 0 && " · ", line])}
    </span>
  );
}

function Story({ reel }: { reel: Reel }) {
  return <Log scenario={reel.scenario} entries={reel.projector.entries(reel.history.value)} />;
}

function Board({ reel }: { reel: Reel }) {
  const failure = reel.failure.value;
  return (
    <>
      {reel.projector.board(reel.shown.value.view)}
      <div class="notices" role="alert">
        {failure !== null && (
          <p class="notice">
            <Icon name="warning" /> <span>{explain(failure).text}</span>
          </p>
        )}
      </div>
    </>
  );
}

function Menu({ reel, onClose }: { reel: Reel; onClose: () => void }) {
  return (
    <Dialog kind="drawer" title={t("shell.menu")} onClose={onClose}>
      <div class="stack">
        <Preferences />
        <div class="menu-items">
          <a href={`#/game/${reel.id}`}>
            <Icon name="undo" /> {t("replay.back")}
          </a>
          <ExportItem game={reel} finished={reel.finished} />
          <a href="#/">
            <Icon name="home" /> {t("shell.home")}
          </a>
        </div>
        <KeyHelp />
      </div>
    </Dialog>
  );
}

type ReviewState = "offered" | "open" | "folded";

interface DockedReviewProps {
  state: ReviewState;
  onChange(state: ReviewState): void;
  children: ComponentChildren;
}

/** On a small screen the review stands beside the board that it speaks of, and can be folded away. */
function DockedReview({ state, onChange, children }: DockedReviewProps) {
  const folded = state === "folded";
  return (
    <div class={`docked-review ${state}`}>
      <div onClickCapture={() => onChange("open")}>{children}</div>
      <button
        type="button"
        class="icon-button"
        aria-label={t("replay.review")}
        aria-expanded={!folded}
        onClick={() => onChange(folded ? "open" : "folded")}
      >
        <Icon name="up" />
      </button>
    </div>
  );
}

function Replay({ reel }: { reel: Reel }) {
  const { scenario, last } = reel;
  const { index, view } = reel.shown.value;
  const [dialog, setDialog] = useState<"menu" | "branch" | null>(null);
  const open = (which: typeof dialog) => () => {
    reel.pause();
    setDialog(which);
  };
  const [reviewState, setReviewState] = useState<ReviewState>("offered");
  const docked = smallScreen.value && reel.finished && reel.seated;
  useKeys(reel);
  useTitle(t("replay.name"), battleTitle(scenario.about));
  const [board, strip, review, ledger, story] = useMemo(
    () => [Board, Scrubber, Review, Ledger, Story].map((Part, key) => <Part key={key} reel={reel} />),
    [reel, language.value],
  );
  const onward = reel.finished ? (
    <button type="button" class="button onward" onClick={open("branch")}>
      <Icon name="branch" /> {t("replay.branch")}
    </button>
  ) : (
    <a class="button onward" href={`#/game/${reel.id}`}>
      <Icon name="undo" /> {t("replay.back")}
    </a>
  );
  return (
    <div class="replay" data-step={index}>
      <Layout
        top={
          <TopBar
            {...{ scenario, view }}
            lastTurn={Math.max(scenario.turns, view.turn)}
            status={<span class="replay-name">{t("replay.name")}</span>}
            onMenu={open("menu")}
          />
        }
        prompt={{ badge: `${reel.wanted.value} / ${last}`, text: caption(reel) }}
        actions={[<Transport key="transport" reel={reel} />, onward]}
        board={board}
        strip={strip}
        crowded={docked && reviewState === "open"}
        cards={
          docked && (
            <DockedReview state={reviewState} onChange={setReviewState}>
              {review}
            </DockedReview>
          )
        }
        panel={[!docked && review, ledger, story]}
        panelLabel={t("replay.panel")}
      />
      {dialog === "menu" && <Menu reel={reel} onClose={open(null)} />}
      {dialog === "branch" && <Branch reel={reel} onClose={open(null)} />}
    </div>
  );
}

export function ReplayPage({ args: [id = ""] }: PageProps) {
  const opened = useLoaded(() => openReel(id), [id]);
  const reel = opened.value;
  useEffect(() => () => reel?.close(), [reel]);
  return reel ? <Replay reel={reel} /> : <Pending of={opened} />;
}
