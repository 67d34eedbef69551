"""The Python package, held against the program: package_test.py PROGRAM"""

import ast
import copy
import json
import pickle
import random
import re
import runpy
import signal
import subprocess
import sys
import tempfile
import threading
import unittest
from pathlib import Path

import vedette

PROGRAM = sys.argv.pop(1)
ROOT = Path(__file__).resolve().parents[2]
HIDDEN = vedette.Scenario("pastrengo", {"hidden_orders": True})
RELIEFS = [ROOT / f"tests/support/relief-{rules}.toml" for rules in ("caricat", "aigles")]


def run(*arguments, given=""):
    return subprocess.run([PROGRAM, *arguments], input=given, capture_output=True, text=True, check=True).stdout


def wander(game, steps, seed=1):
    """Plays at random, and gives each side and action."""
    choice = random.Random(seed).choice
    played = []
    while len(played) < steps and not game.over:
        side = game.to_act[0]
        played.append((side, choice(game.actions(side))))
        game.apply(played[-1][1], side)
    return played


def all_that_is_seen(seat):
    guess = seat.sample(seed=1)
    return [seat.view(), seat.events(), seat.actions(), guess.events(), [guess.view(s) for s in seat.scenario.sides]]


class Playing(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_a_seed_gives_the_game_that_the_line_protocol_gives(self):
        for name in ("pastrengo", "rivalta"):
            game = vedette.Game(name, seed=7)
            side = game.scenario.sides[1]
            requests = [{"cmd": "new", "scenario": name, "seed": 7}]
            requests += [{"cmd": "act", "side": who, "action": action} for who, action in wander(game, 300)]
            requests += [{"cmd": command, "side": side} for command in ("scenario", "view", "events", "record")]
            replies = run("engine", given="\n".join(map(json.dumps, requests))).splitlines()
            scenario, view, events, record = map(json.loads, replies[-4:])
            self.assertEqual(game.scenario.describe(), scenario["scenario"])
            self.assertLessEqual({"units", "phase", "actions", "score"}, game.view(side).keys())
            self.assertEqual(game.view(side), {key: view["view"][key] for key in game.view(side)})
            for event in events["events"]:
                del event["seq"]
            self.assertEqual(game.events(side), events["events"])
            self.assertEqual(game.record(), record["record"])

    def test_a_quick_battle_is_loaded_by_its_id(self):
        scenario = vedette.Scenario("aigles_meeting_small_prussia_france_1")
        self.assertEqual(list(scenario.sides), ["prussia", "france"])

    def test_a_file_is_loaded_with_options(self):
        file = self.folder / "Sandrà.toml"
        file.write_bytes((ROOT / "scenarios/first-battle.toml").read_bytes())
        scenario = pickle.loads(pickle.dumps(vedette.Scenario(file, {"fire": "each-die"})))
        self.assertEqual((scenario.rules, scenario.describe()["options"]["fire"]), ("caricat", "each-die"))
        self.assertLessEqual({"pastrengo", "montebello", "rivalta", "maida"}, set(vedette.scenarios()))

    def test_a_file_is_read_in_the_encoding_that_is_named(self):
        file = self.folder / "wide.toml"
        file.write_text((ROOT / "scenarios/first-battle.toml").read_text(), encoding="utf-16")
        self.assertRaisesRegex(vedette.BadInput, "not UTF-8.*encoding=", vedette.Scenario, file)
        scenario = pickle.loads(pickle.dumps(vedette.Scenario(file, encoding="utf-16")))
        self.assertEqual(scenario.describe(), vedette.Scenario("first-battle").describe())

    def test_a_clone_goes_its_own_way_with_the_same_dice_or_new_ones(self):
        game = vedette.Game("pastrengo", seed=2)
        wander(game, 50)
        before = game.record()
        twins = [game.clone(), copy.copy(game), copy.deepcopy(game), game.clone(seed=9)]
        for twin in twins:
            wander(twin, 10_000)
        self.assertEqual(game.record(), before)
        wander(game, 10_000)
        self.assertEqual([twin.events() == game.events() for twin in twins], [True, True, True, False])
        (self.folder / "game.json").write_text(json.dumps(twins[-1].record()))
        run("replay", self.folder / "game.json")
        self.assertEqual(twins[-1].record()["result"], twins[-1].result)

    def test_odds_match_what_clones_roll(self):
        game = vedette.Game("pastrengo", seed=3)
        while not (attacks := [action for action in game.actions() if action.startswith("melee")]):
            game.apply(game.suggest(seed=1))
        outcomes = game.odds(attacks[0])["outcomes"]
        self.assertAlmostEqual(sum(one["p"] for one in outcomes), 1)
        hits = 0
        for seed in range(400):
            trial = game.clone(seed)
            trial.apply(attacks[0])
            if "hold" in trial.actions():
                trial.apply("hold")
            hits += trial.view()["units"][attacks[0].split()[2]]["hits"]
        self.assertAlmostEqual(hits / 400, sum(one["p"] * one["defender_hits"] for one in outcomes), delta=0.2)

    def test_a_bot_plays_the_levels_in_both_games(self):
        for name in ("first-battle", "drill"):
            games = [vedette.play(name, [lambda seat: seat.suggest(seed=1), "random"], seed=4) for _ in range(2)]
            self.assertEqual(games[0].record(), games[1].record())
            self.assertEqual((games[0].to_act, games[0].actions()), ([], []))
            self.assertEqual(games[0].result, games[0].scenario.sides[0])
        self.assertIn("units", vedette.Game("rivalta").ask("preview"))

    def test_a_computer_player_is_given_tasks(self):
        game = vedette.Game("pastrengo", seed=1)
        game.apply("done")
        # Federici starts under Attack, which would take him away from the ground that he is to hold.
        tasks = [{"command": "federici", "task": "hold"}]
        action = game.suggest("colonel", seed=1, temper=7, tasks=tasks, only_tasks=True)
        self.assertEqual(action, "order federici advance")
        with self.assertRaisesRegex(vedette.BadInput, "this side has no command called"):
            game.suggest(tasks=[{"command": "wocher", "task": "hold"}])

    def test_both_sides_deploy_at_once_and_the_game_replays(self):
        for rules in ("caricat", "aigles"):
            name = f"{rules}_meeting_small_france_austria_1"
            self.assertEqual(vedette.Game(name).to_act, ["france", "austria"])
            game = vedette.play(name, [lambda seat: seat.suggest(seed=1), "lieutenant"], seed=1)
            (self.folder / "game.json").write_text(json.dumps(game.record()))
            self.assertIn(game.result, run("replay", self.folder / "game.json"))

    def test_a_batch_is_the_programs(self):
        for name, games in (("pastrengo", 20), ("drill", 4)):
            tally = vedette.run_batch(name, ["lieutenant", "random"], games, paired=True, seed=5)
            flags = ["--games", str(games), "--players", "lieutenant,random", "--paired", "--seed", "5", "--json"]
            report = json.loads(run("simulate", name, *flags))
            self.assertEqual(json.loads(json.dumps(vars(tally))), {key: report[key] for key in vars(tally)})

    def test_the_example_bot_beats_random(self):
        bot = runpy.run_path(ROOT / "python/examples/greedy_bot.py")
        self.assertGreaterEqual(bot["wins_against"]("random", 20), 15)

    def test_the_manuals_examples_run(self):
        examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S)
        script = "\n".join(example for example in examples if "gymnasium" not in example)
        path = {"PYTHONPATH": Path(vedette.__file__).parents[1]}
        subprocess.run([sys.executable, "-c", script], cwd=self.folder, env=path, check=True, capture_output=True)
        run("replay", self.folder / "game.json")

    def test_the_stub_names_what_the_module_has(self):
        def public(thing):
            return {name for name in vars(thing) if not name.startswith("_")}

        stub = ast.parse((ROOT / "python/vedette/_core.pyi").read_text()).body[2:]
        self.assertEqual({getattr(one, "name", None) or one.target.id for one in stub}, public(vedette._core))
        for kind in (one for one in stub if isinstance(one, ast.ClassDef)):
            self.assertEqual({one.name for one in kind.body} - {"__init__"}, public(getattr(vedette._core, kind.name)))


class Secrets(unittest.TestCase):
    def assert_alike_to(self, side, games):
        enemy = next(other for other in games[0].scenario.sides if other != side)
        self.assertNotEqual(*[game.view(enemy) for game in games])
        self.assertEqual(*[game.view() for game in games])
        self.assertEqual(*[all_that_is_seen(vedette.Seat(game, side)) for game in games])
        self.assertEqual(*[game.suggest(side=side, seed=1) for game in games])

    def test_a_hidden_order(self):
        games = [vedette.Game(HIDDEN, seed=1), vedette.Game(HIDDEN, seed=1)]
        games[0].apply(next(action for action in games[0].actions() if action != "done"), dice=[1, 1])
        for game in games:
            game.apply("done")
        self.assert_alike_to(games[0].to_act[0], games)

    def test_a_face_down_marker(self):
        games = [vedette.Game("rivalta", seed=1), vedette.Game("rivalta", seed=1)]
        first, second = games[0].to_act
        games[0].apply(next(action for action in games[0].actions(first) if action.startswith("form")), first)
        self.assert_alike_to(second, games)

    def test_a_deployment(self):
        for path, action in zip(RELIEFS, ("deploy first 0104", "deploy first 300 200")):
            games = [vedette.Game(path, seed=1), vedette.Game(path, seed=1)]
            games[0].apply(action)
            self.assertEqual([game.view(side)["phase"] for game in games for side in game.to_act], ["deploy"] * 2)
            self.assertNotEqual(*[game.view("blue") for game in games])
            self.assertEqual(*[all_that_is_seen(vedette.Seat(game, "white")) for game in games])

    def test_troops_that_the_enemy_does_not_know_of(self):
        for path in RELIEFS:
            known = {}

            def bot(seat):
                told = json.dumps([seat.scenario.describe(), seat.view(), seat.events(), seat.actions()])
                known[seat.view()["turn"]] = "hussars" in told
                return "done" if "done" in seat.actions() else seat.actions()[0]

            game = vedette.Game(path, seed=1)
            for scenario in (game.scenario.describe(), game.describe("white")):
                self.assertIn("hussars", [unit["id"] for unit in scenario["units"]])
            self.assertNotIn("relief", json.dumps([game.describe("blue"), game.describe()]))
            self.assertTrue(vedette.play(path, [bot, "passive"], seed=1).over)
            self.assertEqual([known[turn] for turn in (1, 2, 3)], [False, False, True])

    def test_a_sample_does_not_know_the_dice(self):
        game = vedette.Game("pastrengo", seed=1)
        guess = game.sample(game.to_act[0], seed=1)
        self.assertNotEqual(wander(guess, 200), wander(game, 200))
        self.assertRaisesRegex(vedette.BadInput, "no record", guess.record)


class Errors(unittest.TestCase):
    def test_each_names_its_cause_and_changes_nothing(self):
        game = vedette.Game("pastrengo", seed=1)
        before, order = game.record(), next(action for action in game.actions() if action != "done")
        for cause, call in [
            ("did you mean `pastrengo`", lambda: vedette.Scenario("pastrngo")),
            (r"README.md:\d+:\d+: ", lambda: vedette.Scenario(ROOT / "README.md")),
            ("each-die", lambda: vedette.Scenario("pastrengo", {"fire": "some"})),
            ("seed must be", lambda: vedette.Game("pastrengo", seed=-1)),
            ("is not an action", lambda: game.apply("flee")),
            ("an action is text", lambda: game.apply(3)),
            ("use italy or austria", lambda: game.view("france")),
            ("a die must be", lambda: game.apply(order, dice=[1.5, 2])),
            ("dice", lambda: game.apply(order, dice=[1, 2, 3])),
            ("only for fire", lambda: game.odds("done")),
            ("choose among .*colonel", lambda: game.suggest("colnel")),
            ("two players", lambda: vedette.play("pastrengo", ["random"])),
            ("games must be", lambda: vedette.run_batch("pastrengo", games=0)),
        ]:
            self.assertRaisesRegex(vedette.BadInput, cause, call)
        with self.assertRaises(vedette.Refused) as caught:
            game.apply("done", next(side for side in game.scenario.sides if side not in game.to_act))
        self.assertEqual(pickle.loads(pickle.dumps(caught.exception)).rule, "C3")
        self.assertEqual([game.ask("why", action=one)["allowed"] for one in (order, "hold")], [True, False])
        with self.assertRaises(vedette.DiceNeeded) as caught:
            game.apply(order, dice=[])
        self.assertEqual((caught.exception.count, caught.exception.sides), (2, 6))
        self.assertEqual(game.record(), before)


class LongCalls(unittest.TestCase):
    def test_other_threads_run_meanwhile(self):
        """With no switching by the clock, this thread runs only when the other gives up the GIL or ends."""
        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(1000)
        game = vedette.Game("pastrengo", seed=1)
        for call in (lambda: game.suggest("colonel", seed=1), lambda: vedette.run_batch(game.scenario, games=4)):
            seen, calls = [], []

            def repeat():
                while not seen and len(calls) < 200:
                    calls.append(call())

            thread = threading.Thread(target=repeat)
            thread.start()
            seen.append(len(calls))
            thread.join()
            self.assertLess(seen[0], 200)

    def test_ctrl_c_stops_a_batch(self):
        self.addCleanup(signal.signal, signal.SIGVTALRM, signal.signal(signal.SIGVTALRM, signal.default_int_handler))
        with self.assertRaises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.2)
            vedette.run_batch("pastrengo", games=10**9)


if __name__ == "__main__":
    unittest.main()
