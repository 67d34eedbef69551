// Open challenges, and making one.
import { useState } from "preact/hooks";
import { linkTo } from "../../base/links";
import { listOf, t } from "../../base/messages";
import { postChallenge, showAtClub } from "../../client/club";
import { request } from "../../client/routes";
import { deleteGame, savedGame, startGame } from "../../client/saved-games";
import { gameFor } from "../../game-api/registry";
import type { Challenge, ClubLists, Member, WantedClock } from "../../protocol";
import { useAttempt } from "../../shell/attempt";
import { isLessonScenario } from "../../shell/coach/invitations";
import { sideName } from "../../shell/flag";
import { useLoaded } from "../../shell/loading";
import { ClockChoice } from "../../shell/team/clock-choice";
import { timeInWords } from "../../shell/team/time-words";
import { lineUp, nameOf, sideIn } from "./lists";
import { Section } from "./section";

const LONGEST_NOTE = 200;

interface ChallengesProps {
  lists: ClubLists;
  member: Member | null;
  onChange(): void;
}

function Row({ challenge, member, onChange }: Omit<ChallengesProps, "lists"> & { challenge: Challenge }) {
  const { id, battle, clock, free, note, invitation } = challenge;
  const attempt = useAttempt();
  const sides = listOf([...new Set(free)].map((side) => sideIn(battle, side)));
  return (
    <li>
      <span>
        <b>{nameOf(battle)}</b> {t("club.challenge.free", { count: free.length, sides })}
        <small class="muted">
          {lineUp(challenge)} ·{" "}
          {clock ? t("club.challenge.clock", { time: timeInWords(clock.seconds) }) : t("team.clock.none")}
        </small>
        {note && <q dir="auto">{note}</q>}
        {attempt.note}
      </span>
      {savedGame(id) && challenge.member === member?.id && (
        <button type="button" class="link" onClick={attempt.handler(() => showAtClub(id, false).then(onChange))}>
          {t("club.withdraw")}
        </button>
      )}
      {savedGame(id) && (
        <a class="button" href={linkTo.game(id)}>
          {t("lobby.saved.open")}
        </a>
      )}
      {!savedGame(id) && invitation && challenge.member !== member?.id && (
        <a class="button primary" href={linkTo.join(id, invitation, "club")}>
          {t("club.challenge.accept")}
        </a>
      )}
    </li>
  );
}

function NewChallenge({ lists, member }: { lists: ClubLists; member: Member }) {
  const builtIn = useLoaded(() => request("scenarios"), []).value?.scenarios ?? [];
  const battles = [
    ...builtIn
      .filter((one) => gameFor(one.scenario.rules) && !isLessonScenario(one) && one.scenario.terms?.commands.length)
      .map(({ id, scenario }) => ({ id, name: scenario.about.name })),
    ...lists.scenarios,
  ];
  const [wanted, setBattle] = useState("");
  const id = (battles.find((one) => one.id === wanted) ?? battles[0])?.id;
  const about = useLoaded(() => (id ? request(`scenarios/${id}?brief=1`) : undefined), [id]).value?.scenario?.about;
  const [side, setSide] = useState(0);
  const [clock, setClock] = useState<WantedClock | null>(null);
  const [note, setNote] = useState("");
  const attempt = useAttempt();
  const submit = attempt.handler(async () => {
    const forSides = <T,>(own: T, other: T) => (side === 0 ? [own, other] : [other, own]);
    const game = await startGame({
      scenario: id as string,
      players: forSides("human", "open"),
      names: forSides(member.name, null),
      clock,
      advice: false,
    });
    await postChallenge(game, Object.values(savedGame(game)?.invitations ?? {})[0] ?? "", note).catch(async (error) => {
      await deleteGame(game, false);
      throw error;
    });
    location.hash = linkTo.game(game);
  });
  return (
    <form class="stack" onSubmit={submit}>
      <ul class="plain">
        <li class="option">
          <label>
            <b>{t("club.challenge.battle")}</b>
            <select name="battle" value={id} onChange={(event) => setBattle(event.currentTarget.value)}>
              {battles.map((battle) => (
                <option key={battle.id} value={battle.id}>
                  {nameOf(battle)}
                </option>
              ))}
            </select>
          </label>
        </li>
        <li class="option">
          <label>
            <b>{t("lobby.side")}</b>
            <select name="side" value={side} onChange={(event) => setSide(Number(event.currentTarget.value))}>
              {about?.sides.map((one, index) => (
                <option key={one.id} value={index}>
                  {sideName(about, one.id)}
                </option>
              ))}
            </select>
          </label>
        </li>
        <ClockChoice clock={clock} onChange={setClock} />
      </ul>
      <label class="text-field">
        <span class="eyebrow">{t("club.challenge.note")}</span>
        <input
          type="text"
          maxLength={LONGEST_NOTE}
          value={note}
          onInput={(event) => setNote(event.currentTarget.value)}
        />
      </label>
      <p class="muted">{t("club.challenge.public")}</p>
      {attempt.note}
      <div class="row">
        <button type="submit" class="button primary" disabled={!about}>
          {t("club.challenge.send")}
        </button>
        {id && (
          <a class="link" href={linkTo.teams(id)}>
            {t("lobby.teams")}
          </a>
        )}
      </div>
    </form>
  );
}

export function Challenges({ lists, member, onChange }: ChallengesProps) {
  const [making, setMaking] = useState(false);
  const rows = lists.challenges.map((challenge) => <Row key={challenge.id} {...{ challenge, member, onChange }} />);
  return (
    <Section name="challenges" rows={rows}>
      {member && making && <NewChallenge {...{ lists, member }} />}
      {member && !making && (
        <button type="button" class="button" onClick={() => setMaking(true)}>
          {t("club.challenge.new")}
        </button>
      )}
    </Section>
  );
}
