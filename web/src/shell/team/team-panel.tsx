// Who has which seat and which troops, with the means that a side's leader and the umpire have to change that.
import { useState } from "preact/hooks";
import { Choice } from "../../base/choice";
import { Confirm } from "../../base/confirm";
import { linkTo } from "../../base/links";
import { t } from "../../base/messages";
import { isComputer, type Participants } from "../../client/participants";
import type { Armies } from "../../game-api/armies";
import type { BaseScenario, BaseView, SeatReply, SideId, TeamSeat } from "../../protocol";
import { useAttempt } from "../attempt";
import { sideName } from "../flag";
import { LinkBox } from "../link-box";
import { isLevel } from "../new-game/opponents";
import { holdersOf, personIn, placeInSide, playerName } from "../player-names";
import { ReachNote } from "../reach-note";
import { MOST_SEATS, type Owners, useArmies } from "./armies";
import { ArmyPicture, SeatDot } from "./army-picture";
import { TeamInvitations } from "./invitations";
import { inOrder, SeatList } from "./seat-list";
import { Verdict } from "./umpire";

interface PanelProps {
  participants: Participants;
  scenario: BaseScenario;
  view: BaseView;
}

/** Sends a change, and resolves once the table shows it. */
type Change = (route: "/seat" | "/commands", body: object) => Promise<SeatReply>;

function PlayerChoice({
  participants,
  scenario,
  seat,
  change,
}: Omit<PanelProps, "view"> & { seat: TeamSeat; change: Change }) {
  const attempt = useAttempt();
  const choices = new Set([seat.person ? "human" : "open", ...participants.computers.filter(isLevel), seat.player]);
  const label = (player: string) => (isComputer(player) ? playerName(player) : t(`team.player.${player}`));
  return (
    <>
      <select
        aria-label={t("team.player", { name: personIn(scenario.about, participants.table.value, seat) })}
        value={seat.player}
        onChange={(event) =>
          attempt.handler(() => change("/seat", { seat: seat.seat, player: event.currentTarget.value }))()
        }
      >
        {[...choices].map((player) => (
          <option key={player} value={player}>
            {label(player)}
          </option>
        ))}
      </select>
      {attempt.note}
    </>
  );
}

function MoveCommands(
  props: Omit<PanelProps, "view"> & { side: SideId; armies: Armies; owners: Owners; change: Change },
) {
  const { participants, scenario, side, armies, owners, change } = props;
  const table = participants.table.value;
  const seats = inOrder({ scenario, table }, table.team_seats?.filter((seat) => seat.side === side) ?? []);
  const [to, setTo] = useState(String(seats[0]?.seat));
  const attempt = useAttempt();
  const computer = participants.computers.includes("colonel") ? ["colonel"] : [];
  const added = seats.length < MOST_SEATS ? [...computer, "open"] : [];
  const give = async (command: string) => {
    const whom = added.includes(to) ? { player: to, side } : { seat: Number(to) };
    setTo(String((await change("/commands", { commands: [command], ...whom })).seat));
  };
  const label = (choice: string) => {
    const seat = table.team_seats?.[Number(choice)];
    if (!seat) return t(choice === "open" ? "team.new.open" : "team.new.computer");
    return (
      <>
        <SeatDot place={placeInSide(table, seat)} /> <bdi>{holdersOf(scenario.about, table, [seat.seat])}</bdi>
      </>
    );
  };
  return (
    <details class="move-commands">
      <summary>
        <b>{t("team.move", { side: sideName(scenario.about, side) })}</b>
      </summary>
      <div class="stack">
        <Choice
          kind="tiles"
          legend={t("team.move.to")}
          value={to}
          choices={[...seats.map(({ seat }) => String(seat)), ...added]}
          label={label}
          onChange={setTo}
        />
        <p class="muted">{t("team.move.help")}</p>
        {attempt.note}
        <ArmyPicture
          {...{ scenario, armies, side }}
          placeOf={(piece) => placeInSide(table, { seat: owners[piece] ?? -1, side })}
          onGive={(_, command) => attempt.handler(() => give(command))()}
        />
      </div>
    </details>
  );
}

export function TeamPanel({ participants, scenario, view }: PanelProps) {
  const { isUmpire, leads, seat: own } = participants;
  const { about } = scenario;
  const table = participants.table.value;
  const seats = table.team_seats ?? [];
  const armies = useArmies(scenario);
  const owners = view.team?.owners ?? {};
  const [issued, setIssued] = useState<{ seat: number; words: string; link: string }>();
  const [doomed, setDoomed] = useState<TeamSeat>();
  const attempt = useAttempt();
  const show = (seat: number, { token, invitation }: { token?: string; invitation?: string }) => {
    if (token) setIssued({ seat, words: "team.link.reissued", link: linkTo.seat(own.game, [token]) });
    if (invitation) setIssued({ seat, words: "online.link.invitation", link: linkTo.join(own.game, invitation) });
  };
  const change: Change = async (route, body) => {
    const reply = await own.request(route, body);
    participants.receiveTable(reply.table);
    show(reply.seat ?? (body as { seat: number }).seat, reply);
    return reply;
  };
  const reissue = (seat: number) => attempt.handler(async () => show(seat, await own.request("/reissue", { seat })))();
  const directs = (side: SideId | null) =>
    !!side && !view.result && (isUmpire || (leads && side === participants.side));
  const tools = (seat: TeamSeat) => (
    <>
      {directs(seat.side) && seat.seat !== participants.number && !seat.forfeited && (
        <PlayerChoice {...{ participants, scenario, seat, change }} />
      )}
      {isUmpire && seat.side && seat.person && (
        <button type="button" class="link" onClick={() => setDoomed(seat)}>
          {t("team.reissue")}
        </button>
      )}
      {issued?.seat === seat.seat && <LinkBox words={issued.words} link={issued.link} />}
    </>
  );
  return (
    <div class="stack team-panel">
      {!table.started && (leads || isUmpire) && <ReachNote />}
      <TeamInvitations participants={participants} />
      <SeatList {...{ scenario, table, armies, owners, seats, tools }} you={participants.number} />
      {attempt.note}
      {armies &&
        about.sides.map(
          ({ id }) =>
            directs(id) && <MoveCommands key={id} side={id} {...{ participants, scenario, armies, owners, change }} />,
        )}
      {isUmpire && table.started && !view.result && <Verdict {...{ participants, about }} />}
      {doomed && (
        <Confirm
          title={t("team.reissue")}
          no={t("team.cancel")}
          yes={t("team.reissue.yes")}
          onYes={() => reissue(doomed.seat)}
          onClose={() => setDoomed(undefined)}
        >
          {t("team.reissue.warning", { name: personIn(about, table, doomed) })}
        </Confirm>
      )}
    </div>
  );
}
