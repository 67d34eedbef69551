// Going back past a roll, which needs the opponent's consent.

import { useEffect, useRef, useState } from "preact/hooks";
import { Confirm } from "../../base/confirm";
import { rich, t } from "../../base/messages";
import { isPersonal } from "../../client/participants";
import type { Session } from "../../client/session";
import type { EntriesSince } from "../../game-api/log-entry";
import { ActionButton } from "../action-button";
import { otherSide, sideName } from "../flag";
import { useLoaded } from "../loading";
import { isMatchEvent } from "../log";
import { personAt } from "../player-names";
import { NewsCard } from "./news-card";

interface TakeBackProps {
  session: Session;
  entriesSince: EntriesSince;
}

/** Names the first action that going back to `since` would undo. */
function Point({ session, entriesSince, since }: TakeBackProps & { since: number }) {
  const { seat, scenario } = session;
  const steps = useLoaded(() => seat.request("/timeline"), [seat, since]).value?.steps ?? [];
  const index = steps.findIndex(({ seq }) => seq > since);
  const [before, first] = [steps[index - 1], steps[index]];
  if (!before || !first) return null;
  const played = (seq: number) => entriesSince(seq).filter(({ rule }) => rule);
  const entries = played(since);
  // An action that only ends a go has no line of its own in the log.
  const line = entries.length > played(first.seq).length ? entries[0] : undefined;
  return (
    <>
      {rich(`${scenario.rules}.take-back.point`, {
        turn: before.turn,
        side: sideName(scenario.about, first.side),
        told: String(!!line),
        action: line?.text,
      })}{" "}
    </>
  );
}

/** Why this player cannot ask for a take-back just now. */
export function noTakeBack({ view, events, side }: Session): string {
  if (view.value.take_back) return t("refusal.take-back-pending");
  const asked = events.value
    .map((event) => isMatchEvent(event) && event.type === "ask-take-back" && event.side === side.value)
    .lastIndexOf(true);
  const after = events.value.slice(asked + 1);
  const barred = asked >= 0 && (after[0]?.type === "decline-take-back" || after.every(isMatchEvent));
  return t(barred ? "online.take-back.again" : "refusal.nothing-to-take-back");
}

export function AskTakeBack({ session, entriesSince, onClose }: TakeBackProps & { onClose(): void }) {
  const computer = !isPersonal(session.participants.table.value, otherSide(session.scenario.about, session.side.value));
  const point = useLoaded(() => session.query<{ since: number | null }>({ cmd: "take-back" }), [session.seq.value]);
  const since = point.value?.since;
  return (
    <Confirm
      kind="primary"
      title={t("online.take-back")}
      no={t("shell.resign.no")}
      yes={t("online.take-back.ask", { computer })}
      onYes={() => session.act("ask-take-back")}
      onClose={onClose}
    >
      {typeof since === "number" && <Point {...{ session, entriesSince, since }} />}
      {t("online.take-back.help", { computer })}
    </Confirm>
  );
}

type Outcome = "accepted" | "declined" | "lapsed";

/** How this player's request ended, until the game moves on. */
function useOutcome(session: Session): [Outcome | null, () => void] {
  const side = session.side.value;
  const seq = session.seq.value;
  const asking = session.view.value.take_back?.side === side && !session.hotSeat;
  const askedAt = useRef<number | null>(null);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  useEffect(() => {
    if (session.rewatching.peek()) return;
    const since = askedAt.current;
    askedAt.current = asking ? seq : null;
    // A lapse comes with a move, and more may follow at once: it stays until it is read.
    if (asking || since === null) return setOutcome((old) => (old === "lapsed" && !asking ? old : null));
    const answer = session.events
      .peek()
      .filter(isMatchEvent)
      .find((event) => event.seq > since && event.type.endsWith("-take-back"));
    if (answer?.side !== side)
      setOutcome(!answer ? "lapsed" : answer.type.startsWith("accept") ? "accepted" : "declined");
  }, [seq]);
  return [outcome, () => setOutcome(null)];
}

export function TakeBack({ session, entriesSince }: TakeBackProps) {
  const { scenario, participants } = session;
  const request = session.view.value.take_back;
  const you = session.side.value;
  const [outcome, dismiss] = useOutcome(session);
  const name = (side: string) => personAt(scenario.about, participants.table.value, side);
  if (!you || !participants.leads || session.view.value.result) return null;
  if (!request) {
    if (!outcome) return null;
    return (
      <NewsCard title={t(`online.take-back.${outcome}`, { name: name(otherSide(scenario.about, you)) })}>
        <button type="button" class="button" onClick={dismiss}>
          {t("shell.close")}
        </button>
      </NewsCard>
    );
  }
  const judge = otherSide(scenario.about, request.side);
  const entries = entriesSince(request.since).filter(({ rule }) => rule);
  const answer = (side: string, action: string, label: string, kind = "") => (
    <ActionButton kind={kind} enabled={session.settled.value} onClick={() => session.actAs(side, action)}>
      {t(label)}
    </ActionButton>
  );
  const judging = session.seats.has(judge);
  return (
    <NewsCard
      title={
        judging
          ? t("online.take-back.asks", { name: name(request.side) })
          : t("online.take-back.waiting", { name: name(judge) })
      }
      help={
        <>
          <Point {...{ session, entriesSince }} since={request.since} />
          {t("online.take-back.effect", { count: entries.length })}
        </>
      }
      log={{ scenario, entries }}
    >
      {judging && answer(judge, "accept-take-back", "online.take-back.accept", "primary")}
      {judging
        ? answer(judge, "decline-take-back", "online.take-back.decline")
        : answer(you, "decline-take-back", "online.take-back.withdraw")}
    </NewsCard>
  );
}
