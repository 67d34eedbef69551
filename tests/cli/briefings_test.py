"""What the built-in scenarios' briefings say is true of their files: briefings_test.py PROGRAM"""

import re
import sys
import tomllib
import unittest
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Table = dict[str, Any]

del sys.argv[1:2]
FOLDER = Path(__file__).resolve().parents[2] / "scenarios"
SCENARIOS = {path.stem: tomllib.loads(path.read_text()) for path in sorted(FOLDER.glob("*.toml"))}
TIME = re.compile(r"\b(?:period|turn|periodo|turno|période|tour)\s(\d+)")


def named(scenario: Table, kind: str, name: str) -> Table:
    return next(one for one in scenario[kind] if one["id"] == name)


def units_of(scenario: Table, side: str) -> list[Table]:
    return [unit for unit in scenario["unit"]
            if (unit.get("side") or named(scenario, "leader", unit["leader"])["side"]) == side]


def arm_of(unit: Table) -> str:
    return str(unit.get("arm") or unit.get("kind", "infantry"))


def infantry_of(scenario: Table, side: str) -> list[Table]:
    return [unit for unit in units_of(scenario, side) if arm_of(unit) == "infantry"]


def side_briefings() -> Iterator[tuple[str, Table, str, Table]]:
    for name, scenario in SCENARIOS.items():
        for side in scenario["side"]:
            if "briefing" in side:
                yield name, scenario, side["id"], side["briefing"]


class Briefings(unittest.TestCase):
    def scenario(self, name: str, *claims: str) -> Table:
        """Fails if a claim that the test checks has been reworded, so that the two are changed together."""
        scenario = SCENARIOS[name]
        text = " ".join(part.get("briefing", {}).get("en", "") for part in [scenario, *scenario["side"]])
        for claim in claims:
            self.assertIn(claim, " ".join(text.split()))
        return scenario

    def test_each_turn_that_a_side_is_told_of_is_one_of_its_arrivals_in_every_language(self) -> None:
        checked = 0
        for name, scenario, side, briefing in side_briefings():
            pieces = units_of(scenario, side) + [one for one in scenario.get("leader", []) if one["side"] == side]
            turns = {language: set(map(int, TIME.findall(text))) for language, text in briefing.items()}
            self.assertEqual(turns, dict.fromkeys(("en", "it", "fr"), turns["en"]), name)
            self.assertLessEqual(turns["en"], {piece.get("arrives") for piece in pieces}, name)
            checked += len(turns["en"])
        self.assertGreaterEqual(checked, 3)

    def test_drill(self) -> None:
        drill = self.scenario("drill", "hold the flag for six periods", "shows its flank to your 2nd Battalion")
        self.assertEqual((drill["turns"], named(drill, "objective", "flag")["holder"]), (6, "blue"))
        self.assertEqual(named(drill, "unit", "second")["facing"] - named(drill, "unit", "red-battalion")["facing"], 90)

    def test_first_battle(self) -> None:
        battle = self.scenario("first-battle", "Three white detachments",
                               "three battalions, a regiment of lancers and four turns")
        self.assertEqual(len(units_of(battle, "white")), 3)
        self.assertEqual(sorted(map(arm_of, units_of(battle, "blue"))), ["cavalry"] + 3 * ["infantry"])
        self.assertEqual(battle["turns"], 4)

    def test_goito(self) -> None:
        goito = self.scenario("goito", "bring the Guards out of Reserve", "Strassoldo arrives on turn 5", "is brittle")
        self.assertEqual(named(goito, "leader", named(goito, "unit", "guards")["leader"])["order"], "reserve")
        self.assertEqual(named(goito, "leader", "strassoldo")["arrives"], 5)
        self.assertEqual(named(goito, "unit", "cuneo-7")["morale"], min(unit["morale"] for unit in goito["unit"]))

    def test_maida(self) -> None:
        maida = self.scenario("maida", "The French have the only cavalry", "the 20th arrives, in period 5")
        self.assertEqual({unit["side"] for unit in maida["unit"] if "cavalry" in unit["arm"]}, {"france"})
        self.assertEqual(named(maida, "unit", "foot-20")["arrives"], 5)

    def test_montebello(self) -> None:
        montebello = self.scenario("montebello", "the quicker generals", "the Austrians have many more men")
        sides = ("allies", "austria")
        initiative = [[one["initiative"] for one in montebello["leader"] if one["side"] == side] for side in sides]
        self.assertGreaterEqual(min(initiative[0]), max(initiative[1]))
        self.assertGreaterEqual(len(infantry_of(montebello, "austria")), 1.5 * len(infantry_of(montebello, "allies")))

    def test_pastrengo(self) -> None:
        pastrengo = self.scenario("pastrengo", "outnumbered five to three", "get Sigismund out of Reserve",
                                  "the village itself has no garrison")
        self.assertEqual(3 * len(units_of(pastrengo, "italy")), 5 * len(units_of(pastrengo, "austria")))
        self.assertEqual(named(pastrengo, "leader", "sigismund")["order"], "reserve")
        self.assertNotIn(pastrengo["objective"][0]["hex"], [unit["hex"] for unit in pastrengo["unit"]])

    def test_quatre_bras(self) -> None:
        battle = self.scenario("quatre-bras", "Gémioncourt scores for you in every period",
                               "taking the crossroads ends the battle", "Do not count on d’Erlon",
                               "Picton comes first, then the Brunswickers, Alten and the Guards")
        self.assertGreaterEqual(len(battle["unit"]), 70)
        farm = named(battle, "objective", "gemioncourt")
        self.assertEqual((farm["scores"], farm["side"]), ("turn", "france"))
        self.assertTrue(named(battle, "objective", "crossroads")["ends_battle"])
        arrivals = ("picton-comes", "brunswick-comes", "alten-comes", "guards-come")
        turns = [named(battle, "event", name)["when"]["turn"] for name in arrivals]
        self.assertEqual(turns, sorted(set(turns)))
        erlon = named(battle, "event", "erlon-comes")
        self.assertEqual(erlon["known_to"], "france")
        self.assertLessEqual({"die", "until"}, set(erlon["when"]))

    def test_rivalta(self) -> None:
        rivalta = self.scenario("rivalta", "half as many battalions again", "until noon", "Two more battalions arrive")
        late = [unit for unit in infantry_of(rivalta, "austria") if "arrives" in unit]
        self.assertEqual(len(late), 2)
        self.assertEqual(len(infantry_of(rivalta, "france")), 1.5 * (len(infantry_of(rivalta, "austria")) - len(late)))
        hour, minute = map(int, rivalta["starts_at"].split(":"))
        self.assertEqual(60 * hour + minute + rivalta["turns"] * rivalta["minutes_per_turn"], 12 * 60)

    def test_san_martino(self) -> None:
        battle = self.scenario("san-martino", "Their five brigades", "Four of your six brigades will be ordered away",
                               "keep Berger and Dauber fresh", "every turn in which it keeps the Roccolo",
                               "Taking Pozzolengo ends the battle")
        self.assertGreaterEqual(len(battle["unit"]), 70)
        brigades = [{one["id"] for one in battle["leader"] if one["side"] == side} for side in ("italy", "austria")]
        self.assertEqual(list(map(len, brigades)), [5, 6])
        recalled = {name for event in battle["event"] for name in event.get("recall", [])}
        self.assertEqual(brigades[1] - recalled, {"berger", "dauber"})
        roccolo = named(battle, "objective", "roccolo")
        self.assertEqual((roccolo["scores"], roccolo["side"]), ("turn", "austria"))
        self.assertTrue(named(battle, "objective", "pozzolengo")["ends_battle"])


if __name__ == "__main__":
    unittest.main()
