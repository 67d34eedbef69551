// The page around whatever comes before a game: a battle's map and title, and who takes which side.
import "./online.css";
import type { ComponentChildren } from "preact";
import { local, t } from "../../base/messages";
import type { BaseScenario, SideId, Table } from "../../protocol";
import { Commitment } from "../../shell/dice-proof";
import { Flag, sideName } from "../../shell/flag";
import { GameThumbnail } from "../../shell/game-thumbnail";
import { PageHeader } from "../../shell/new-game/page-header";
import { holderOf } from "../../shell/player-names";
import { battleName } from "../../shell/top-bar";

interface BeforeGameProps {
  game: string;
  scenario: BaseScenario;
  table: Table;
  /** The reader's side, or the one that he is offered. */
  you: SideId | null;
  children: ComponentChildren;
}

export function BeforeGame({ game, scenario, table, you, children }: BeforeGameProps) {
  const { about, rules, turns } = scenario;
  const holder = (side: SideId) => (table.seats[side]?.player === "open" ? t("online.free") : holderOf(table, side));
  return (
    <div class="start">
      <PageHeader />
      <main class="before-game">
        <div class="card">
          <div class="battle-map" aria-hidden="true">
            <GameThumbnail scenario={scenario} />
          </div>
          <div class="set-up stack">
            <div>
              <h2>
                {battleName(about)} <i>{local(about.date)}</i>
              </h2>
              <p class="muted">{t(`${rules}.kind`, { turns })}</p>
            </div>
            {!table.team_seats && (
              <ul class="plain opponents">
                {about.sides.map(({ id }) => (
                  <li key={id} class={id === you ? "yours" : ""}>
                    <Flag about={about} side={id} width={27} />
                    <span>
                      <b>{sideName(about, id)}</b>
                      <small class="muted">{id === you ? t("online.your-seat") : holder(id)}</small>
                    </span>
                  </li>
                ))}
              </ul>
            )}
            {children}
            <Commitment game={game} table={table} />
          </div>
        </div>
      </main>
    </div>
  );
}
