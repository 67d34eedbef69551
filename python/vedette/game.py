"""A game in progress."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Optional

from . import _core
from .errors import BadInput, seed_or_random, whole_number
from .scenario import Json, Scenario, ScenarioLike, as_scenario

# Such as {"command": "broglia", "task": "take", "objective": "bussolengo"}.
Task = Mapping[str, object]


class _Entry(NamedTuple):
    """The past is a chain of these, which clones share. The first is the opening, and has no action."""

    previous: Optional["_Entry"]
    outcome: _core.Outcome
    side: int = 0
    action: str = ""
    from_seed: bool = True


class Game:
    """Whoever holds a Game holds both seats. A seed gives the same dice as it does in `vedette engine`.

    Where `side` may be left out, it is the side that is to act, or the first if both are.
    """

    __slots__ = ("scenario", "_seed", "_now", "_past", "_reseeded")

    def __init__(self, scenario: ScenarioLike, seed: int | None = None) -> None:
        self.scenario: Scenario = as_scenario(scenario)
        first_seed = seed_or_random(seed)
        self._now, opening = self.scenario._battle.start(first_seed)
        self._seed: int | None = first_seed  # None in a sampled game, whose past is not known
        self._past: _Entry | None = _Entry(None, opening)
        self._reseeded = False

    @property
    def to_act(self) -> list[str]:
        """Both sides while they choose at once, and neither once the game is over."""
        return [side for side, acts in zip(self.scenario.sides, self._now.to_act()) if acts]

    @property
    def over(self) -> bool:
        return True not in self._now.to_act()

    @property
    def turn(self) -> int:
        return self._now.turn()

    @property
    def score(self) -> dict[str, int]:
        return dict(zip(self.scenario.sides, self._now.score()))

    @property
    def result(self) -> str | None:
        """The winner's id, or "draw"; None until the game is over."""
        return (*self.scenario.sides, "draw", None)[self._now.result()]

    def actions(self, side: str | None = None) -> list[str]:
        """Every legal action, or a menu of them where moves are free. Empty for a side that waits."""
        return self._now.actions(self._actor(side))

    def apply(self, action: str, side: str | None = None, dice: Sequence[int] | None = None) -> None:
        """Plays any legal action. `dice` gives exactly the dice that it rolls, in rule order."""
        if not isinstance(action, str):
            raise BadInput(f"an action is text, such as 'done', and not {action!r}")
        place = self._actor(side)
        faces = None if dice is None else [whole_number("a die", face, 1, 100) for face in dice]
        self._now, outcome = self._now.play(place, action, faces)
        self._past = _Entry(self._past, outcome, place, action, dice is None and not self._reseeded)

    def describe(self, side: str | None = None) -> Json:
        """The scenario's description, without the troops and events that are still secret from that side."""
        known: Json = json.loads(self._now.describe(self._viewer(side)))
        return Scenario.describe(self.scenario) | ({} if self.over else known)

    def view(self, side: str | None = None) -> Json:
        """What that side may know. With no side, it is a spectator's view, which has nobody's secrets."""
        view: Json = json.loads(self._now.view(self._viewer(side)))
        actions = [] if side is None else self.actions(side)
        view.update(turn=self.turn, to_act=self.to_act, actions=actions, score=self.score, result=self.result)
        return view

    def events(self, side: str | None = None) -> list[Json]:
        """All that this side, or else a spectator, has seen happen."""
        viewer = self._viewer(side)
        return [event for entry in self._entries() for event in json.loads(entry.outcome.events(viewer))]

    def ask(self, question: str, side: str | None = None, **fields: object) -> Json:
        """A question of the line protocol, answered from what the side can see: `moves`, `preview` and so on."""
        answer: Json = json.loads(self._now.answer(self._actor(side), json.dumps({**fields, "cmd": question})))
        return answer

    def odds(self, action: str, side: str | None = None, after: str | None = None) -> Json:
        """The exact `outcomes` of an attack between hexes, made now or `after` a move by the attacker."""
        return self.ask("odds", side, action=action, after=after)

    def suggest(
        self,
        player: str = "lieutenant",
        side: str | None = None,
        seed: int | None = None,
        *,
        temper: int = 0,
        tasks: Sequence[Task] = (),
        only_tasks: bool = False,
    ) -> str:
        """What a computer player would do next. With `only_tasks` he acts only for the commands that have `tasks`."""
        return self._plan(player, side, seed, temper, tasks, only_tasks)[0]

    def let_play(
        self,
        player: str,
        side: str | None = None,
        seed: int | None = None,
        *,
        temper: int = 0,
        tasks: Sequence[Task] = (),
    ) -> None:
        """Lets a computer player carry out one plan: up to a roll, a revelation or the end of its go."""
        place = self._actor(side)
        side = self.scenario.sides[place]
        for action in self._plan(player, side, seed, temper, tasks, False):
            self.apply(action, side)
            if (self._past and self._past.outcome.ends_plan()) or not self._now.to_act()[place]:
                break

    def clone(self, seed: int | None = None) -> "Game":
        """A copy with all the secrets. It will roll the same dice, unless it is given a seed."""
        twin = Game.__new__(Game)
        twin.scenario, twin._seed, twin._past = self.scenario, self._seed, self._past
        twin._now = self._now if seed is None else self._now.reseeded(seed_or_random(seed))
        twin._reseeded = self._reseeded or seed is not None
        return twin

    def sample(self, side: str, seed: int | None = None) -> "Game":
        """A game that looks the same to that side, with the enemy's secrets guessed, new dice and no past."""
        guess = self.clone()
        guess._now = self._now.sample(self.scenario._place_of(side), seed_or_random(seed))
        guess._seed = guess._past = None
        return guess

    def record(self) -> Json:
        """The whole game, secrets included. Saved as JSON, it is what `vedette replay` reads."""
        if self._seed is None:
            raise BadInput("a sampled game has no past, and so no record")
        entries = [(one.side, one.action, None if one.from_seed else one.outcome.dice) for one in self._entries()[1:]]
        record: Json = json.loads(self.scenario._battle.record(self._seed, entries))
        return record

    def _plan(
        self, player: str, side: str | None, seed: int | None, temper: int, tasks: Sequence[Task], only_tasks: bool
    ) -> list[str]:
        brief = {"temper": temper, "tasks": [dict(task) for task in tasks], "only_tasks": only_tasks}
        name = self.scenario._require_player(player)
        return self._now.plan(self._actor(side), name, seed_or_random(seed), json.dumps(brief))

    def _actor(self, side: str | None) -> int:
        if side is None:
            return 0 if self._now.to_act()[0] else 1
        return self.scenario._place_of(side)

    def _viewer(self, side: str | None) -> int | None:
        return None if side is None else self.scenario._place_of(side)

    def _entries(self) -> list[_Entry]:
        entries, entry = [], self._past
        while entry:
            entries.append(entry)
            entry = entry.previous
        return entries[::-1]

    def __deepcopy__(self, memo: object) -> "Game":
        return self.clone()

    def __repr__(self) -> str:
        standing = f"result {self.result}" if self.over else f"{' and '.join(self.to_act)} to act"
        return f"<Game of {self.scenario.source}, turn {self.turn}, {standing}>"
