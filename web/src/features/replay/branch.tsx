// Starts a new game from the step being watched.

import { useState } from "preact/hooks";
import { Choice } from "../../base/choice";
import { Dialog } from "../../base/dialog";
import { Icon } from "../../base/icon";
import { linkTo } from "../../base/links";
import { t } from "../../base/messages";
import { saveGame } from "../../client/saved-games";
import { useAttempt } from "../../shell/attempt";
import { sideName } from "../../shell/flag";
import { canPlay, opponentsAmong, seating } from "../../shell/new-game/opponents";
import { adviceTerm, Switch } from "../../shell/new-game/options";
import { NameField, playerName } from "../../shell/player-names";
import { ReachNoteInView } from "../../shell/reach-note";
import type { ReplayController } from "./replay-controller";

function Seats({ replay }: { replay: ReplayController }) {
  const opponents = opponentsAmong(replay.computers);
  const { about, rules } = replay.scenario;
  const { index, view } = replay.shown.value;
  const sides = about.sides.map(({ id }) => id);
  const [side, setSide] = useState(view.to_act[0] ?? about.sides[0].id);
  const [opponent, setOpponent] = useState(opponents[0] as string);
  const [ownDice, setOwnDice] = useState(replay.ownDice);
  const [advice, setAdvice] = useState(false);
  const inviting = opponent === "open" && canPlay(opponent);
  const attempt = useAttempt();
  const start = attempt.handler(async () => {
    const game = await replay.seat.request("/branch", {
      seq: replay.steps[index]?.seq,
      ...seating(about, side, opponent),
      ...adviceTerm(opponent, advice),
      own_dice: ownDice,
      wait: true,
    });
    saveGame(game);
    location.hash = linkTo.game(game.id);
  });
  return (
    <form class="stack" onSubmit={start}>
      <p>{t("replay.branch.help", { turn: t(`${rules}.turn`, { turn: view.turn }), step: index })}</p>
      <Choice
        kind="tiles"
        legend={t("lobby.opponent")}
        value={opponent}
        choices={opponents}
        label={playerName}
        onChange={setOpponent}
      />
      {opponent === "open" && <ReachNoteInView />}
      {opponent !== "human" && (
        <Choice
          kind="tiles"
          legend={t("lobby.side")}
          value={side}
          choices={sides}
          label={(one) => (
            <span>
              <b>{sideName(about, one)}</b>
              <small>{t("replay.branch.next", { next: view.to_act.includes(one) })}</small>
            </span>
          )}
          onChange={setSide}
        />
      )}
      {inviting && <NameField />}
      <ul class="plain">
        {inviting && <Switch name="lobby.advice" on={advice} onChange={setAdvice} />}
        <Switch name="lobby.own-dice" on={ownDice} onChange={setOwnDice} />
      </ul>
      {attempt.note}
      <button type="submit" class="button primary" disabled={!canPlay(opponent)}>
        {t("replay.branch.start")} <Icon name="advance" />
      </button>
    </form>
  );
}

export function Branch({ replay, onClose }: { replay: ReplayController; onClose: () => void }) {
  return (
    <Dialog title={t("replay.branch")} onClose={onClose}>
      {replay.shown.value.view.result ? <p>{t("replay.branch.over")}</p> : <Seats replay={replay} />}
    </Dialog>
  );
}
