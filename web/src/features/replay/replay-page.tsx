import "./replay.css";
import { hasServer } from "made:edition";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Dialog } from "../../base/dialog";
import { Icon } from "../../base/icon";
import { linkTo } from "../../base/links";
import { language, rich, t } from "../../base/messages";
import { useTitle } from "../../base/title";
import { explain } from "../../shell/errors";
import { sideName } from "../../shell/flag";
import { Layout } from "../../shell/layout";
import { LinkBox } from "../../shell/link-box";
import { Pending, useLoaded } from "../../shell/loading";
import { Log } from "../../shell/log";
import { Preferences } from "../../shell/menu";
import { ReachNote } from "../../shell/reach-note";
import { resultText } from "../../shell/result";
import { SaveItem } from "../../shell/save-game";
import { smallScreen } from "../../shell/small-screen";
import { battleTitle, TopBar } from "../../shell/top-bar";
import { Branch } from "./branch";
import { LuckTable } from "./luck";
import { PlanArrows, PlanCard } from "./plan-card";
import { KeyHelp, PlaybackControls, useKeys } from "./playback-controls";
import { openReplay, type ReplayController } from "./replay-controller";
import { Review } from "./review";
import { Scrubber } from "./scrubber";

/** More would not fit the caption. */
const ENTRIES_TOLD = 3;

/** What the board is showing, as the log tells it: the latest of a step under way, or else the step just ended. */
function caption(replay: ReplayController): ComponentChildren {
  const { about, rules } = replay.scenario;
  const { index, view } = replay.shown.value;
  const { adapter } = replay;
  if (view.result) return <b>{resultText(about, view)}</b>;
  const underWay = adapter.entries(adapter.animator.playedSince(view)).slice(-1);
  if (index === 0 && underWay.length === 0) return rich("replay.opening");
  const entries = underWay.length > 0 ? underWay : adapter.entries(replay.eventsAt(index));
  if (entries.length === 0)
    return rich(`${rules}.replay.quiet`, { side: sideName(about, replay.steps[index]?.side ?? null) });
  if (entries.length > ENTRIES_TOLD) return rich("replay.eventful", { count: entries.length });
  const lines = entries.flatMap(({ text, details }) => [text, ...details.map((detail) => detail.text)]);
  return (
    <span class="caption" data-excerpt>
      {lines.flatMap((line, place) => [place > 0 && " · ", line])}
    </span>
  );
}

function ReplayLog({ replay }: { replay: ReplayController }) {
  return <Log scenario={replay.scenario} entries={replay.adapter.entries(replay.history.value)} />;
}

function Board({ replay }: { replay: ReplayController }) {
  const failure = replay.failure.value;
  return (
    <>
      {replay.adapter.board(replay.shown.value.view, (field) => (
        <PlanArrows replay={replay} field={field} />
      ))}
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

function Menu({ replay, onClose }: { replay: ReplayController; onClose: () => void }) {
  return (
    <Dialog kind="drawer" title={t("shell.menu")} onClose={onClose}>
      <div class="stack">
        <Preferences />
        <div class="menu-items">
          <a href={linkTo.game(replay.id)}>
            <Icon name="undo" /> {t("replay.back")}
          </a>
          <SaveItem id={replay.id} />
          <a href={linkTo.start()}>
            <Icon name="home" /> {t("shell.home")}
          </a>
        </div>
        <LinkBox words="online.link.replay" link={linkTo.replay(replay.id)} />
        {hasServer && <ReachNote />}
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

function Replay({ replay }: { replay: ReplayController }) {
  const { scenario, last } = replay;
  const { index, view } = replay.shown.value;
  const [dialog, setDialog] = useState<"menu" | "branch" | null>(null);
  const open = (which: typeof dialog) => () => {
    replay.pause();
    setDialog(which);
  };
  const [reviewState, setReviewState] = useState<ReviewState>("offered");
  const docked = smallScreen.value && replay.finished && replay.seated;
  useKeys(replay);
  useTitle(t("replay.name"), battleTitle(scenario.about));
  const [board, strip, plan, review, luck, log] = useMemo(
    () =>
      [Board, Scrubber, PlanCard, Review, LuckTable, ReplayLog].map((Part, key) => <Part key={key} replay={replay} />),
    [replay, language.value],
  );
  const onward = replay.finished ? (
    <button type="button" class="button onward" onClick={open("branch")}>
      <Icon name="branch" /> {t("replay.branch")}
    </button>
  ) : (
    <a class="button onward" href={linkTo.game(replay.id)}>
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
        prompt={{ badge: `${replay.wanted.value} / ${last}`, text: caption(replay) }}
        actions={[<PlaybackControls key="controls" replay={replay} />, onward]}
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
        panel={[plan, !docked && review, luck, log]}
        panelLabel={t(replay.plans.exist.value ? "replay.panel.plan" : "replay.panel")}
      />
      {dialog === "menu" && <Menu replay={replay} onClose={open(null)} />}
      {dialog === "branch" && <Branch replay={replay} onClose={open(null)} />}
    </div>
  );
}

export function ReplayPage({ id }: { id: string }) {
  const opened = useLoaded(() => openReplay(id), [id]);
  const replay = opened.value;
  useEffect(() => () => replay?.close(), [replay]);
  return replay ? <Replay replay={replay} /> : <Pending of={opened} />;
}
