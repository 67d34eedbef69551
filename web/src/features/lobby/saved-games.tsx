import "./saved-games.css";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../base/icon";
import { linkTo } from "../../base/links";
import { listOf, moment, t } from "../../base/messages";
import { useTitle } from "../../base/title";
import { visible } from "../../base/visible";
import { ApiError, reachable } from "../../client/connection";
import { deliverLeftover } from "../../client/delivery";
import { notesOn } from "../../client/notes";
import { isPersonal } from "../../client/participants";
import { summarise } from "../../client/routes";
import { followRematch, offersRematch, type SavedGame, savedGames, seatsOf } from "../../client/saved-games";
import { ownPageFor } from "../../game-api/registry";
import type { Summary } from "../../protocol";
import { explain } from "../../shell/errors";
import { Flag, otherSide } from "../../shell/flag";
import { holderOf, holdersOf, personAt } from "../../shell/player-names";
import { resultText } from "../../shell/result";
import { useSaving } from "../../shell/save-game";
import { battleName } from "../../shell/top-bar";
import { useTurnAlert } from "../../shell/turn-alert";
import { RemoveGame } from "./remove-game";

const SHOWN_AT_FIRST = 2;
const REFRESH_MS = 20_000;

interface Row {
  saved: SavedGame;
  /** One of these two, once the server has answered. */
  summary?: Summary;
  error?: unknown;
}

const atOneScreen = ({ tokens }: SavedGame) => Object.keys(tokens).length > 1;

function withFriend({ saved, summary }: Row): boolean {
  if (!summary || ownPageFor(summary.rules) || atOneScreen(saved)) return false;
  return !!summary.table.team_seats || isPersonal(summary.table, otherSide(summary.about, summary.side));
}

/** The friend has taken his seat. */
const isShared = (row: Row): boolean =>
  withFriend(row) &&
  (!!row.summary?.table.team_seats ||
    Object.values(row.summary?.table.seats ?? {}).every(({ player }) => player !== "open"));

/** A person waits for this player. */
const awaited = (row: Row): boolean => withFriend(row) && !!row.summary?.your_turn;

/** Lower comes first. */
function rankOf(row: Row): number {
  const { saved, summary } = row;
  if (!summary) return 5;
  if (awaited(row)) return 0;
  if (summary.unread > 0 || offersRematch(summary.table, summary.side)) return 1;
  if (summary.result) return 4;
  return summary.your_turn || atOneScreen(saved) ? 2 : 3;
}

function stateOf(row: Row, summary: Summary): string {
  const { about, table, side, turn } = summary;
  const other = otherSide(about, side);
  if (offersRematch(table, side)) return t("online.rematch.offered", { name: personAt(about, table, other) });
  if (summary.result) return resultText(about, summary);
  const go = t(`${summary.rules}.turn`, { turn });
  if (ownPageFor(summary.rules)) return go;
  if (!table.started) return t("online.waiting.title");
  if (atOneScreen(row.saved) || summary.your_turn) return go;
  return t("lobby.saved.theirs", {
    turn: go,
    name: summary.waiting
      ? listOf(holdersOf(about, table, summary.waiting))
      : personAt(about, table, summary.take_back ? other : (summary.to_act[0] ?? other)),
  });
}

function opponentOf({ saved }: Row, { rules, about, table, side }: Summary): string {
  if (ownPageFor(rules)) return t(`${rules}.title`);
  if (table.imported) return t("lobby.saved.imported");
  if (table.team_seats) return t(side ? "lobby.saved.team" : "online.umpire");
  if (atOneScreen(saved)) return t("lobby.player.human");
  const name = holderOf(table, otherSide(about, side));
  return name ? t("lobby.saved.against", { name }) : t("lobby.player.open");
}

function Line({ row }: { row: Row }) {
  const { saved, summary, error } = row;
  const saving = useSaving(saved.id);
  if (!summary) return <span class="saved-words muted">{error ? explain(error).text : t("shell.loading")}</span>;
  const { id, about, score, unread } = summary;
  const ownPage = ownPageFor(summary.rules);
  const { unsent, lost, queued } = notesOn(id);
  const yours = summary.your_turn && !ownPage && !atOneScreen(saved);
  return (
    <>
      <span class="saved-words">
        <b>{battleName(about)}</b> {yours && <span class="your-turn">{t("online.your-turn")}</span>}{" "}
        {stateOf(row, summary)}
        <small class="muted">
          {opponentOf(row, summary)} · {moment(summary.changed * 1000)}
          {unread > 0 && <strong> · {t("lobby.saved.unread", { unread })}</strong>}
          {(lost || queued) && <strong> · {t("lobby.saved.lost")}</strong>}
          {unsent && <strong> · {t("shell.unsent")}</strong>}
        </small>
        <small class="muted" role="status">
          {saving.done}
        </small>
        {saving.note}
      </span>
      <span class="saved-score">
        <Flag about={about} side={about.sides[0].id} width={17} />
        {about.sides.map((side) => score[side.id]).join(" : ")}
        <Flag about={about} side={about.sides[1].id} width={17} />
      </span>
      {summary.table.started && (summary.result || !withFriend(row)) && (
        <button
          type="button"
          class="icon-button"
          aria-label={t("files.save")}
          title={t("files.save")}
          onClick={saving.save}
        >
          <Icon name="download" />
        </button>
      )}
      {!ownPage && summary.table.started && (
        <a class="icon-button" href={linkTo.replay(id)} aria-label={t("replay.watch")} title={t("replay.watch")}>
          <Icon name="play" />
        </a>
      )}
      <a
        class={awaited(row) ? "button primary" : "button"}
        href={ownPage ? linkTo.ownPage(ownPage.rules, id) : linkTo.game(id)}
      >
        {t(summary.result ? "lobby.saved.open" : "lobby.saved.resume")}
      </a>
    </>
  );
}

/** Asked for again now and then, and on coming back to the tab, so that the page can be left open. */
function useRows(): Row[] {
  const saved = savedGames.value;
  const [known, setKnown] = useState(new Map<string, Omit<Row, "saved">>());
  const [failure, setFailure] = useState<unknown>();
  useEffect(() => {
    let wanted = true;
    const refresh = async () => {
      const replies = await summarise(
        savedGames.peek().map(({ id, tokens }) => ({ id, token: Object.values(tokens)[0] })),
      );
      const rows = replies.map((reply): [string, Omit<Row, "saved">] => [
        reply.id,
        "error" in reply ? { error: new ApiError(reply.status, reply) } : { summary: reply },
      ]);
      if (!wanted) return;
      setKnown(new Map(rows));
      setFailure(undefined);
      for (const [id, { summary }] of rows) if (summary) followRematch(id, summary.table);
    };
    refresh().catch(setFailure);
    const timer = setInterval(() => refresh().catch(setFailure), REFRESH_MS);
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [visible.value, reachable.value, saved.length, saved.filter(({ id }) => notesOn(id).unsent).length]);
  useEffect(() => {
    // One that fails leaves its note.
    for (const { id } of savedGames.peek()) deliverLeftover(id, seatsOf(id))?.catch(() => {});
  }, []);
  const rows = saved.map((game) => ({ saved: game, ...(known.get(game.id) ?? { error: failure }) }));
  return rows.sort((a, b) => rankOf(a) - rankOf(b));
}

/** It gives the start page its title. */
export function SavedGames() {
  const [all, setAll] = useState(false);
  const [doomed, setDoomed] = useState<string | null>(null);
  const rows = useRows();
  const due = rows.filter(awaited);
  useTitle(due.length > 0 && t("online.your-turn"));
  const battles = listOf(due.flatMap(({ summary }) => (summary ? battleName(summary.about) : [])));
  useTurnAlert(due.length > 0, battles, due.map(({ saved }) => saved.id).join());
  if (rows.length === 0) return null;
  const leaving = rows.find(({ saved }) => saved.id === doomed);
  const urgent = rows.filter((row) => rankOf(row) < 2).length;
  const shown = all ? rows : rows.slice(0, Math.max(SHOWN_AT_FIRST, urgent + 1));
  return (
    <section class="saved">
      <h2 class="eyebrow">{t("lobby.saved")}</h2>
      <ul class="plain card">
        {shown.map((row) => (
          <li key={row.saved.id}>
            <Line row={row} />
            <button
              type="button"
              class="icon-button muted"
              aria-label={t("lobby.saved.remove")}
              onClick={() => setDoomed(row.saved.id)}
            >
              <Icon name="close" size={15} />
            </button>
          </li>
        ))}
      </ul>
      {rows.length > shown.length && (
        <button type="button" class="link" onClick={() => setAll(true)}>
          {t("lobby.saved.all", { count: rows.length })}
        </button>
      )}
      {leaving && (
        <RemoveGame
          id={leaving.saved.id}
          summary={leaving.summary}
          shared={isShared(leaving)}
          onClose={() => setDoomed(null)}
        />
      )}
    </section>
  );
}
