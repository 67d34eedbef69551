// What happened since the player last looked.

import { useEffect, useLayoutEffect } from "preact/hooks";
import { Icon } from "../../base/icon";
import { t } from "../../base/messages";
import type { Session } from "../../client/session";
import type { EntriesSince } from "../../game-api/log-entry";
import { ActionButton } from "../action-button";
import { NewsCard } from "./news-card";

export function Recap({ session, entriesSince }: { session: Session; entriesSince: EntriesSince }) {
  const since = session.missed.value;
  const entries = since === null ? [] : entriesSince(since);
  const dismiss = () => {
    session.missed.value = null;
  };
  const rewatching = session.rewatching.value;
  useEffect(() => {
    if (entries.length === 0 && !rewatching) dismiss();
  }, [since, entries.length]);
  const shown = since !== null && entries.length > 0 && !rewatching;
  // Whoever taps the board has gone on, and the card would hide his pieces.
  useLayoutEffect(() => {
    if (!shown) return;
    const goOn = ({ target }: MouseEvent) => {
      if (target instanceof Element && target.closest(".map-board") && !target.closest(".news-card, button")) dismiss();
    };
    document.addEventListener("click", goOn, true);
    return () => document.removeEventListener("click", goOn, true);
  }, [shown]);
  if (!shown) return null;
  return (
    <NewsCard title={t("online.recap")} log={{ scenario: session.scenario, entries }}>
      <ActionButton kind="primary" enabled={session.settled.value} onClick={() => session.rewatch(since).then(dismiss)}>
        <Icon name="play" size={16} /> {t("online.recap.watch")}
      </ActionButton>
      <button type="button" class="button" onClick={dismiss}>
        {t("online.recap.dismiss")}
      </button>
    </NewsCard>
  );
}
