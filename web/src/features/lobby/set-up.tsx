import { hasServer } from "made:edition";
import { useState } from "preact/hooks";
import { Choice } from "../../base/choice";
import { Icon } from "../../base/icon";
import { linkTo } from "../../base/links";
import { hasMessage, local, t } from "../../base/messages";
import { startGame } from "../../client/saved-games";
import { gameFor } from "../../game-api/registry";
import type { Listing, WantedClock } from "../../protocol";
import { useAttempt } from "../../shell/attempt";
import { BattleHistory, Paragraphs } from "../../shell/briefing";
import { Flag, sideLabel, sideName } from "../../shell/flag";
import { canPlay, isLevel, opponentsAmong, seating } from "../../shell/new-game/opponents";
import { adviceTerm, GameOptions, Switch } from "../../shell/new-game/options";
import { OwnNumbers, useOwnNumbers } from "../../shell/new-game/own-numbers";
import { NameField, playerName } from "../../shell/player-names";
import { ReachNoteInView } from "../../shell/reach-note";
import { TeamPart } from "../../shell/team-parts";
import { battleName } from "../../shell/top-bar";

function playerHelp(player: string): string {
  return hasMessage(`lobby.player.${player}.help`) ? t(`lobby.player.${player}.help`) : "";
}

/** The computer's levels are told apart at a glance; the other choices are explained once chosen. */
function opponentLabel(player: string) {
  if (!isLevel(player)) return playerName(player);
  return (
    <span class="level">
      <b>{playerName(player)}</b> <small>{playerHelp(player)}</small>
    </span>
  );
}

interface SetUpProps {
  listing: Listing;
  /** Another battle is on its way, so this one must not be started. */
  outdated?: boolean;
}

/** The chosen battle's briefing, and the choices that start it. They hold for the next battle chosen, as far as they fit. */
export function SetUp({ listing: { id, players, scenario }, outdated }: SetUpProps) {
  const { about, rules } = scenario;
  const opponents = opponentsAmong(players);
  const [wantedSide, setSide] = useState("");
  const [wantedOpponent, setOpponent] = useState("");
  const [wantedOptions, setOptions] = useState<Record<string, unknown>>({});
  const [ownDice, setOwnDice] = useState(false);
  const [advice, setAdvice] = useState(false);
  const [clock, setClock] = useState<WantedClock | null>(null);
  const [historyShown, setHistoryShown] = useState(false);
  const attempt = useAttempt();

  const side = (about.sides.find((one) => one.id === wantedSide) ?? about.sides[0]).id;
  const opponent = opponents.includes(wantedOpponent) ? wantedOpponent : (opponents[0] as string);
  const inviting = opponent === "open" && canPlay(opponent);
  const game = gameFor(rules);
  const offered = game?.options(scenario) ?? [];
  const options = Object.fromEntries(
    Object.entries(wantedOptions).filter(([key]) => offered.some((option) => option.key === key)),
  );

  const start = attempt.handler(async () => {
    const terms = { options, own_dice: ownDice, ...adviceTerm(opponent, advice), ...(inviting && clock && { clock }) };
    location.hash = linkTo.game(await startGame({ scenario: id, ...seating(about, side, opponent), ...terms }));
  });
  const unusual = offered.filter(
    ({ key, choices }) => (options[key] ?? scenario.options[key]) !== (choices?.[0] ?? false),
  );
  const numbers = useOwnNumbers(scenario);
  const changed = unusual.length + Number(ownDice);

  return (
    <>
      <form class="set-up card" onSubmit={start}>
        <div>
          <h2>
            {battleName(about)} <i>{local(about.date)}</i>
          </h2>
          <div class="briefing">
            <Paragraphs text={local(about.briefing)} />
          </div>
          <div class="battle-links">
            <button type="button" class="link" onClick={() => setHistoryShown(true)}>
              {t(local(about.history) ? "lobby.history" : "battle.terms")}
            </button>
            {game?.lab && (
              <a class="link" href={linkTo.lab(id)}>
                {t("lobby.lab")}
              </a>
            )}
            {game?.print && (
              <a class="link" href={linkTo.print(id)}>
                {t("lobby.print")}
              </a>
            )}
          </div>
        </div>
        <div>
          <Choice
            kind="tiles"
            legend={t("lobby.opponent")}
            value={opponent}
            choices={opponents}
            onChange={setOpponent}
            label={opponentLabel}
          />
          {!isLevel(opponent) && canPlay(opponent) && <p class="aside">{playerHelp(opponent)}</p>}
          {hasServer && game?.armies && (
            <p class="aside">
              <a class="link" href={linkTo.teams(id)}>
                {t("lobby.teams")}
              </a>
            </p>
          )}
        </div>
        {opponent === "open" && <ReachNoteInView />}
        {opponent !== "human" && (
          <div>
            <Choice
              kind="tiles sides"
              legend={t("lobby.side")}
              value={side}
              choices={about.sides.map((one) => one.id)}
              onChange={setSide}
              label={(one) => (
                <>
                  <span class="row" aria-hidden="true">
                    <Flag about={about} side={one} width={27} />
                  </span>
                  <b>{sideName(about, one)}</b>
                </>
              )}
            />
            <p class="aside">{local(sideLabel(about, side)?.briefing ?? {})}</p>
          </div>
        )}
        {inviting && <NameField />}
        {inviting && (
          <ul class="plain">
            <Switch name="lobby.advice" on={advice} onChange={setAdvice} />
            <TeamPart part="ClockChoice" clock={clock} onChange={setClock} />
          </ul>
        )}
        <details>
          <summary>
            <b>{t("lobby.options")}</b>{" "}
            <span class="muted">
              {numbers !== undefined && t(`lobby.options.${numbers ? "own-numbers" : "changed"}`, { changed })}
            </span>
          </summary>
          {!!numbers && <OwnNumbers scenario={scenario} count={numbers} />}
          <ul class="plain">
            <GameOptions
              scenario={scenario}
              chosen={options}
              onChange={(key, value) => setOptions({ ...wantedOptions, [key]: value })}
            />
            <Switch name="lobby.own-dice" on={ownDice} onChange={setOwnDice} />
          </ul>
        </details>
        {attempt.note}
        <button type="submit" class="button primary begin" disabled={!canPlay(opponent) || outdated}>
          {t(opponent === "open" ? "lobby.invite" : "lobby.start")} <Icon name="advance" />
        </button>
      </form>
      {historyShown && <BattleHistory scenario={scenario} viewer={side} onClose={() => setHistoryShown(false)} />}
    </>
  );
}
