"""Vedette's wargames for bot writers and researchers. `vedette.gym` has the Gymnasium environment."""

from . import _core
from .contest import Bot, Seat, Tally, play, run_batch
from .errors import BadInput, DiceNeeded, Refused
from .game import Game
from .scenario import Scenario, scenarios

__version__ = _core.VERSION
__all__ = [
    "BadInput", "Bot", "DiceNeeded", "Game", "Refused", "Scenario", "Seat", "Tally", "play", "run_batch", "scenarios",
]
