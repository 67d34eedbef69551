"""Whole games: a bot's against anybody, and batches between computer players."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .errors import BadInput, seed_or_random, whole_number
from .game import Game, Task
from .scenario import Json, Scenario, ScenarioLike, as_scenario


class _KnownScenario(Scenario):
    """A game's scenario, which describes only what one side has learnt so far."""

    def __init__(self, game: Game, side: str) -> None:
        vars(self).update(vars(game.scenario))
        self._game = game
        self._side = side

    def describe(self) -> Json:
        return self._game.describe(self._side)


class Seat:
    """One side's place at a game: all that a bot is given. Nothing here tells the enemy's secrets or the next dice."""

    def __init__(self, game: Game, side: str) -> None:
        game.scenario._place_of(side)
        self._game = game
        self.scenario: Scenario = _KnownScenario(game, side)
        self.side = side

    def actions(self) -> list[str]:
        return self._game.actions(self.side)

    def view(self) -> Json:
        return self._game.view(self.side)

    def events(self) -> list[Json]:
        return self._game.events(self.side)

    def ask(self, question: str, **fields: object) -> Json:
        return self._game.ask(question, self.side, **fields)

    def odds(self, action: str, after: str | None = None) -> Json:
        return self._game.odds(action, self.side, after)

    def suggest(
        self,
        player: str = "lieutenant",
        seed: int | None = None,
        *,
        temper: int = 0,
        tasks: Sequence[Task] = (),
        only_tasks: bool = False,
    ) -> str:
        return self._game.suggest(player, self.side, seed, temper=temper, tasks=tasks, only_tasks=only_tasks)

    def sample(self, seed: int | None = None) -> Game:
        """A game to search in, with the enemy's secrets guessed and dice of its own."""
        return self._game.sample(self.side, seed)


Bot = Callable[[Seat], str]


def _pair(players: Sequence[object]) -> None:
    if isinstance(players, str) or len(players) != 2:
        raise BadInput(f"give two players, as in ['lieutenant', 'random'], and not {players!r}")


def play(scenario: ScenarioLike, players: Sequence[Bot | str], seed: int | None = None) -> Game:
    """Plays a game to its end between bots or computer players, first side first."""
    _pair(players)
    seed = seed_or_random(seed)
    game = Game(scenario, seed)
    seats = {side: Seat(game, side) for side in game.scenario.sides}
    seated = dict(zip(seats, players))
    for player in players:
        if not callable(player):
            game.scenario._require_player(player)
    thoughts = random.Random(seed)
    while to_act := game.to_act:
        side = to_act[0]
        player = seated[side]
        if isinstance(player, str):
            game.let_play(player, side, thoughts.getrandbits(64))
        else:
            game.apply(player(seats[side]), side)
    return game


@dataclass(frozen=True)
class Tally:
    """The same figures as `vedette simulate --json` gives under these names."""

    games: int
    wins: tuple[int, int]  # by player
    draws: int
    side_wins: dict[str, int]
    mean_score: dict[str, float]
    decisions: int


def run_batch(
    scenario: ScenarioLike,
    players: Sequence[str] = ("lieutenant", "lieutenant"),
    games: int = 100,
    *,
    paired: bool = False,
    seed: int = 1,
    threads: int | None = None,
) -> Tally:
    """Plays computer players against each other on every core. `paired` swaps the sides in every second game."""
    _pair(players)
    battle = as_scenario(scenario)
    games = whole_number("games", games, 1, 10**9)
    wins, draws, side_wins, points, decisions = battle._battle.run_batch(
        [battle._require_player(name) for name in players],
        games,
        bool(paired),
        seed_or_random(seed),
        0 if threads is None else whole_number("threads", threads, 1, 4096),
    )
    means = {side: total / games for side, total in zip(battle.sides, points)}
    return Tally(games, (wins[0], wins[1]), draws, dict(zip(battle.sides, side_wins)), means, decisions)
