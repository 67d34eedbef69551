"""Visitors who ask for the costliest things that the limits allow, again and again, of the benchmark's own server."""

import asyncio
import json
import runpy
import socket
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path

from wire import LOOPBACK, Client, Json, Refused, Server

# The server may turn a visitor away for asking too much. Any other refusal is a fault of ours or of its.
TURNED_AWAY = (413, 429, 503)
PAUSE_SECONDS = 0.2
# The game whose battles cost most has the script that writes them.
[LARGE_BATTLES] = Path(__file__).resolve().parents[2].glob("src/games/*/bench/large_battles.py")
battle: Callable[..., str] = runpy.run_path(str(LARGE_BATTLES))["battle"]


@dataclass
class Records:
    long_battle: Json
    hard_to_review: Json


def make_records(program: str, periods: int) -> Records:
    def played(text: str, players: str) -> Json:
        with tempfile.NamedTemporaryFile("w", suffix=".toml") as file:
            print(text, file=file, flush=True)
            record: Json = json.loads(
                subprocess.check_output([program, "simulate", file.name, "--players", players, "--record", "1"]))
        return record

    return Records(played(battle(periods, 9000), "lieutenant,lieutenant"),
                   played(battle(min(periods, 12), 600), "random,lieutenant"))


@dataclass
class Seat:
    url: str
    side: str
    token: str


class Visitor:
    """Has an address of his own, as a proxy would report it, and counts the statuses of his answers."""

    def __init__(self, server: Client, number: int, records: Records) -> None:
        self.server = server
        self.address = f"192.0.2.{number + 1}"
        self.records = records
        self.answers: Counter[int] = Counter()
        self.at_work = asyncio.Event()

    async def send(self, path: str, body: Json | None = None, token: str = "") -> bytes:
        """Waits and asks again for as long as he is turned away."""
        while True:
            try:
                reply = await self.server.send(path, body, token, self.address)
                self.answers[200] += 1
                return reply
            except Refused as refusal:
                self.answers[refusal.status] += 1
                if refusal.status not in TURNED_AWAY:
                    raise
            await asyncio.sleep(PAUSE_SECONDS)

    async def call(self, path: str, body: Json | None = None, token: str = "") -> Json:
        reply: Json = json.loads(await self.send(path, body, token))
        return reply

    async def sit(self, body: Json) -> Seat:
        game = await self.call("/api/games", body)
        side = game["sides"][0]
        return Seat("/api/games/" + game["id"], side, game["tokens"].get(side, ""))

    async def act(self, seat: Seat, *actions: str) -> None:
        seq = (await self.call(seat.url + "?brief=1", token=seat.token))["seq"]
        for action in actions:
            seq = (await self.call(seat.url + "/actions", {"seq": seq, "action": action}, seat.token))["seq"]

    async def at_rivalta(self) -> tuple[Seat, str]:
        """A new game, and an action of a thousand commands."""
        seat = await self.sit({"scenario": "rivalta", "players": ["human", "human"]})
        own = (await self.call(seat.url + "?brief=1", token=seat.token))["view"]["own"]
        unit = next(unit for unit, choices in own.items() if "hold" in choices["kinds"])
        return seat, ";".join([f"hold {unit}"] * 1000)

    async def repeat(self, *errands: Callable[[], Awaitable[object]]) -> None:
        """Does each over and over, side by side, until he is cancelled."""
        async def keep_on(errand: Callable[[], Awaitable[object]]) -> None:
            while True:
                await errand()

        self.at_work.set()
        async with asyncio.TaskGroup() as group:
            for errand in errands:
                group.create_task(keep_on(errand))


async def undo_chains(visitor: Visitor) -> None:
    async def do_and_undo() -> None:
        seat, action = await visitor.at_rivalta()
        await visitor.act(seat, *[action] * 20, *["undo"] * 20)

    await visitor.repeat(do_and_undo)


async def long_actions(visitor: Visitor) -> None:
    seat, action = await visitor.at_rivalta()

    async def ask_why() -> None:
        try:
            question = {"cmd": "why", "action": (action + ";" + "x " * 30_000)[:60_000]}
            await visitor.send(seat.url + "/query", question, seat.token)
        except Refused as refusal:
            if refusal.status != 400:
                raise

    await visitor.repeat(ask_why)


async def imports(visitor: Visitor) -> None:
    seat, action = await visitor.at_rivalta()
    await visitor.act(seat, "resign")
    record = await visitor.call(seat.url + "/record")
    record["entries"][:0] = [{"side": seat.side, "action": each} for each in [action] * 150 + ["undo"] * 150]
    del record["hash"]
    await visitor.repeat(*[lambda: visitor.send("/api/games", {"record": record})] * 2)


async def lab_replays(visitor: Visitor) -> None:
    run = await visitor.call("/api/lab/runs", {"scenario": "pastrengo", "games": 100, "players": ["marshal"] * 2})
    await visitor.repeat(*[lambda: visitor.send(f"/api/lab/runs/{run['id']}/games/1")] * 2)


async def marshals(visitor: Visitor) -> None:
    async def watch_a_battle() -> None:
        seat = await visitor.sit({"scenario": "pastrengo", "players": ["marshal"] * 2})
        while (await visitor.call(seat.url + "?brief=1"))["view"]["to_act"]:
            await asyncio.sleep(1)

    await visitor.repeat(*[watch_a_battle] * 4)


async def big_reads(visitor: Visitor) -> None:
    seat = await visitor.sit({"record": visitor.records.long_battle})
    last = (await visitor.call(seat.url + "/timeline"))["steps"][-1]["seq"]

    async def read_it_all() -> None:
        for route in ("/events", "/timeline", f"/view?seq={last}", "/record"):
            await visitor.send(seat.url + route)

    await visitor.repeat(read_it_all)


async def slow_readers(visitor: Visitor) -> None:
    seat = await visitor.sit({"record": visitor.records.long_battle})

    async def read_only_the_status() -> None:
        loop = asyncio.get_running_loop()
        with socket.socket() as connection:
            connection.setblocking(False)
            await loop.sock_connect(connection, (LOOPBACK, visitor.server.port))
            await loop.sock_sendall(connection, f"GET {seat.url}/events HTTP/1.1\r\nHost: {LOOPBACK}\r\n"
                                                f"X-Forwarded-For: {visitor.address}\r\n\r\n".encode())
            if status := (await loop.sock_recv(connection, len("HTTP/1.1 200")))[-3:]:
                visitor.answers[int(status)] += 1
            await asyncio.sleep(20)

    await visitor.repeat(*[read_only_the_status] * 25)


async def a_dense_table(visitor: Visitor) -> None:
    scenario = await visitor.call("/api/scenarios", {"text": battle(200, 600, tangled=True)})

    async def await_the_colonel() -> None:
        seat = await visitor.sit({"scenario": scenario["id"], "players": ["human", "colonel"]})
        while len((await visitor.call(seat.url + "?brief=1", token=seat.token))["view"]["to_act"]) == 2:
            await asyncio.sleep(1)

    await visitor.repeat(await_the_colonel)


async def a_review(visitor: Visitor) -> None:
    async def review_afresh() -> None:
        seat = await visitor.sit({"record": visitor.records.hard_to_review})
        await visitor.send(seat.url + "/review", token=seat.token)

    await visitor.repeat(review_afresh)


HABITS = (undo_chains, long_actions, imports, lab_replays, marshals, big_reads, slow_readers, a_dense_table, a_review)


async def visit(server: Client, records: Records) -> None:
    """Says when every visitor is at work, and at the end of its input what each was answered. One who fails ends it."""
    visitors = {habit: Visitor(server, number, records) for number, habit in enumerate(HABITS)}
    told_to_stop = asyncio.Event()
    asyncio.get_running_loop().add_reader(sys.stdin, told_to_stop.set)
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(habit(visitor)) for habit, visitor in visitors.items()]
        async with asyncio.timeout(600):
            for visitor in visitors.values():
                await visitor.at_work.wait()
        for visitor in visitors.values():
            visitor.answers.clear()
        print("at work", flush=True)
        await told_to_stop.wait()
        for task in tasks:
            task.cancel()
    for habit, visitor in visitors.items():
        answers = ", ".join(f"{count} with {status}" for status, count in sorted(visitor.answers.items()))
        print(f"  {habit.__name__.replace('_', ' ')}: {'answered ' + answers if answers else 'still waiting'}")


async def beside_visitors(server: Server, periods: int, measure: Callable[[], Awaitable[bool]]) -> bool:
    """The visitors have a process of their own, so that their work here is not timed as the server's."""
    process = await asyncio.create_subprocess_exec(sys.executable, __file__, server.program, str(server.port),
                                                   str(periods), stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    assert process.stdin and process.stdout
    try:
        held = bool(await process.stdout.readline()) and await measure()
    finally:
        process.stdin.close()
        print((await process.stdout.read()).decode(), end="", flush=True)
    if await process.wait() != 0:
        raise SystemExit("a visitor failed, so nothing was proved")
    return held


if __name__ == "__main__":
    asyncio.run(visit(Client(int(sys.argv[2])), make_records(sys.argv[1], int(sys.argv[3]))))
