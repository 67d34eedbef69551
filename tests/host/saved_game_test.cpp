// A game that leaves as a file and comes back: what it keeps, what stays behind, and who may take it.

#include <set>

#include "core/rng.hpp"
#include "host/by_link.hpp"
#include "support/scenarios.hpp"

namespace vedette::host {
namespace {

using testing::HasSubstr;
using testing::Not;

class Saving : public ByLink {
 protected:
  Reply save(const TestGame& game, Side side = 0) {
    return tell(game, side, "save", {{"other_token", game.tokens[enemy_of(side)]}});
  }
  Reply try_open(const Json& file) { return post("/api/games", {{"record", file}}); }
  TestGame moved(const TestGame& game, Side side = 0) {
    const Reply opened = try_open(save(game, side).json());
    if (opened.status != 200) throw std::runtime_error(opened.body);
    return TestGame(opened.json());
  }

  void expect_alike(const TestGame& one, const TestGame& other) {
    for (const Side side : kSides) {
      Json here = get(one.url, one.tokens[side]).json();
      Json there = get(other.url, other.tokens[side]).json();
      for (Json* shown : {&here, &there}) {
        (*shown)["table"].erase("dice");
        (*shown)["table"].erase("revision");
      }
      EXPECT_EQ(Json::diff(here, there), Json::array());
      for (const char* route : {"/events", "/timeline"}) {
        EXPECT_EQ(get(one.url + route, one.tokens[side]).body, get(other.url + route, other.tokens[side]).body);
      }
    }
  }

  void expect_no_way_to_the_dice(const TestGame& game, const Json& file) {
    const Json header = Json::parse(memory.load_game(game.id()).header);
    for (const char* secret : {"key", "seed", "commitment"}) {
      EXPECT_FALSE(file.contains(secret));
      EXPECT_THAT(file.dump(), Not(HasSubstr(header.at(secret).get<std::string>())));
    }
  }

  // One of `entries`, or with none any legal action; now and then an undo or a take-back.
  void play_at_random(const TestGame& game, Rng& rng, const std::vector<std::string>& entries) {
    const std::array seen{look(game, 0).json(), look(game, 1).json()};
    if (!seen[0]["view"]["result"].is_null()) return;
    const auto send_action = [&](Side side, const Json& action) {
      return act(game, side, {{"seq", seen[side]["seq"]}, {"action", action}}).status == 200;
    };
    Side side = rng.below(2);
    const std::array common{"undo", "ask-take-back", "accept-take-back", "decline-take-back"};
    const bool is_asked = !seen[side]["view"]["take_back"].is_null();
    if ((is_asked || rng.one_in(4)) && send_action(side, common.at(rng.below(4)))) return;
    if (seen[side]["view"]["actions"].empty()) side = enemy_of(side);
    const Json& offered = seen[side]["view"]["actions"];
    if (!entries.empty()) {
      send_action(side, entries[rng.below(static_cast<int>(entries.size()))]);
    } else if (rng.one_in(2)) {
      // Play that is all at random seldom comes to a roll.
      EXPECT_TRUE(send_action(side, tell(game, side, "suggest", {{"player", "lieutenant"}})["action"]));
    } else {
      EXPECT_TRUE(send_action(side, offered[rng.below(static_cast<int>(offered.size()))]));
    }
  }

  // Each stretch of play is in the game that the last one's file made.
  void move_again_and_again(const Json& request, const std::vector<std::string>& entries = {}) {
    for (int seed = 1; seed <= test::quick_or_full(1, 5); ++seed) {
      SCOPED_TRACE("seed " + std::to_string(seed));
      Rng rng(seed);
      TestGame game = create("human", "human", request);
      const int stretches = test::quick_or_full(8, 30);
      bool has_rolled = false;
      for (int stretch = 0; (stretch < stretches || !has_rolled) && !HasFailure(); ++stretch) {
        const Json file = save(game).json();
        has_rolled = file["entries"].dump().find("dice") != std::string::npos;
        if (!file["result"].is_null()) break;
        expect_no_way_to_the_dice(game, file);
        const TestGame copy = moved(game);
        if (stretch % 4 == 3) restart();
        expect_alike(game, copy);
        game = copy;
        for (int left = rng.between(1, 16); left > 0; --left) play_at_random(game, rng, entries);
      }
      play(game, 0, "resign");
      const Json record = get(game.url + "/record").json();
      EXPECT_EQ(record["hash"], replay_record(games, record)->state_hash());
      expect_alike(game, moved(game));
    }
  }
};

TEST_F(Saving, CaricatShowsEachSideTheSameAndPlaysOnWhereverItIsSaved) {
  move_again_and_again({{"options", {{"hidden_orders", true}}}, {"names", Json::array({"Anna", "Béla"})}});
}

TEST_F(Saving, AiglesShowsEachSideTheSameAndPlaysOnWhereverItIsSaved) { move_again_and_again({{"scenario", "drill"}}); }

TEST_F(Saving, TheUmpireShowsTheSameAndGoesOnWhereverItIsSaved) {
  move_again_and_again(
      {{"scenario", "umpire"}},
      {"enlist side=blue name=Foot figures=24", "enlist side=white name=Guard figures=24", "morale u1 cause=first-fire",
       "fire u1 u2 range=50", "fire u2 u1 range=50 die=3", "melee u1 u2", "overrule die=4", "strike", "next"});
}

TEST_F(Saving, EachOpeningOfAFileHasItsOwnDice) {
  const TestGame game = create();
  step(game);
  const Json file = save(game).json();
  std::set<std::string> keys;
  std::set<Json> rolls;
  for (int copies = 0; copies < 20; ++copies) {
    const TestGame copy = copies == 0 ? game : TestGame(try_open(file).json());
    step(copy);
    play(copy, kItaly, "resign");
    const Json record = get(copy.url + "/record").json();
    EXPECT_EQ(record["entries"][0]["dice"], file["entries"][0]["dice"]);
    EXPECT_EQ(record["entries"][0]["source"], copies == 0 ? "key" : "given");
    EXPECT_EQ(record["entries"][1]["source"], "key");
    keys.insert(record["key"].get<std::string>());
    rolls.insert(record["entries"][1]["dice"]);
  }
  EXPECT_EQ(keys.size(), 20);
  EXPECT_GT(rolls.size(), 1);
}

TEST_F(Saving, AnUnfinishedGameNeverGoesOnUnderAKeyThatItsFileBrings) {
  const TestGame game = create();
  Json file = save(game).json();
  file["seed"] = mine;
  EXPECT_NE(try_open(file)["table"]["dice"]["commitment"], to_hex(DiceSeed{*digest_from_hex(mine)}.commitment()));
  file.erase("seed");
  file["key"] = mine;
  EXPECT_THAT(try_open(file).body, HasSubstr("only the record of a finished game"));
}

TEST_F(Saving, TheComputerGoesOnIfItWasItsTurn) {
  const TestGame game = create();
  Json file = save(game).json();
  file["saved"]["seats"][kAustria]["player"] = "lieutenant";
  const TestGame copy(try_open(file).json());
  EXPECT_EQ(copy.tokens[kAustria], "");
  settle();
  EXPECT_EQ(look(copy, kItaly)["view"]["to_act"], Json::array({"italy"}));
  EXPECT_EQ(look(moved(copy, kItaly), kItaly)["players"], (Json{{"italy", "human"}, {"austria", "lieutenant"}}));
}

TEST_F(Saving, ASeatThatTheComputerMindsComesBackAsItsPlayers) {
  const TestGame game = create("human", "human", {{"advice", false}});
  tell(game, kItaly, "seat", {{"player", "passive"}});
  const TestGame copy = moved(game);
  expect_alike(game, copy);
  EXPECT_EQ(tell(copy, kItaly, "seat", {{"player", "human"}}).status, 200);
}

TEST_F(Saving, InstructionsAndAnActionThatAwaitsItsDiceComeAlong) {
  const TestGame instructed = facing_hussars();
  tell(instructed, kAustria, "instructions", {{"cavalry", "hold"}, {"units", {{"hussars", "withdraw"}}}});
  tell(instructed, kAustria, "seen", {{"seq", 2}});
  expect_alike(instructed, moved(instructed));

  const TestGame rolling = create("human", "human", {{"own_dice", true}});
  Json asked = move(rolling, kAustria);
  ASSERT_FALSE(act(rolling, kAustria, asked)["bound"].is_null());
  const TestGame copy = moved(rolling);
  expect_alike(rolling, copy);
  EXPECT_EQ(play(copy, kAustria, "done")["code"], "bound");
  asked["dice"] = {5, 6};
  EXPECT_EQ(act(copy, kAustria, asked).status, 200);
}

TEST_F(Saving, AGameWithSomebodyElseStaysUntilItIsOverAndThenLeavesAsItsRecord) {
  const Json created = try_create("human", "open").json();
  TestGame game(created);
  const std::string invitation = created["invitations"]["austria"];
  const auto expect_refused = [&](const char* when) {
    for (const std::string& other : {std::string(), invitation, game.tokens[kItaly], create().tokens[kAustria]}) {
      EXPECT_EQ(tell(game, kItaly, "save", {{"other_token", other}})["code"], "not-yours-alone") << when;
    }
    EXPECT_EQ(post(game.url + "/save", {{"other_token", game.tokens[kItaly]}})["code"], "not-yours-alone") << when;
    EXPECT_EQ(post(game.url + "/save", {{"other_token", game.tokens[kItaly]}}, invitation).status, 403) << when;
  };
  expect_refused("open");
  game.tokens[kAustria] = post(game.url + "/join", {{"invitation", invitation}, {"name", "Béla"}})["token"];
  expect_refused("taken");
  tell(game, kAustria, "instructions", {{"cavalry", "hold"}});
  tell(game, kAustria, "chat", {{"text", "Between us"}});
  tell(game, kAustria, "seat", {{"player", "passive"}});
  expect_refused("minded");

  play(game, kItaly, "resign");
  EXPECT_EQ(tell(game, kItaly, "save").body, get(game.url + "/record").body);
  EXPECT_EQ(post(game.url + "/save", Json::object()).body, get(game.url + "/record").body);
  tell(game, kAustria, "delete");
  game.url = "/api/games/" + tell(game, kItaly, "rematch", {{"swap", false}, {"wait", false}})["id"].get<std::string>();
  expect_refused("in a rematch that he has not seen");
}

TEST_F(Saving, OneTokenIsEnoughAgainstTheComputerOrForTheUmpire) {
  EXPECT_EQ(tell(create("human", "passive"), 0, "save").status, 200);
  EXPECT_EQ(tell(create("human", "human", {{"scenario", "umpire"}}), 0, "save").status, 200);
  EXPECT_EQ(post(create("human", "passive").url + "/save", Json::object()).status, 409);
  EXPECT_THAT(save(create("human", "passive", {{"wait", true}})).body, HasSubstr("has not started"));
}

TEST_F(Saving, AFinishedGameIsItsRecordAndKeepsItsPlayers) {
  const TestGame game = create("human", "lieutenant");
  settle();
  play(game, kItaly, "resign");
  Json file = save(game).json();
  EXPECT_THAT(file.dump(), Not(HasSubstr(game.tokens[kItaly])));
  EXPECT_EQ(file["hash"], replay_record(games, file)->state_hash());
  const TestGame copy = moved(game);
  EXPECT_EQ(look(copy, kItaly)["table"], look(game, kItaly)["table"]);
  EXPECT_EQ(get(copy.url + "/review", copy.tokens[kItaly]).status, 200);
  EXPECT_EQ(tell(copy, kItaly, "rematch")["table"]["seats"]["italy"]["player"], "lieutenant");
  file.erase("saved");
  EXPECT_EQ(file, get(copy.url + "/record").json());
}

TEST_F(Saving, SaysWhatIsWrongWithAFile) {
  const TestGame game = create();
  step(game);
  const Json sound = save(game).json();
  for (const auto& [place, value, cause] : std::vector<std::tuple<const char*, Json, const char*>>{
           {"/saved/version", 2, "newer-file"},
           {"/format", 4, "use a newer one"},
           {"/saved", 1, "must be an object"},
           {"/saved", nullptr, "key"},
           {"/saved/seats", Json::array(), "must be two"},
           {"/saved/seats/1", 7, "seat 2: it must be an object"},
           {"/saved/seats/1/player", "open", "seat 2: there is no player"},
           {"/saved/seats/0/name", std::string(41, 'n'), "seat 1"},
           {"/saved/seats/0/instructions", {{"cavalry", "dance"}}, "is no instruction"},
           {"/saved/seats/0/bound", {{"action", "done"}}, "his own dice"},
           {"/saved/seats", Json::parse(R"([{"player": "random"}, {"player": "random"}])"), "a person's"},
           {"/entries", Json::array(), "hash"},
           {"/entries/0", "done", "entry 1 must be an object"},
           {"/entries/0/dice", nullptr, "entry 1 does not replay: too few dice"},
           {"/entries/0/action", "dance", "entry 1 does not replay"},
           {"/opening", 1, "must be an object"},
           {"/hash", nullptr, "is missing"}}) {
    Json file = sound;
    file[Json::json_pointer(place)] = value;
    const Reply reply = try_open(file);
    EXPECT_EQ(reply.status, 400) << place;
    EXPECT_THAT(reply.body, HasSubstr(cause)) << place;
  }
  EXPECT_EQ(memory.list_games().size(), 1);
}

}  // namespace
}  // namespace vedette::host
