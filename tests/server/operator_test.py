"""The commands that list, delete, prune and reissue: operator_test.py PROGRAM"""

import json
import os
import re
import sqlite3
import time
import unittest
from contextlib import closing

from served import Served


class WhileServing(Served):
    def setUp(self):
        super().setUp()
        self.serve("--club")

    def operate(self, *words):
        return self.vedette(*words)

    def printed(self, *words):
        result = self.operate(*words)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def listed(self, *words):
        return {item["id"] for item in json.loads(self.printed("list", *words, "--json"))}

    def test_a_game_and_its_chat_are_listed_and_deleted(self):
        game, other = self.create(names=["Anna", "Bruno"], client="192.0.2.1"), self.create()
        self.call(game["url"] + "/chat", {"text": "Rude words"}, game["first"])
        self.assertRegex(self.printed("list", "games"),
                         rf"(?s){game['id']}  [\d-]+  \d+ kB +192.0.2.1 +not played +1 +Pastrengo.*=Anna.*\n2 games, ")
        self.printed("delete", "chat", game["id"])
        self.assertNotIn("Rude", str(self.call(game["url"] + "/chat", token=game["first"])))
        self.act(game)
        result = self.operate("delete", "game", "0" * 32, f"https://club.example/#/watch/{game['id']}")
        self.assertEqual((result.returncode, result.stdout), (1, f"Deleted game {game['id']}\n"))
        self.assertIn("0" * 32, result.stderr)
        self.assertEqual([self.ask(each["url"])[0] for each in (game, other)], [404, 200])

    def test_prune_deletes_only_what_is_chosen_and_only_when_told_to(self):
        old, over, unplayed, hogs = self.create(), self.create(), self.create(), self.create(client="192.0.2.9")
        self.act(old)
        self.act(over, "resign")
        self.stop()
        with closing(sqlite3.connect(self.data / "vedette.db")) as database, database:
            database.execute("UPDATE games SET changed = changed - 31 * 86400 WHERE id = ?", [old["id"]])
        self.serve()
        self.assertEqual(self.operate("prune", "games", "--yes").returncode, 2)
        self.assertIn("would delete 2 games", self.printed("prune", "games", "--never-played"))
        self.assertIn("nothing was deleted", self.printed("prune", "games", "--older-than", 32, "--yes"))
        left = {game["id"] for game in (old, over, unplayed, hogs)}
        for game, *flags in [(hogs, "--client", "192.0.2.9", "--never-played"), (old, "--older-than", 30),
                             (over, "--finished"), (unplayed, "--never-played")]:
            self.assertEqual(self.listed("games"), left)
            self.assertIn("Deleted 1 game,", self.printed("prune", "games", *flags, "--yes"))
            self.assertEqual(self.ask(game["url"])[0], 404)
            left.remove(game["id"])

    def test_scenarios_and_runs_are_deleted_and_pruned(self):
        slow = {"scenario": "pastrengo", "players": ["marshal"] * 2}
        for noun, route, body in [("scenario", "/api/scenarios", {"text": ""}), ("run", "/api/lab/runs", slow)]:
            ids = [self.call(route, body, client=f"192.0.2.{number}")["id"] for number in range(3)]
            self.assertIn(f"3 {noun}s, ", self.printed("list", noun + "s"))
            self.printed("delete", noun, ids[0])
            self.printed("prune", noun + "s", "--client", "192.0.2.1", "--yes")
            self.assertEqual([self.ask(f"{route}/{each}")[0] for each in ids], [404, 404, 200])
            self.assertEqual(self.operate("delete", noun, ids[0]).returncode, 1)

    def test_a_reissued_seat_has_a_new_link_and_the_old_one_is_void(self):
        game = self.create(names=["Anna", "Bruno"])
        for words in ([game["id"], game["sides"][1], "--public-url", "https://club.example/v"],
                      [f"https://club.example/v/#/game/{game['id']}", "bruno"]):
            link = re.fullmatch(rf"https://club.example/v/#/seat/{game['id']}/(\w+)\n", self.printed("reissue", *words))
            self.assertEqual(self.ask(game["url"], token=game["first"])[0], 403)
            game["first"] = link[1]
            self.act(game)
        self.assertIn(" or ".join(game["sides"]), self.operate("reissue", game["id"], "Carla").stderr)
        self.assertEqual(self.operate("reissue", "0" * 32, "Anna").returncode, 1)

    def test_an_open_seat_gets_a_new_invitation(self):
        game = self.call("/api/games", {"scenario": "pastrengo", "players": ["human", "open"]})
        invitation = re.search(rf"#/join/{game['id']}/(\w+)", self.printed("reissue", game["id"], game["sides"][1]))[1]
        self.call(f"/api/games/{game['id']}/join", {"invitation": invitation})

    def test_a_team_mates_seat_and_the_umpires_are_reissued_by_name(self):
        game = self.call("/api/games", {"scenario": "rivalta", "seats": [
            {"side": "france", "player": "human"}, {"side": "austria", "player": "human"},
            {"side": "france", "player": "human", "name": "Carla", "commands": ["line-22"]},
            {"umpire": True, "player": "human"}]})
        url = "/api/games/" + game["id"]
        for name, seat in (("carla", 2), ("umpire", 3)):
            token = re.search(r"#/seat/\w+/(\w+)", self.printed("reissue", game["id"], name))[1]
            self.assertEqual(self.call(url, token=token)["seat"], seat)
            self.assertEqual(self.ask(url, token=game["seats"][seat]["token"])[0], 403)

    def test_a_member_and_his_challenge_are_taken_off_the_club_page(self):
        anna = self.call("/api/club/members", {"name": "Anna"})
        game = self.call("/api/games", {"scenario": "pastrengo", "players": ["human", "open"]})
        token, invitation = *game["tokens"].values(), *game["invitations"].values()
        self.call("/api/club/challenges/" + game["id"], {"token": token, "invitation": invitation}, anna["key"])
        self.assertEqual(len(self.call("/api/club")["lists"]["challenges"]), 1)
        self.printed("delete", "listing", game["id"])
        self.assertEqual(self.call("/api/club")["lists"]["challenges"], [])
        self.call("/api/games/" + game["id"], token=token)
        self.assertRegex(self.printed("list", "members"), rf"{anna['member']['id']} .*Anna")
        self.printed("delete", "member", anna["member"]["id"])
        self.assertEqual(self.listed("members"), set())
        self.assertEqual(self.operate("delete", "member", anna["member"]["id"]).returncode, 1)


class WhileStopped(WhileServing):
    def operate(self, *words):
        self.stop()
        result = self.vedette(*words)
        self.serve("--club")
        return result


class Alone(Served):
    def test_a_mistyped_folder_is_not_made(self):
        result = self.vedette("list", "games")
        self.assertEqual((result.returncode, self.data.exists()), (1, False))
        self.assertIn("--data", result.stderr)

    @unittest.skipUnless(os.geteuid() == 0, "needs root")
    def test_root_leaves_no_file_that_the_servers_user_cannot_open(self):
        self.serve()
        self.stop()
        (self.data / "server.lock").unlink()
        for path in (self.data, *self.data.iterdir()):
            os.chown(path, 1848, 1848)
        self.assertEqual(self.vedette("list", "games").stdout, "0 games, 0 kB\n")
        self.assertEqual({file.stat().st_uid for file in self.data.iterdir()}, {1848})

    def test_a_visitors_words_cannot_command_the_terminal(self):
        self.serve()
        text = self.call("/api/scenarios/drill")["text"]
        text = re.sub(r"(?m)^name\b.*", lambda _: r'name = "a\u001b[2Jb\u009bc\nd"', text, count=1)
        self.create(scenario=self.call("/api/scenarios", {"text": text})["id"])
        self.assertIn("a [2Jb c d", self.vedette("list", "games").stdout)

    def test_a_run_of_the_lab_outlasts_a_kill(self):
        self.serve()
        url = "/api/lab/runs/" + self.call("/api/lab/runs", {"scenario": "maida", "games": 100_000})["id"]
        with closing(sqlite3.connect(f"file:{self.data}/vedette.db?mode=ro", uri=True)) as database:
            games_saved = "SELECT results ->> '$.results[0].tally[0]' FROM lab_results"
            while not (saved := database.execute(games_saved).fetchone()[0]):
                time.sleep(0.1)
        self.server.kill()
        self.server.wait()
        self.serve()
        self.assertGreaterEqual(done := self.call(url + "?brief=1")["done"], saved)
        while (run := self.call(url + "?brief=1"))["done"] == done:
            self.assertEqual(run["state"], "running")
            time.sleep(0.1)


if __name__ == "__main__":
    unittest.main()
