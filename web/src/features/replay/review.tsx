// The after-action review: how the chance of winning went, and the decisions that cost most.
import "./review.css";
import { useState } from "preact/hooks";
import { Choice } from "../../base/choice";
import { language, t } from "../../base/messages";
import type { Seat } from "../../client/routes";
import type { AnyCommand, BaseView, Lapse, Review as ReviewReply, SideId } from "../../protocol";
import { reasonInWords } from "../../shell/advice/words";
import { explain } from "../../shell/errors";
import { sideName } from "../../shell/flag";
import { useLoaded } from "../../shell/loading";
import type { ReplayController } from "./replay-controller";

/** With the position in which it was decided. */
type Mistake = Lapse & { view: BaseView };
type Findings = Omit<ReviewReply, "lapses"> & { lapses: Mistake[] };

const percent = (share: number) => share.toLocaleString(language.value, { style: "percent" });

const stepOf = (replay: ReplayController, { seq }: Lapse) => replay.steps.findIndex((step) => step.seq === seq);

function ChanceGraph({
  replay,
  findings: { side, chances, lapses },
}: {
  replay: ReplayController;
  findings: Findings;
}) {
  const width = Math.max(chances.length - 1, 1);
  const line = chances.map((chance, step) => `${step} ${(100 - 100 * chance).toFixed(1)}`).join("L");
  const place = (step: number) => ({ left: `${(100 * step) / width}%`, bottom: `${100 * (chances[step] ?? 0)}%` });
  const step = replay.wanted.value;
  return (
    <figure class="chances">
      <figcaption>
        {t("replay.review.chance", { side: sideName(replay.scenario.about, side) })}{" "}
        <b>{percent(chances[step] ?? 0)}</b>
      </figcaption>
      <div aria-hidden="true">
        <svg viewBox={`0 0 ${width} 100`} preserveAspectRatio="none" aria-hidden="true">
          <path class="area" d={`M0 100L${line}V100Z`} />
          <path class="even" d={`M0 50H${width}`} />
          <path class="line" d={`M${line}`} />
        </svg>
        <i class="playhead" style={{ left: place(step).left }} />
        {lapses.map((lapse, rank) => (
          <span key={lapse.seq} class="rank" style={place(stepOf(replay, lapse))}>
            {rank + 1}
          </span>
        ))}
      </div>
    </figure>
  );
}

/** Every move of the one seat held was this player's own. */
function playedAlone({ seats, table }: ReplayController): boolean {
  const sides = [...seats.keys()];
  return sides.length === 1 && !table.imported && !table.branched && sides.every((side) => !table.seats[side]?.minded);
}

function MistakeItem({
  replay,
  side,
  lapse,
  rank,
}: {
  replay: ReplayController;
  side: SideId;
  lapse: Mistake;
  rank: number;
}) {
  const { played_commands: played = [], better_commands: better = [], turn, cost, view } = lapse;
  // Only where the two differ.
  const tell = (commands: AnyCommand[], others: AnyCommand[]) => {
    const words = replay.adapter.words(commands, others, view);
    return words.length > 0 ? (
      words.map((line, key) => <dd key={key}>{line}</dd>)
    ) : (
      <dd>{t("replay.review.nothing")}</dd>
    );
  };
  return (
    <li>
      <button type="button" class="button" onClick={() => replay.seek(stepOf(replay, lapse))}>
        <span class="rank">{rank + 1}</span>
        {t("replay.review.lapse", { turn: t(`${replay.scenario.rules}.turn`, { turn }), cost: percent(cost) })}
      </button>
      <p class="reason">{reasonInWords(replay.scenario, lapse.reason)}</p>
      <dl>
        <dt>
          {playedAlone(replay)
            ? t("replay.review.played")
            : t("replay.review.played.side", { side: sideName(replay.scenario.about, side) })}
        </dt>
        {tell(played, better)}
        <dt>{t("replay.review.better")}</dt>
        {tell(better, played)}
      </dl>
    </li>
  );
}

async function review(replay: ReplayController, side: SideId): Promise<Findings> {
  const findings = await (replay.seats.get(side) as Seat).request("/review");
  const lapses: Mistake[] = [];
  for (const lapse of findings.lapses) lapses.push({ ...lapse, view: await replay.viewAt(stepOf(replay, lapse)) });
  return { ...findings, lapses };
}

function Verdict({ replay, side }: { replay: ReplayController; side: SideId }) {
  const { value: findings, error } = useLoaded(() => review(replay, side), [replay, side]);
  if (!findings) return <p role="status">{error ? explain(error).text : t("replay.review.working")}</p>;
  return (
    <>
      <ChanceGraph replay={replay} findings={findings} />
      <ol>
        {findings.lapses.map((lapse, rank) => (
          <MistakeItem key={lapse.seq} {...{ replay, side, lapse, rank }} />
        ))}
      </ol>
      <p class="muted" role="status">
        {t("replay.review.note", { count: findings.lapses.length, complete: findings.complete })}
      </p>
    </>
  );
}

export function Review({ replay }: { replay: ReplayController }) {
  const [side, setSide] = useState<SideId>("");
  const { about } = replay.scenario;
  const sides = about.sides.map(({ id }) => id).filter((id) => replay.seats.has(id));
  const [first] = sides;
  if (!replay.finished || !first) return null;
  return (
    <section class="review card" aria-label={t("replay.review")}>
      <h2 class="eyebrow">{t("replay.review")}</h2>
      {sides.length > 1 && (
        <Choice
          legend={t("replay.review.side")}
          value={side}
          choices={sides}
          label={(one) => sideName(about, one)}
          onChange={setSide}
        />
      )}
      {side && <Verdict replay={replay} side={side} />}
      {!side && sides.length === 1 && (
        <button type="button" class="button" onClick={() => setSide(first)}>
          {playedAlone(replay) ? t("replay.review.ask") : t("replay.review.ask.side", { side: sideName(about, first) })}
        </button>
      )}
    </section>
  );
}
