// The club's games, results and ladder.
import { linkTo } from "../../base/links";
import { listOf, local, moment, t } from "../../base/messages";
import type { ClubBattle, ClubGame, ClubResult, LadderRow, Member } from "../../protocol";
import { playerName } from "../../shell/player-names";
import { Section } from "./section";

export const nameOf = ({ name }: Pick<ClubBattle, "name">): string => local(name) || t("shell.unnamed");

export const sideIn = ({ sides }: ClubBattle, id: string): string =>
  local(sides.find((side) => side.id === id)?.name ?? {}) || id;

/** Who has each side that has anybody. */
export function lineUp({ battle, players }: Pick<ClubGame, "battle" | "players">): string {
  const sides = battle.sides.flatMap(({ id }) => {
    const names = players
      .filter(({ side }) => side === id)
      .map(({ name, computer }) => (computer ? playerName(computer) : (name ?? t("club.guest"))));
    return names.length > 0 ? `${listOf(names)} (${sideIn(battle, id)})` : [];
  });
  return sides.length === 2 ? t("club.against", { first: sides[0], second: sides[1] }) : sides.join();
}

export function Games({ games }: { games: ClubGame[] }) {
  const rows = games.map((game) => (
    <li key={game.id}>
      <span>
        <b>{nameOf(game.battle)}</b> {t(`${game.battle.rules}.turn`, { turn: game.turn })}
        <small class="muted">{lineUp(game)}</small>
      </span>
      <a class="button" href={linkTo.watch(game.id)}>
        {t("club.watch")}
      </a>
    </li>
  ));
  return <Section name="games" rows={rows} />;
}

export function Results({ results }: { results: ClubResult[] }) {
  const rows = results.map((one) => (
    <li key={one.id}>
      <span>
        <b>{nameOf(one.battle)}</b>{" "}
        {t("club.result", { drawn: one.result === "draw", side: sideIn(one.battle, one.result) })}
        <small class="muted">
          {lineUp(one)} · {moment(one.ended * 1000)}
        </small>
      </span>
      <a class="button" href={linkTo.replay(one.id)}>
        {t("club.replay")}
      </a>
    </li>
  ));
  return <Section name="results" rows={rows} />;
}

export function Ladder({ ladder, member }: { ladder: LadderRow[]; member: Member | null }) {
  const rows = ladder.map((row, place) => {
    const isRanked = row.won + row.drawn + row.lost > 0;
    return (
      <li key={row.member} class={row.member === member?.id ? "yours" : ""}>
        <b class="place">{isRanked ? place + 1 : "–"}</b>
        <span>
          <bdi>{row.name}</bdi>
          <small class="muted">{t("club.ladder.record", { ...row })}</small>
        </span>
        <b>{isRanked && row.rating}</b>
      </li>
    );
  });
  return (
    <Section name="ladder" rows={rows}>
      <small class="muted">{t("club.ladder.help")}</small>
    </Section>
  );
}
