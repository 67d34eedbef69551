"""Steps a second from Python on one thread, each with a random legal action: python_bench.py [SECONDS]"""

import random
import sys
import time
from collections.abc import Callable

import gymnasium
import numpy as np

import vedette
from vedette.gym import CaricatEnv

SECONDS = float(sys.argv[1]) if len(sys.argv) > 1 else 2.0


def measure(name: str, play_game: Callable[[int], int]) -> None:
    """`play_game` takes a seed, and returns its number of steps."""
    steps = games = 0
    wall, processor = time.perf_counter(), time.process_time()
    while time.perf_counter() - wall < SECONDS:
        steps += play_game(games)
        games += 1
    wall, processor = time.perf_counter() - wall, time.process_time() - processor
    print(f"{name:<52}{steps / wall:>9,.0f} a second, {steps / processor:>9,.0f} by processor time")


def with_game(name: str, cloning: bool = False) -> Callable[[int], int]:
    scenario = vedette.Scenario(name)

    def play_game(seed: int) -> int:
        game, steps = vedette.Game(scenario, seed), 0
        while actions := game.actions():
            game = game.clone() if cloning else game
            game.apply(random.choice(actions))
            steps += 1
        return steps

    return play_game


def with_environment(opponent: str) -> Callable[[int], int]:
    env = gymnasium.make("vedette/Caricat-v0", opponent=opponent)
    assert isinstance(env.unwrapped, CaricatEnv)

    def play_game(seed: int) -> int:
        (_, info), over, steps = env.reset(seed=seed), False, 0
        while not over:
            legal = info["action_mask"].view(np.bool_).nonzero()[0]
            _, _, over, _, info = env.step(legal[random.randrange(len(legal))])
            steps += 1
        return steps

    return play_game


if __name__ == "__main__":
    random.seed(1)
    measure("Game, Pastrengo: actions and apply", with_game("pastrengo"))
    measure("Game, Pastrengo: actions, clone and apply", with_game("pastrengo", cloning=True))
    measure("Game, Rivalta: actions and apply", with_game("rivalta"))
    for level in ("random", "lieutenant"):
        measure(f"Environment, Pastrengo against {level}", with_environment(level))
