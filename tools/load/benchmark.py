#!/usr/bin/env python3
"""Measures how quickly a server answers actions in many live games, and its memory. Linux only."""

import argparse
import asyncio
import gc
import json
import random
import resource
import sys
import tempfile
import time
from collections import deque

from visitors import beside_visitors
from wire import SCENARIOS, Json, LiveSocket, Server, choose_action

TARGET_MILLISECONDS = 50
TARGET_MEGABYTES = 300
TARGET_BESIDE_VISITORS = 100
CLUB_NIGHT = {"games": 5000, "rate": 500, "milliseconds": 100, "megabytes": 1000}
OPENED_AT_ONCE = 50
IDLE_SECONDS = 5 * 60 + 5


class Game:
    """Two players, each with a live socket, through which he learns that his turn has come."""

    def __init__(self, server: Server, created: Json, watched: bool = False) -> None:
        self.server = server
        self.url = "/api/games/" + created["id"]
        self.client = f"198.51.100.{int(created['id'], 16) % 256}"  # so that no limit for one client binds them all
        self.tokens: dict[str, str] = created["tokens"]
        self.sockets = {side: LiveSocket() for side in [*self.tokens, *["spectator"] * watched]}
        self.listeners = [asyncio.create_task(socket.listen(server, self.url, self.tokens.get(side, "")))
                          for side, socket in self.sockets.items()]
        self.chance = random.Random(created["id"])
        self.side: str = created["sides"][0]
        self.request: Json | None = None

    async def prepare(self, state: Json) -> None:
        """Chooses the next action, given the last player's state. There is none once the game is over."""
        self.request = None
        to_act = state["view"]["to_act"]
        if not to_act:
            return
        if self.side not in to_act:
            self.side = to_act[0]
            socket = self.sockets[self.side]
            while not socket.latest or (state := json.loads(socket.latest))["view"]["to_act"] != to_act:
                socket.arrived.clear()
                await socket.arrived.wait()
        action = choose_action(state["view"], self.chance)
        self.request = {"seq": state["seq"], "action": action, "request_id": f"{self.chance.getrandbits(128):x}"}

    async def act(self) -> float:
        """Returns when the answer came."""
        reply = await self.server.send(self.url + "/actions", self.request, self.tokens[self.side], self.client)
        answered = time.perf_counter()
        await self.prepare(json.loads(reply))
        return answered


async def open_game(server: Server, number: int, options: argparse.Namespace) -> Game:
    body = {"scenario": SCENARIOS[number % len(SCENARIOS)], "players": ["human", "human"],
            "clock": {"minutes": 60} if options.club else None}
    game = Game(server, await server.call("/api/games", body), options.club)
    for socket in game.sockets.values():
        await socket.arrived.wait()
    await game.prepare(json.loads(game.sockets[game.side].latest))
    for _ in range(random.Random(number).randint(0, 2 * options.played)):
        if game.request:
            await game.act()
    return game


async def measure(games: list[Game], rate: int, seconds: int) -> list[float]:
    """Each action is timed from when it was due, so a server that stalls cannot slow the load and hide it."""
    free = deque(game for game in games if game.request)
    waits: list[float] = []

    async def act(game: Game, due: float) -> None:
        waits.append((await game.act() - due) * 1000)
        if game.request:
            free.append(game)

    began = time.perf_counter()
    async with asyncio.TaskGroup() as actions:
        for number in range(rate * seconds):
            due = began + number / rate
            await asyncio.sleep(due - time.perf_counter())
            if not free:
                raise SystemExit("every game is over or awaits an answer: give more --games, or a lower --rate")
            actions.create_task(act(free.popleft(), due))
    return sorted(waits)


async def report(title: str, server: Server, games: list[Game], options: argparse.Namespace) -> bool:
    """Returns whether the target held."""
    def counters() -> tuple[float, float, int]:
        frames = sum(socket.frames for game in games for socket in game.sockets.values())
        return server.processor_seconds(), time.process_time(), frames

    before = counters()
    waits = await measure(games, options.rate, options.seconds)
    serving, loading, frames = (now - then for now, then in zip(counters(), before))
    live = sum(not listener.done() for game in games for listener in game.listeners)
    p50, p99 = (waits[len(waits) * percent // 100] for percent in (50, 99))
    peak = server.megabytes("VmHWM")
    print(f"{title}: {len(waits)} actions, {frames:.0f} frames, {live} live sockets\n"
          f"  p50 {p50:.1f} ms, p99 {p99:.1f} ms, worst {waits[-1]:.1f} ms; peak memory {peak:.0f} MB\n"
          f"  processor: server {serving:.1f} s, this tool {loading:.1f} s, in {options.seconds} s", flush=True)
    held: bool = p99 <= options.milliseconds and (options.hostile or peak < options.megabytes)
    return held and live == sum(len(game.sockets) for game in games)


async def report_with_marshals(server: Server, games: list[Game], options: argparse.Namespace) -> bool:
    """In a battle of each kind, a marshal is asked for one suggestion after another."""
    thoughts = 0

    async def keep_thinking(scenario: str) -> None:
        nonlocal thoughts
        game = Game(server, await server.call("/api/games", {"scenario": scenario, "players": ["human", "human"]}))
        await game.prepare(await server.call(game.url, token=game.tokens[game.side]))
        while game.request:
            advice = await server.call(game.url + "/suggest", {"player": "marshal"}, game.tokens[game.side])
            thoughts += 1
            game.request["action"] = advice["action"]
            await game.act()
        await keep_thinking(scenario)

    marshals = [asyncio.create_task(keep_thinking(scenario)) for scenario in ("montebello", "rivalta")]
    held = await report("with two marshals thinking", server, games, options)
    for marshal in marshals:
        if not marshal.cancel():
            marshal.result()
    print(f"  the marshals finished {thoughts} thoughts", flush=True)
    return held


async def run(options: argparse.Namespace) -> bool:
    with tempfile.TemporaryDirectory(dir=options.folder) as data, Server(options.program, data) as server:
        print(f"empty server: {server.megabytes('VmRSS'):.0f} MB", flush=True)
        games: list[Game] = []
        for first in range(0, options.games, OPENED_AT_ONCE):
            numbers = range(first, min(first + OPENED_AT_ONCE, options.games))
            games += await asyncio.gather(*(open_game(server, number, options) for number in numbers))
        print(f"{len(games)} games, about {options.played} actions into each: {server.megabytes('VmRSS'):.0f} MB")
        # A collection in this process would be counted against the server.
        gc.disable()
        if options.hostile:
            held = await beside_visitors(server, options.periods,
                                         lambda: report("beside hostile visitors", server, games, options))
        else:
            held = await report("people only", server, games, options)
            held &= options.club or await report_with_marshals(server, games, options)
        if options.idle:
            busy = server.megabytes("VmRSS")
            await asyncio.sleep(IDLE_SECONDS)
            print(f"{IDLE_SECONDS} s idle, sockets open: from {busy:.0f} MB to {server.megabytes('VmRSS'):.0f} MB")
            await report("as the games are all loaded again (outside the target)", server, games, options)
        for game in games:
            for listener in game.listeners:
                listener.cancel()
        return held


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("program", help="the path of vedette")
    parser.add_argument("--games", type=int, default=1000, help="each has two live sockets")
    parser.add_argument("--played", type=int, default=50, help="mean actions played in a game before measuring")
    parser.add_argument("--rate", type=int, default=200, help="actions a second")
    parser.add_argument("--seconds", type=int, default=30, help="of each measurement")
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--idle", action="store_true", help="then wait for the games to leave memory, and go on")
    kind.add_argument("--hostile", action="store_true", help="measure beside visitors who ask for the costliest things")
    kind.add_argument("--club", action="store_true", help="5,000 watched games with clocks, 500 actions a second")
    parser.add_argument("--periods", type=int, default=200, help="of the longest battle that those visitors read")
    parser.add_argument("--folder", help="where to put the database, if the temporary folder is not on a real disk")
    parser.set_defaults(milliseconds=TARGET_MILLISECONDS, megabytes=TARGET_MEGABYTES)
    if parser.parse_args().club:
        parser.set_defaults(**CLUB_NIGHT)
    options = parser.parse_args()
    if options.hostile:
        options.milliseconds = TARGET_BESIDE_VISITORS
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    held = asyncio.run(run(options))
    memory = "" if options.hostile else f", under {options.megabytes} MB"
    print(f"99% within {options.milliseconds} ms{memory}: {'held' if held else 'MISSED'}")
    return 0 if held else 1


if __name__ == "__main__":
    sys.exit(main())
