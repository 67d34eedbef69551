// A side plays on with one command in the computer's hands, and one of its units kept back.
#include <gmock/gmock.h>

#include "core/json.hpp"
#include "games/list.hpp"
#include "match/keyed_dice.hpp"
#include "match/temper.hpp"
#include "support/relief.hpp"

namespace vedette {
namespace {

struct DelegatedRun {
  std::vector<Json> commands;  // that the computer gave
  std::set<int> turns;         // in which it gave any
};

// Where the computer has nothing to do, and for the enemy, the passive player acts.
DelegatedRun play_delegating(const std::string& scenario, const Json& request, int turns) {
  const auto match = start_match(built_in_games(), {"relief", scenario}, Json::object(), key_from_seed(3));
  DelegatedRun run;
  bool has_laid = false;
  for (std::uint64_t seed = 0; !match->over() && match->status()["turn"] <= turns; ++seed) {
    const Side side = match->to_act()[0] ? 0 : 1;
    const AdviserPointer adviser = match->adviser(side, seed);
    Json work{{"plan", Json::array()}};
    if (side == 0 && !has_laid) {
      work =
          adviser->carry_out(battle::changed_delegation(adviser->terms(), adviser->progress(), 0, {}, request), 0, {});
    }
    // Markers are laid once, and it is the player who seals.
    has_laid = !work["plan"].empty() && match->view(0).contains("own");
    if (work["plan"].empty()) {
      match->act(side, match->thinker(side, "passive", seed)({}).front(), std::nullopt);
      continue;
    }
    run.turns.insert(match->status()["turn"].get<int>());
    for (const std::string action : work["plan"]) match->act(0, action, std::nullopt);
    run.commands.insert(run.commands.end(), work["commands"].begin(), work["commands"].end());
  }
  return run;
}

const Json kTakeTheMill = Json::parse(R"({"kept": ["second"],
    "tasks": [{"command": "chasse", "task": "take", "objective": "mill"}]})");

TEST(Delegating, InCaricatOnlyTheDelegatedPiecesAct) {
  const DelegatedRun run = play_delegating(test::caricat_relief(), kTakeTheMill, 3);
  std::set<std::string> pieces;
  for (const Json& command : run.commands) pieces.insert(command.value("piece", "chasse"));
  EXPECT_THAT(pieces, testing::ElementsAre("chasse", "first"));
  EXPECT_GE(run.turns.size(), 2U);
}

TEST(Delegating, InAiglesItMarksTheDelegatedUnitsInEveryPeriodAndNeverSeals) {
  const DelegatedRun run = play_delegating(test::aigles_relief(), kTakeTheMill, 3);
  for (const Json& command : run.commands) {
    EXPECT_NE(command["verb"], "done");
    if (command["verb"] != "mark") continue;
    EXPECT_EQ(command["who"], "first");
    EXPECT_FALSE(command["marker"].value("onward", false));
  }
  EXPECT_THAT(run.turns, testing::ElementsAre(1, 2, 3));
}

TEST(Temper, BelongsToOneSideOfOneGame) {
  const std::set<std::uint64_t> tempers{temper_of(key_from_seed(1), 0), temper_of(key_from_seed(1), 1),
                                        temper_of(key_from_seed(2), 0), temper_of(key_from_seed(2), 1)};
  EXPECT_EQ(tempers.size(), 4U);
  EXPECT_EQ(temper_of(key_from_seed(1), 0), temper_of(key_from_seed(1), 0));
}

}  // namespace
}  // namespace vedette
