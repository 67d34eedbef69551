#!/usr/bin/env python3
"""Kills a loaded server again and again, and checks that no answered action is lost, and that every game replays."""

import argparse
import asyncio
import json
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from wire import SCENARIOS, Json, Refused, Server, choose_action

# A game is resigned after so many, so that new games are being created at the kills too.
LONGEST_GAME = 400
MOST_MESSAGES = 25  # under the limit for a minute
UMPIRE = 4


class Lost(Exception):
    """The server has broken its promise."""


@dataclass
class Action:
    seat: int
    body: Json
    reply: bytes = b""


@dataclass
class Game:
    url: str
    seats: list[Json]
    answered: list[Action] = field(default_factory=list)
    said: list[str] = field(default_factory=list)

    def token(self, seat: int) -> str:
        token: str = self.seats[seat]["token"]
        return token


def is_within(part: list[str], whole: list[str]) -> bool:
    rest = iter(whole)
    return all(one in rest for one in part)


class Table:
    """Plays one game after another, and remembers what it was told."""

    def __init__(self, number: int, seed: int, tally: Counter[str]) -> None:
        self.scenario = SCENARIOS[number % len(SCENARIOS)]
        self.players = ["human", "random" if number % 3 == 2 else "human"]
        self.in_teams = number % 3 == 1
        # In every other team game one player never comes, so that his clock keeps running out.
        self.absent = 1 if number % 6 == 1 else None
        self.chance = random.Random(f"{seed} {number}")
        self.tally = tally
        self.games: list[Game] = []
        self.unanswered: Action | None = None

    async def wanted(self, server: Server) -> Json:
        """A team game has a second seat on each side, an umpire and clocks."""
        if not self.in_teams:
            return {"players": self.players}
        scenario = (await server.call(f"/api/scenarios/{self.scenario}?brief=1"))["scenario"]
        seats: list[Json] = []
        for side in scenario["about"]["sides"]:
            commands = [one["id"] for one in scenario["terms"]["commands"] if one["side"] == side["id"]]
            seats += [{"side": side["id"], "player": "human", "commands": share} for share in ([], commands[::2])]
        clock = {"minutes": 60 if self.absent is None else 0.05}
        return {"seats": [*seats, {"umpire": True, "player": "human"}], "clock": clock}

    async def deliver(self, server: Server, action: Action) -> Json | None:
        """None if a clock ran out first."""
        game = self.games[-1]
        self.unanswered = action
        try:
            action.reply = await server.send(game.url + "/actions", action.body, game.token(action.seat))
        except Refused as refusal:
            if self.absent is None or refusal.status != 409:
                raise
        self.unanswered = None
        if not action.reply:
            return None
        game.answered.append(action)
        self.tally["answered"] += 1
        self.tally["in teams"] += self.in_teams
        reply: Json = json.loads(action.reply)
        return reply

    async def recover(self, server: Server) -> None:
        """Checks the last answer, then sends again what had none, as a client does."""
        if self.games and self.games[-1].answered:
            game = self.games[-1]
            last = game.answered[-1]
            token = game.token(last.seat)
            if (await server.call(game.url + "?brief=1", token=token))["seq"] < json.loads(last.reply)["seq"]:
                raise Lost(f"{game.url} has lost {last.body}")
            if await server.send(game.url + "/actions", last.body, token) != last.reply:
                raise Lost(f"{game.url} has another answer to {last.body}")
        if self.unanswered:
            self.tally["interrupted"] += 1
            await self.deliver(server, self.unanswered)

    async def awaited(self, server: Server) -> list[int] | None:
        """The people who are to act and will, or None if there is no game to go on with."""
        if not self.games:
            return None
        game = self.games[-1]
        view = (await server.call(game.url + "?brief=1"))["view"]
        seats = view["team"]["waiting"] if self.in_teams else [
            seat["seat"] for seat in game.seats if seat["side"] in view["to_act"] and "token" in seat]
        return [seat for seat in seats if seat != self.absent] if view["to_act"] else None

    async def take_a_go(self, server: Server) -> None:
        awaited = await self.awaited(server)
        if awaited is None:
            created = await server.call("/api/games", {"scenario": self.scenario, **await self.wanted(server)})
            self.games.append(Game("/api/games/" + created["id"], created["seats"]))
        game = self.games[-1]
        if not awaited:
            await asyncio.sleep(0.02)
        for seat in awaited or []:
            state: Json | None = await server.call(game.url + "?brief=1", token=game.token(seat))
            while state and state["view"]["actions"]:
                resigns = len(game.answered) >= LONGEST_GAME and not game.seats[seat]["commands"]
                action = "resign" if resigns else choose_action(state["view"], self.chance)
                body = {"seq": state["seq"], "action": action, "request_id": f"{self.chance.getrandbits(64):x}"}
                state = await self.deliver(server, Action(seat, body))
            if self.in_teams and len(game.said) < MOST_MESSAGES:
                text = f"{self.chance.getrandbits(64):x}"
                await server.call(game.url + "/chat", {"text": text, "to": "team"}, game.token(seat))
                game.said.append(text)

    async def play_until_killed(self, server: Server) -> None:
        try:
            while True:
                await self.take_a_go(server)
        except (OSError, EOFError):
            pass

    async def finish(self, server: Server) -> None:
        """The umpire ends a team game. A player resigns at his own go, when no computer can make the request stale."""
        while (awaited := await self.awaited(server)) is not None:
            game = self.games[-1]
            if self.in_teams:
                await server.call(game.url + "/verdict", {"result": "draw"}, game.token(UMPIRE))
            elif awaited:
                seq = (await server.call(game.url + "?brief=1", token=game.token(awaited[0])))["seq"]
                await self.deliver(server, Action(awaited[0], {"seq": seq, "action": "resign"}))

    async def audit_seats(self, server: Server, game: Game, entries: list[Json]) -> None:
        """Each seat's answered actions are there once each and in order, and no others unless its clock ran out."""
        table = (await server.call(game.url + "?brief=1"))["table"]
        for seat in (seat for seat in game.seats if "token" in seat and seat["side"]):
            number = seat["seat"]
            answered = [one.body["action"] for one in game.answered if one.seat == number]
            # A resignation is the side's, and names no seat.
            commander = number - number % 2 * self.in_teams
            kept = [entry["action"] for entry in entries
                    if entry.get("side") == seat["side"] and entry.get("seat", commander) == number]
            timeouts = table["team_seats"][number]["timeouts"] if self.in_teams else 0
            self.tally["timeouts"] += timeouts
            if timeouts and self.absent is None:
                raise Lost(f"a clock of an hour has run out in {game.url}")
            if not (is_within(answered, kept) if timeouts else answered == kept):
                raise Lost(f"the record of {game.url} is not what was answered")

    async def audit(self, server: Server, program: str, file: Path) -> None:
        for game in self.games:
            file.write_bytes(await server.send(game.url + "/record"))
            await self.audit_seats(server, game, json.loads(file.read_bytes())["entries"])
            if game.said:
                chat = (await server.call(game.url + "/chat", token=game.token(UMPIRE)))["chat"]
                if not is_within(game.said, [message["text"] for message in chat]):
                    raise Lost(f"{game.url} has lost some of its chat")
            if subprocess.run([program, "replay", file], stdout=subprocess.DEVNULL).returncode != 0:
                raise Lost(f"the record of {game.url} does not replay")
            self.tally["replayed"] += 1


class IdleClock:
    """A game that nobody plays. Its clock must run while a server does, and at no other time."""

    def __init__(self) -> None:
        self.url = ""
        self.uptime = 0.0

    async def seconds_used(self, server: Server) -> float:
        if not self.url:
            body = {"scenario": SCENARIOS[0], "players": ["human", "human"], "clock": {"days": 1}}
            self.url = "/api/games/" + (await server.call("/api/games", body))["id"]
        clocks = (await server.call(self.url + "?brief=1"))["clocks"]
        return 86_400 - float(min(clock["left"] for clock in clocks)) / 1000


async def kill_under_load(server: Server, tables: list[Table], tally: Counter[str], chance: random.Random) -> None:
    enough = tally["answered"] + chance.randint(1, 10 * len(tables))
    players = [asyncio.create_task(table.play_until_killed(server)) for table in tables]
    while tally["answered"] < enough and not any(player.done() for player in players):
        await asyncio.sleep(chance.uniform(0, 0.01))
    if server.process.poll() is not None:
        raise Lost("the server stopped by itself")
    server.process.kill()
    await asyncio.gather(*players)


async def run(options: argparse.Namespace) -> Counter[str]:
    tally: Counter[str] = Counter()
    tables = [Table(number, options.seed, tally) for number in range(options.games)]
    chance = random.Random(options.seed)
    idle = IdleClock()
    with tempfile.TemporaryDirectory() as data:
        for _ in range(options.rounds):
            began = time.monotonic()
            with Server(options.program, data) as server:
                if await idle.seconds_used(server) > idle.uptime + time.monotonic() - began:
                    raise Lost("a clock has run while the server was down")
                await asyncio.gather(*(table.recover(server) for table in tables))
                await kill_under_load(server, tables, tally, chance)
            idle.uptime += time.monotonic() - began
            await asyncio.sleep(options.down)
        with Server(options.program, data) as server:
            tally["seconds up"], tally["seconds used"] = round(idle.uptime), round(await idle.seconds_used(server))
            for table in tables:
                await table.recover(server)
                await table.finish(server)
                await table.audit(server, options.program, Path(data, "record.json"))
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("program", help="the path of vedette")
    parser.add_argument("--rounds", type=int, default=100, help="kills")
    parser.add_argument("--games", type=int, default=24, help="at once; a third have the computer, a third teams")
    parser.add_argument("--down", type=float, default=0.2, help="seconds for which the server stays down")
    parser.add_argument("--seed", type=int, default=1, help="of the players' choices, though not of the dice")
    options = parser.parse_args()
    try:
        tally = asyncio.run(run(options))
    except Lost as loss:
        print(loss, file=sys.stderr)
        return 1
    print(f"{options.rounds} kills: {tally['answered']} actions answered and none lost; {tally['interrupted']} were "
          f"cut off, sent again and applied once; {tally['replayed']} games replayed\n"
          f"{tally['in teams']} of the actions were in teams, where {tally['timeouts']} clocks ran out; an idle clock "
          f"used {tally['seconds used']} s of the {tally['seconds up']} s that a server was up")
    return 0


if __name__ == "__main__":
    sys.exit(main())
