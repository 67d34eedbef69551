// Setting up a game of teams, or one with an umpire.
import "../../shell/team/team.css";
import "./set-up-page.css";
import { useState } from "preact/hooks";
import { Choice } from "../../base/choice";
import { Icon } from "../../base/icon";
import { linkTo } from "../../base/links";
import { local, t } from "../../base/messages";
import { useTitle } from "../../base/title";
import { hasStatus } from "../../client/connection";
import { request } from "../../client/routes";
import { startGame } from "../../client/saved-games";
import type { Armies } from "../../game-api/armies";
import { gameFor } from "../../game-api/registry";
import type { Listing, WantedClock } from "../../protocol";
import { useAttempt } from "../../shell/attempt";
import { Pending, useLoaded } from "../../shell/loading";
import { canPlay } from "../../shell/new-game/opponents";
import { GameOptions, Option } from "../../shell/new-game/options";
import { PageHeader } from "../../shell/new-game/page-header";
import { NameField, ownName } from "../../shell/player-names";
import { ReachNote } from "../../shell/reach-note";
import { ClockChoice } from "../../shell/team/clock-choice";
import { battleName, battleTitle } from "../../shell/top-bar";
import { problemWith, type Seating, seatsOf, type Team, teamOf, withoutHost } from "./seating";
import { playerLabel, TeamCard } from "./team-card";

function SetUp({ listing, armies }: { listing: Listing; armies: Armies }) {
  const { scenario } = listing;
  const { about } = scenario;
  const [seating, setSeating] = useState<Seating>(() => ({
    teams: about.sides.map(({ id }, index) => teamOf(armies, id, [index === 0 ? "human" : "open", "open"])),
    umpire: "",
  }));
  const [clock, setClock] = useState<WantedClock | null>(null);
  const [advice, setAdvice] = useState(false);
  const [options, setOptions] = useState<Record<string, unknown>>({});
  const attempt = useAttempt();
  useTitle(t("team.title"), battleTitle(about));

  const withTeam = (before: Seating, team: Team) => ({
    ...before,
    teams: before.teams.map((one) => (one.side === team.side ? team : one)),
  });
  const readyFor = (player: string) => (player === "human" ? withoutHost(seating) : seating);
  const seatPlayer = (index: number) => (place: number, player: string) => {
    const before = readyFor(player);
    const team = before.teams[index] as Team;
    setSeating(
      withTeam(before, { ...team, players: team.players.map((one, other) => (other === place ? player : one)) }),
    );
  };
  const seats = seatsOf(armies, seating, ownName.value.trim());
  const problem = problemWith(seats);
  const start = attempt.handler(async () => {
    location.hash = linkTo.game(await startGame({ scenario: listing.id, seats, clock, advice, options }));
  });
  return (
    <div class="start">
      <PageHeader />
      <main class="team-set-up">
        <div class="set-up">
          <h2>
            {battleName(about)} <i>{local(about.date)}</i>
          </h2>
          <p>{t("team.set-up.help")}</p>
        </div>
        <div class="team-sides">
          {seating.teams.map((team, index) => (
            <TeamCard
              key={team.side}
              {...{ listing, armies, team }}
              onChange={(next) => setSeating(withTeam(seating, next))}
              onPlayer={seatPlayer(index)}
            />
          ))}
        </div>
        <form class="set-up card" onSubmit={start}>
          <div>
            <Choice
              kind="tiles"
              legend={t("online.umpire")}
              value={seating.umpire}
              choices={["", "human", "open"]}
              label={playerLabel}
              onChange={(umpire) => setSeating({ ...readyFor(umpire), umpire })}
            />
            <p class="aside">{t("team.umpire.help")}</p>
          </div>
          <NameField />
          <ul class="plain">
            <ClockChoice clock={clock} onChange={setClock} />
            <Option
              name="lobby.advice"
              option={{ rule: "", help: t("team.advice.help") }}
              value={advice}
              onChange={(on) => setAdvice(on === true)}
            />
          </ul>
          <details>
            <summary>
              <b>{t("lobby.options")}</b>
            </summary>
            <ul class="plain">
              <GameOptions
                scenario={scenario}
                chosen={options}
                onChange={(key, value) => setOptions({ ...options, [key]: value })}
              />
            </ul>
          </details>
          <ReachNote />
          {problem && (
            <p class="note danger" role="alert">
              {t(`team.problem.${problem}`)}
            </p>
          )}
          {attempt.note}
          <button type="submit" class="button primary begin" disabled={!!problem || !canPlay("open")}>
            {t("team.create")} <Icon name="advance" />
          </button>
        </form>
      </main>
    </div>
  );
}

export function TeamsPage({ id }: { id: string }) {
  const page = useLoaded(async () => {
    const { players, scenario } = await request(`scenarios/${id}?brief=1`);
    const armiesOf = scenario && (await gameFor(scenario.rules)?.armies?.());
    if (!scenario || !armiesOf) throw new Error("unplayable");
    return <SetUp listing={{ id, players, scenario }} armies={armiesOf(scenario)} />;
  }, [id]);
  const isUnplayable = page.error && !hasStatus(page.error, 0);
  return page.value ?? <Pending of={page} reason={isUnplayable ? t("lobby.unplayable") : undefined} />;
}
