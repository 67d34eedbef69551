"""What users stored with any release opens whole in this one: samples_test.py PROGRAM

Each folder of tests/samples was written by the program of its day. Never change one: add another.
"""

import json
import shutil
import subprocess
import sys
import tempfile
import tomllib
import unittest
from itertools import product
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(TESTS / "install"))
from installed import Client, output_of  # noqa: E402

PROGRAM = sys.argv.pop(1)
SAMPLES = sorted((TESTS / "samples").glob("format-*"))
# A battle and an umpire's game that use every rule corrected since: as records, and unfinished in a database.
EARLIER_RULES = TESTS / "samples/format-1/earlier-rules"
# Records of format 3, and a database with teams, clocks and a club.
CLUB_NIGHT = TESTS / "samples/club-night"


def cut_to(now, then):
    """Later releases may add fields."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: cut_to(now.get(key), value) for key, value in then.items()}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [cut_to(*pair) for pair in zip(now, then)]
    return now


class Samples(unittest.TestCase):
    def client_of(self, database, *flags):
        data = self.enterContext(tempfile.TemporaryDirectory())
        shutil.copy(database, data)
        command = [PROGRAM, "serve", "--port", "0", "--data", data, *flags]
        server = self.enterContext(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        self.addCleanup(server.kill)
        return Client(server.stdout.readline())

    def test_scenarios_are_sound_and_records_lead_where_they_did(self):
        for sample in SAMPLES:
            for game in ("caricat", "aigles"):
                self.assertRegex(output_of(PROGRAM, "check", sample / f"{game}.toml"), r": ok\n$")
                record = sample / f"{game}.record"
                self.assertIn(f"hash: {json.loads(record.read_text())['hash']}\n", output_of(PROGRAM, "replay", record))

    def test_battles_with_the_shared_rules_or_in_teams_lead_where_they_did(self):
        for folder, game in product((TESTS / "samples/shared-rules", CLUB_NIGHT), ("caricat", "aigles")):
            record = folder / f"{game}.record"
            self.assertIn(f"hash: {json.loads(record.read_text())['hash']}\n", output_of(PROGRAM, "replay", record))

    def test_a_database_gives_the_same_replies_and_its_games_go_on(self):
        for sample in SAMPLES:
            client = self.client_of(sample / "vedette.db")
            due = {}
            for then in map(json.loads, (sample / "replies.jsonl").read_text().splitlines()):
                now = json.loads(client.fetch(then["path"], token=then["token"], cookie=then.get("cookie")))
                self.assertEqual(cut_to(now, then["reply"]), then["reply"], then["path"])
                if now.get("side") and now["view"]["actions"]:
                    due[then["path"].partition("?")[0]] = (now, then["token"])
            self.assertEqual(len(due), 2)
            for game, (now, token) in due.items():
                reply = client.fetch(game + "/actions", {"seq": now["seq"], "action": now["view"]["actions"][0]}, token)
                self.assertGreater(json.loads(reply)["seq"], now["seq"])

    def test_teams_clocks_and_the_club_are_as_they_were_and_play_goes_on(self):
        client = self.client_of(CLUB_NIGHT / "vedette.db", "--club")
        due = {}
        for then in map(json.loads, (CLUB_NIGHT / "replies.jsonl").read_text().splitlines()):
            now = json.loads(client.fetch(then["path"], token=then["token"]))
            self.assertEqual(cut_to(now, then["reply"]), then["reply"], then["path"])
            if now.get("side") and now["view"]["actions"]:
                self.assertTrue(now["clocks"][now["seat"]]["running"])
                due[then["path"]] = (now, then["token"])
        self.assertEqual(len(due), 2)
        for game, (now, token) in due.items():
            reply = client.fetch(game + "/actions", {"seq": now["seq"], "action": now["view"]["actions"][0]}, token)
            self.assertGreater(json.loads(reply)["seq"], now["seq"])

    def test_saved_games_open_where_they_stood_and_go_on(self):
        client = self.client_of(SAMPLES[-1] / "vedette.db")
        paths = sorted((TESTS / "samples").glob("saved-*/*.json"))
        self.assertGreaterEqual(len(paths), 4)
        for path in paths:
            then = json.loads(path.read_text())
            del then["browser"]
            game = json.loads(client.fetch("/api/games", {"record": then}))
            address, tokens = "/api/games/" + game["id"], list(game["tokens"].values())
            now = json.loads(client.fetch(address + "/save", {"other_token": tokens[-1]}, tokens[0]))
            self.assertEqual(cut_to(now, then), then, path)
            if then["result"]:
                self.assertIn(f"hash: {then['hash']}\n", output_of(PROGRAM, "replay", path))
                continue
            token = game["tokens"][json.loads(client.fetch(address))["view"]["to_act"][0]]
            seen = json.loads(client.fetch(address, token=token))
            move = {"seq": seen["seq"], "action": seen["view"]["actions"][0]}
            reply = client.fetch(address + "/actions", move, token)
            self.assertGreater(json.loads(reply)["seq"], seen["seq"])

    def test_records_that_use_each_rule_since_corrected_lead_where_they_did(self):
        for record in (EARLIER_RULES / "battle.record", EARLIER_RULES / "umpire.record"):
            self.assertIn(f"hash: {json.loads(record.read_text())['hash']}\n", output_of(PROGRAM, "replay", record))

    def test_those_records_would_not_replay_under_any_one_correction(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        today = tomllib.loads((TESTS.parent / "scenarios/rules/aigles.toml").read_text())
        changes = [("melee", "moving")] + [("corrections", key) for key in today["corrections"]]
        for table, key in changes:
            record = json.loads(
                (EARLIER_RULES / ("umpire.record" if key == "umpire_remembers" else "battle.record")).read_text())
            record["tables"].setdefault(table, {})[key] = today[table][key]
            (folder / "changed.record").write_text(json.dumps(record))
            replay = subprocess.run([PROGRAM, "replay", folder / "changed.record"], capture_output=True, text=True)
            self.assertRegex(replay.stderr, "does not replay|lead to", key)

    def test_unfinished_games_go_on_by_the_rules_that_they_began_with(self):
        client = self.client_of(EARLIER_RULES / "vedette.db")
        for game in map(json.loads, (EARLIER_RULES / "unfinished.jsonl").read_text().splitlines()):
            path = "/api/games/" + game["id"]
            for side, action in game["actions"]:
                seq = json.loads(client.fetch(path, token=game["tokens"][side]))["seq"]
                client.fetch(path + "/actions", {"seq": seq, "action": action}, game["tokens"][side])
            self.assertEqual(json.loads(client.fetch(path + "/record"))["hash"], game["hash"])

    def test_a_new_game_of_an_old_scenario_has_the_corrected_rules(self):
        requests = [{"cmd": "new", "scenario": str(SAMPLES[0] / "aigles.toml")}, {"cmd": "record"}]
        replies = output_of(PROGRAM, "engine", input="".join(json.dumps(one) + "\n" for one in requests))
        tables = json.loads(replies.splitlines()[1])["record"]["tables"]
        self.assertEqual(set(tables["corrections"].values()), {True})
        self.assertNotEqual(tables["melee"]["moving"], 0)


if __name__ == "__main__":
    unittest.main()
