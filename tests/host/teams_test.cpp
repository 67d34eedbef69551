// Several seats a side: who may do what, and who is waited for.
#include "core/rng.hpp"
#include "host/in_teams.hpp"
#include "support/scenarios.hpp"

namespace vedette::host {
namespace {

using testing::HasSubstr;

TEST_F(InTeams, TheReplyHasTheSeatsInTheOrderAsked) {
  const TeamGame game = teams("rivalta", Json::parse(R"([{"side": "france", "player": "human"},
      {"side": "france", "player": "open", "commands": ["line-40"]}, {"side": "austria", "player": "colonel"},
      {"umpire": true, "player": "human"}])"));
  const Json& seats = game.created["seats"];
  EXPECT_EQ(seats[1]["commands"], Json({"line-40"}));
  EXPECT_TRUE(seats[1].contains("invitation") && !seats[1].contains("token"));
  EXPECT_FALSE(seats[2].contains("invitation") || seats[2].contains("token"));
  EXPECT_EQ(seen_by(game, 0)["side"], "france");
  EXPECT_EQ(seen_by(game, 3)["side"], nullptr);
  EXPECT_EQ(seen_by(game, 3)["seat"], 3);

  const TeamGame pair = teams(
      "rivalta", Json::parse(R"([{"side": "austria", "player": "human"}, {"side": "france", "player": "passive"}])"));
  EXPECT_EQ(seen_by(pair, 0)["side"], "austria");
  EXPECT_FALSE(pair.created["table"].contains("team_seats"));
}

TEST_F(InTeams, BadSeatsAreRefusedWithTheirPlaceAndCause) {
  const auto error_with = [&](const char* pointer, const Json& value, const char* scenario = "rivalta") {
    Json seats = std::string_view(scenario) == "rivalta" ? rivalta_seats() : pastrengo_seats();
    seats[Json::json_pointer(pointer)] = value;
    const Reply reply = try_teams(scenario, seats);
    EXPECT_EQ(reply.status, 400) << pointer;
    return reply.json().value("error", "");
  };
  EXPECT_THAT(error_with("/1/side", "spain"), HasSubstr("seat 2: no side has the id `spain`"));
  EXPECT_THAT(error_with("/1/commands/0", "reisky"), HasSubstr("seat 2: `reisky` is no command of france"));
  EXPECT_THAT(error_with("/1/commands/0", "parma", "pastrengo"), HasSubstr("seat 2: `parma` is no command of italy"));
  EXPECT_THAT(error_with("/1/commands/1", "line-40-2"), HasSubstr("`line-40-2` is given twice"));
  EXPECT_THAT(error_with("/1/commands", "line-40"), HasSubstr("seat 2: \"commands\""));
  EXPECT_THAT(error_with("/1/commands", Json::array()), HasSubstr("france needs one commander"));
  EXPECT_THAT(error_with("/0/commands", Json({"line-22"})), HasSubstr("france needs one commander"));
  EXPECT_THAT(error_with("/3/player", "napoleon"), HasSubstr("seat 4: there is no player `napoleon`"));
  EXPECT_THAT(error_with("/3/name", std::string(41, 'x')), HasSubstr("seat 4: a name may have up to 40"));
  EXPECT_THAT(error_with("/4/player", "colonel"), HasSubstr("seat 5: the umpire is a person"));
  EXPECT_THAT(error_with("/4/side", "france"), HasSubstr("seat 5: the umpire has no"));
  EXPECT_THAT(error_with("/5", rivalta_seats()[4]), HasSubstr("seat 6: a game has only one umpire"));
  EXPECT_THAT(error_with("/5", 7), HasSubstr("seat 6: it must be an object"));

  Json crowd = rivalta_seats();
  for (const char* unit : {"light-6-1", "light-6-2", "light-6-3", "line-22-1"})
    crowd.push_back({{"side", "france"}, {"player", "open"}, {"commands", {unit}}});
  EXPECT_EQ(try_teams("rivalta", crowd).status, 200);
  crowd.push_back({{"side", "france"}, {"player", "open"}, {"commands", {"line-22-2"}}});
  EXPECT_THAT(try_teams("rivalta", crowd).body, HasSubstr("seat 10: a side may have up to 6 seats"));
  EXPECT_THAT(try_teams("rivalta", Json::array()).body, HasSubstr("needs one commander"));
  EXPECT_THAT(try_teams("rivalta", rivalta_seats(), {{"players", {"a"}}}).body, HasSubstr("leave out"));
  EXPECT_THAT(try_teams("rivalta", rivalta_seats(), {{"own_dice", true}}).body, HasSubstr("only two seats"));
}

TEST_F(InTeams, OneInvitationOpensEverySeatButTheUmpires) {
  Json seats = rivalta_seats();
  for (const SeatNumber seat : {1, 2, 3, 4}) seats[seat]["player"] = "open";
  const TeamGame game = teams("rivalta", seats, {{"wait", true}});
  const auto join = [&](SeatNumber seat) {
    return post(game.url + "/join", {{"invitation", game.created["invitation"]}, {"seat", seat}});
  };
  EXPECT_EQ(post(game.url + "/invitation", {{"invitation", game.created["invitation"]}})["seats"], Json({1, 2, 3}));
  EXPECT_EQ(outcome(join(kUmpiresSeat)), "seat-taken");
  EXPECT_EQ(outcome(ask(game, 0, "ready", {{"start", true}})), "side-empty");
  const std::string mistaken = join(1)["token"];
  EXPECT_EQ(outcome(join(1)), "seat-taken");
  EXPECT_EQ(outcome(post(game.url + "/ready", {{"start", true}}, mistaken)), "commander-only");
  EXPECT_EQ(post(game.url + "/delete", Json::object(), mistaken)["deleted"], false);
  EXPECT_EQ(outcome(get(game.url, mistaken)), "wrong-token");
  EXPECT_EQ(join(2)["side"], "austria");
  EXPECT_EQ(ask(game, 0, "ready", {{"start", true}})["table"]["started"], true);
  EXPECT_EQ(join(1)["seat"], 1);
}

TEST_F(InTeams, InAiglesAllMarkAtOnceAndThePeriodPlaysWhenTheLastHasSealed) {
  const TeamGame game = teams();
  const auto at_first_sight = [&](SeatNumber seat, const char* action) {
    return outcome(ask(game, seat, "actions", {{"seq", 0}, {"action", action}}));
  };
  EXPECT_EQ(at_first_sight(kFrenchCommander, "hold line-22-1; order watrin line-40 retire; done"), "ok");
  EXPECT_EQ(at_first_sight(kFrenchBrigadier, "hold line-40-1"), "ok");
  EXPECT_EQ(at_first_sight(kFrenchBrigadier, "hold line-40-2"),
            "that action was chosen at seq 0, but the game is at seq 2: look again, and choose afresh");
  EXPECT_EQ(at_first_sight(kAustrianBrigadier, "done"), "ok");
  EXPECT_EQ(seen_by(game, kFrenchCommander)["view"]["units"]["line-40-1"]["marker"]["kind"], "hold");
  EXPECT_EQ(waiting(game), Json({1, 2}));
  EXPECT_EQ(outcome(play(game, kFrenchCommander, "hold line-22-2")), "seat-sealed");
  EXPECT_EQ(outcome(play(game, kFrenchBrigadier, "hold line-40-2; hold line-22-2")), "team-mates-piece");
  EXPECT_EQ(outcome(play(game, kFrenchBrigadier, "order watrin line-22 retire")), "commander-only");
  EXPECT_EQ(outcome(play(game, kFrenchBrigadier, "resign")), "commander-only");
  EXPECT_EQ(outcome(play(game, kUmpiresSeat, "done")), "umpire-has-no-side");
  restart();
  EXPECT_EQ(play(game, kFrenchBrigadier, "done")["view"]["to_act"], Json({"austria"}));
  EXPECT_EQ(play(game, kAustrianCommander, "done")["view"]["turn"], 2);
  EXPECT_EQ(waiting(game), Json({0, 1, 2, 3}));
}

TEST_F(InTeams, ReceiptsAndSeenMarksBelongToASeat) {
  const TeamGame game = teams();
  const auto summary = [&](SeatNumber seat) {
    return post("/api/summaries", {{"games", {{{"id", game.id()}, {"token", game.token(seat)}}}}})["games"][0];
  };
  const Json request{{"seq", 0}, {"action", "done"}, {"request_id", "mine"}};
  const Reply reply = ask(game, 0, "actions", request);
  EXPECT_EQ(ask(game, 1, "actions", request)["view"]["to_act"], Json({"austria"}));
  EXPECT_EQ(ask(game, 0, "actions", request).body, reply.body);

  ask(game, 1, "chat", {{"text", "Here"}, {"to", "team"}});
  ask(game, kUmpiresSeat, "seen", {{"chat", 1}});
  EXPECT_EQ(summary(0)["unread"], 1);
  for (const SeatNumber seat : {1, 2, 4}) EXPECT_EQ(summary(seat)["unread"], 0);
  EXPECT_EQ(summary(0)["your_turn"], false);
  EXPECT_EQ(summary(3)["your_turn"], true);
  EXPECT_EQ(summary(0)["waiting"], Json({2, 3}));
}

TEST_F(InTeams, ASeatUndoesOnlyItsOwnAndCanUndoItsSeal) {
  const TeamGame game = teams();
  play(game, kFrenchBrigadier, "hold line-40-1");
  EXPECT_EQ(outcome(play(game, kFrenchCommander, "undo")), "nothing-to-undo");
  play(game, kFrenchCommander, "hold line-22-1");
  play(game, kFrenchBrigadier, "done");
  play(game, kAustrianCommander, "done");
  play(game, kAustrianBrigadier, "done");
  EXPECT_EQ(play(game, kFrenchBrigadier, "undo")["view"]["team"]["waiting"], Json({0, 1}));
  const Json units = play(game, kFrenchBrigadier, "undo")["view"]["units"];
  EXPECT_EQ(units["line-40-1"]["marker"], nullptr);
  EXPECT_EQ(units["line-22-1"]["marker"]["kind"], "hold");
}

TEST_F(InTeams, ATakeBackIsTheCommandersAndReopensEverySeat) {
  const TeamGame game = teams();
  for (const SeatNumber seat : {0, 1, 2, 3, 1}) play(game, seat, "done");
  EXPECT_EQ(outcome(play(game, kAustrianBrigadier, "ask-take-back")), "commander-only");
  EXPECT_EQ(outcome(play(game, kAustrianCommander, "ask-take-back")), "ok");
  EXPECT_EQ(outcome(play(game, kFrenchBrigadier, "accept-take-back")), "commander-only");
  EXPECT_EQ(play(game, kFrenchCommander, "accept-take-back")["view"]["turn"], 1);
  EXPECT_EQ(waiting(game), Json({0, 1, 2, 3}));
}

TEST_F(InTeams, InCaricatTheCommanderChoosesAndEachLeadersGoIsHisOwners) {
  const TeamGame game = teams("pastrengo", pastrengo_seats());
  EXPECT_EQ(waiting(game), Json({2, 3}));
  EXPECT_THAT(seen_by(game, 3)["view"]["actions"].get<std::vector<std::string>>(),
              testing::Each(testing::MatchesRegex("order sigismund .*|done")));
  for (const SeatNumber seat : {2, 3, 1, 0}) EXPECT_EQ(outcome(play(game, seat, "done")), "ok");
  int chosen_for_a_mate = 0;
  while (seen_by(game, 0)["view"]["turn"] == 1 && !HasFailure()) {
    ASSERT_EQ(waiting(game).size(), 1);
    const SeatNumber seat = waiting(game)[0];
    const Json view = seen_by(game, seat)["view"];
    if (view["step"] == "move") {
      EXPECT_EQ(view["team"]["owners"][view["active"].get<std::string>()], seat);
    }
    const auto actions = view["actions"].get<std::vector<std::string>>();
    const auto mates = std::ranges::find_if(
        actions, [](const std::string& one) { return one == "activate sigismund" || one == "activate federici"; });
    const Json after = play(game, seat, mates == actions.end() ? actions[0] : *mates)["view"];
    if (view["step"] != "choose" || after["step"] != "move" || after["team"]["waiting"][0] == seat) continue;
    ++chosen_for_a_mate;
    EXPECT_EQ(seat % 2, 0);
    EXPECT_EQ(after["can_undo"], false);
  }
  EXPECT_EQ(chosen_for_a_mate, 1);
}

TEST_F(InTeams, TheCommanderMovesACommandToASeatOrToTheComputer) {
  const TeamGame game = teams();
  const auto give = [&](SeatNumber by, const char* command, Json to) {
    to["commands"] = {command};
    return ask(game, by, "commands", to);
  };
  play(game, kFrenchBrigadier, "hold line-40-1; done");
  EXPECT_EQ(outcome(give(kFrenchBrigadier, "line-22", {{"seat", 1}})), "commander-only");
  EXPECT_EQ(outcome(give(kAustrianCommander, "line-22", {{"seat", 1}})), "commander-only");
  EXPECT_THAT(give(kFrenchCommander, "reisky", {{"seat", 1}}).body, HasSubstr("no command of france"));
  EXPECT_EQ(outcome(give(kFrenchCommander, "line-22", {{"seat", 1}})), "ok");
  EXPECT_EQ(outcome(play(game, kFrenchBrigadier, "hold line-22-1")), "ok");
  EXPECT_EQ(outcome(give(kUmpiresSeat, "line-22-1", {{"seat", 0}})), "ok");
  EXPECT_EQ(outcome(play(game, kFrenchBrigadier, "undo")), "nothing-to-undo");
  EXPECT_EQ(outcome(play(game, kFrenchBrigadier, "clear line-22-1")), "team-mates-piece");

  EXPECT_EQ(give(kFrenchCommander, "light-6", {{"player", "lieutenant"}})["seat"], 5);
  const Reply late = give(kFrenchCommander, "hussars-12", {{"player", "open"}});
  restart();
  settle();
  const Json team = seen_by(game, 0)["view"]["team"];
  EXPECT_EQ(team["sealed"], Json({5}));
  EXPECT_EQ(team["owners"]["line-22-2"], 1);
  EXPECT_EQ(post(game.url + "/join", {{"invitation", late["invitation"]}})["seat"], 6);

  EXPECT_EQ(outcome(ask(game, kAustrianCommander, "seat", {{"seat", 1}, {"player", "passive"}})),
            "that seat is taken: you may change only your own");
  EXPECT_EQ(outcome(ask(game, kFrenchCommander, "seat", {{"seat", 1}, {"player", "passive"}})), "ok");
  settle();
  EXPECT_EQ(waiting(game), Json({0, 2, 3, 6}));
  EXPECT_EQ(outcome(ask(game, kFrenchBrigadier, "seat", {{"player", "human"}})), "ok");
}

TEST_F(InTeams, TheUmpireSeesBothSidesReissuesASeatAndGivesAVerdict) {
  const TeamGame game = teams();
  play(game, kFrenchBrigadier, "hold line-40-1; done");
  play(game, kAustrianBrigadier, "rest reisky-1");
  const Json seen = seen_by(game, kUmpiresSeat);
  EXPECT_EQ(seen["seq"], 2);
  for (const auto& [unit, seat] : {std::pair("line-40-1", kFrenchBrigadier), {"reisky-1", kAustrianBrigadier}}) {
    EXPECT_EQ(seen["view"]["units"][unit], seen_by(game, seat)["view"]["units"][unit]);
    EXPECT_EQ(seen["view"]["own"][unit], seen_by(game, seat)["view"]["own"][unit]);
  }
  EXPECT_EQ(ask(game, kUmpiresSeat, "query", {{"cmd", "preview"}, {"side", "france"}}).body,
            ask(game, 1, "query", {{"cmd", "preview"}}).body);
  for (const char* route : {"reissue", "verdict", "pause"}) EXPECT_EQ(outcome(ask(game, 0, route)), "umpire-only");
  EXPECT_EQ(get(game.url, ask(game, kUmpiresSeat, "reissue", {{"seat", 3}})["token"])["seat"], 3);
  EXPECT_EQ(outcome(get(game.url, game.token(3))), "wrong-token");

  EXPECT_THAT(ask(game, kUmpiresSeat, "verdict", {{"result", "spain"}}).body, HasSubstr("no side has the id"));
  EXPECT_EQ(outcome(ask(game, kUmpiresSeat, "verdict", {{"result", "austria"}})), "ok");
  const Json record = get(game.url + "/record").json();
  EXPECT_EQ(record["format"], 3);
  const TestGame imported(post("/api/games", {{"record", record}}).json());
  restart();
  const Json end = look(imported, 0)["view"];
  EXPECT_EQ(end["result"], "austria");
  EXPECT_EQ(end["verdict"], true);
  EXPECT_EQ(get(game.url + "/review", game.token(0))["chances"].size(),
            get(game.url + "/timeline", game.token(0))["steps"].size());
  const TeamGame branch(ask(game, 0, "branch", {{"seq", 1}, {"seats", rivalta_seats()}, {"wait", true}}).json());
  for (const SeatNumber seat : {0, 1, 2, 3, 4}) ask(branch, seat, "ready");
  EXPECT_EQ(outcome(play(branch, kFrenchBrigadier, "clear line-40-1")), "ok");
}

TEST_F(InTeams, ARematchKeepsTheTeamsAndSwapsThemIfTheyAreEqual) {
  const TeamGame game = teams();
  play(game, kFrenchCommander, "resign");
  const Reply offer = ask(game, kFrenchBrigadier, "rematch", {{"wait", false}});
  EXPECT_EQ(offer["seat"], kAustrianBrigadier);
  const std::string url = "/api/games/" + offer["id"].get<std::string>();
  EXPECT_EQ(get(url, game.token(kFrenchBrigadier))["view"]["team"]["owners"]["reisky-1"], kAustrianBrigadier);
  EXPECT_EQ(get(url, game.token(kUmpiresSeat))["seat"], kUmpiresSeat);
}

TEST_F(InTeams, OnePersonSavesAGameWithComputerTeamMates) {
  Json seats = rivalta_seats();
  seats.erase(4);
  for (const SeatNumber seat : {0, 2, 3}) seats[seat]["player"] = "lieutenant";
  const TeamGame game = teams("rivalta", seats);
  settle();
  ask(game, 1, "notes", {{"text", "Hold the mill"}});
  const TeamGame again(post("/api/games", {{"record", ask(game, 1, "save").json()}}).json());
  EXPECT_EQ(seen_by(again, 1)["view"], seen_by(game, 1)["view"]);
  EXPECT_EQ(seen_by(again, 1)["notes"], "Hold the mill");
}

struct Battle {
  const char* scenario;
  const char* options;
  const char* player;
};

class TeamBattles : public InTeams, public testing::WithParamInterface<Battle> {
 protected:
  // Each side's commands are dealt out among three seats.
  Json dealt(const char* player, Rng& rng) {
    const Json scenario = get(std::string("/api/scenarios/") + GetParam().scenario + "?brief=1")["scenario"];
    Json seats = Json::array({{{"umpire", true}, {"player", "human"}}});
    for (const Json& side : scenario["about"]["sides"]) {
      std::array<Json, 3> hands;
      int next = rng.below(3);
      for (const Json& command : scenario["terms"]["commands"]) {
        if (command["side"] == side["id"]) hands[next++ % 3].push_back(command["id"]);
      }
      hands[0] = nullptr;
      for (const Json& hand : hands) seats.push_back({{"side", side["id"]}, {"player", player}, {"commands", hand}});
    }
    return seats;
  }
  TeamGame begin(const char* player, Rng& rng) {
    return teams(GetParam().scenario, dealt(player, rng), {{"options", Json::parse(GetParam().options)}});
  }
};

// `done` is the one action that two seats can both have, and each seals only itself with it.
TEST_P(TeamBattles, EverySeatsActionsAreRefusedFromEveryOtherSeat) {
  Rng rng(16);
  const TeamGame game = begin("human", rng);
  int refused = 0;
  for (int step = 0; step < test::quick_or_full(24, 600) && !waiting(game).empty() && !HasFailure(); ++step) {
    const std::vector<SeatNumber> awaited = waiting(game);
    const SeatNumber seat = awaited[rng.below(std::ssize(awaited))];
    std::vector<std::string> actions = seen_by(game, seat)["view"]["actions"];
    const std::string next = step % 2 == 0
                                 ? actions[rng.below(std::ssize(actions))]
                                 : ask(game, seat, "suggest", {{"player", "lieutenant"}})["action"].get<std::string>();
    actions.push_back(next);
    const std::size_t entries = memory.load_game(game.id()).entries.size();
    for (SeatNumber other = 0; other < game.created["seats"].size(); ++other) {
      if (other == seat) continue;
      const Json seq = seen_by(game, other)["seq"];
      for (const std::string& action : actions) {
        if (action == "done" && std::ranges::count(awaited, other) > 0) continue;
        EXPECT_EQ(ask(game, other, "actions", {{"seq", seq}, {"action", action}}).status / 100, 4)
            << action << " from " << other;
        ++refused;
      }
    }
    EXPECT_EQ(memory.load_game(game.id()).entries.size(), entries);
    EXPECT_EQ(outcome(play(game, seat, next)), "ok") << next;
  }
  EXPECT_GT(refused, 500);
}

TEST_P(TeamBattles, ComputersInEverySeatFinishTheBattleAndItsRecordReplays) {
  Rng rng(1);
  const TeamGame game = begin(test::quick_or_full(0, 1) == 0 ? GetParam().player : "colonel", rng);
  settle();
  const Json record = get(game.url + "/record").json();
  EXPECT_EQ(replay_record(games, record)->state_hash(), record["hash"].get<std::string>());
  EXPECT_THAT(log, testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Teams, TeamBattles,
                         testing::Values(Battle{"rivalta", R"({"reaction": "all"})", "lieutenant"},
                                         Battle{"pastrengo", R"({"hidden_orders": true})", "lieutenant"},
                                         Battle{"quatre-bras", "{}", "passive"}));

}  // namespace
}  // namespace vedette::host
