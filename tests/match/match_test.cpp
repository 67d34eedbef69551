#include "match/match.hpp"

#include <gmock/gmock.h>

#include "core/json.hpp"
#include "games/caricat/ford.hpp"
#include "games/list.hpp"
#include "match/keyed_dice.hpp"

namespace vedette {
namespace {

using testing::HasSubstr;

using test::kAustria;
using test::kItaly;

std::unique_ptr<Match> ford(const Json& options = Json::object(), const std::string& text = test::kFord) {
  return start_match(built_in_games(), {"ford.toml", text}, options, key_from_seed(1));
}

void play(Match& match, Side side, std::initializer_list<const char*> actions) {
  for (const char* action : actions) match.act(side, action, std::nullopt);
}

std::unique_ptr<Match> broglia_active() {
  auto match = ford();
  play(*match, kAustria, {"done"});
  play(*match, kItaly, {"done", "activate broglia"});
  return match;
}

template <class Act>
Json refusal_of(Act act) {
  try {
    act();
  } catch (const BadInput& problem) {
    return problem.to_json();
  }
  return {{"error", "accepted"}};
}

std::string replay_error(const Json& record) {
  return refusal_of([&] { replay_record(built_in_games(), record); })["error"];
}

TEST(Match, RefusesWithTheUnitAndTheRule) {
  EXPECT_EQ(refusal_of([] { play(*broglia_active(), kItaly, {"done"}); })["error"],
            "Savoia I is under Advance and still owes a move, C7.5");
}

TEST(Match, UndoGoesBackToTheChangeOfPlayerAndNoFurther) {
  auto match = broglia_active();
  const Json before = match->view(kItaly);
  const Seq seq = match->seq(kItaly);
  play(*match, kItaly, {"move savoia 0402", "undo"});
  EXPECT_EQ(match->view(kItaly), before);
  EXPECT_EQ(match->seq(kItaly), seq + 2);
  EXPECT_EQ(match->events(kItaly, seq).size(), 1);
  EXPECT_EQ(match->events(kItaly, seq)[0]["undone"], seq + 1);
  play(*match, kItaly, {"undo", "undo"});
  EXPECT_EQ(match->view(kItaly)["can_undo"], false);
  EXPECT_THROW(play(*match, kItaly, {"undo"}), Refused);
  EXPECT_THROW(play(*match, kAustria, {"undo"}), Refused);
}

TEST(Match, UndoStopsAtARoll) {
  auto match = ford();
  play(*match, kAustria, {"done"});
  play(*match, kItaly, {"order broglia attack"});
  EXPECT_THROW(play(*match, kItaly, {"undo"}), Refused);
}

TEST(Match, GivenDiceMustBeExactlyThoseRolled) {
  auto match = ford();
  play(*match, kAustria, {"done"});
  const std::string hash = match->state_hash();
  EXPECT_DOUBLE_EQ(match->view(kItaly)["leaders"]["broglia"]["order_chance"], 21.0 / 36);
  const auto with = [&](const std::vector<int>& dice) {
    return refusal_of([&] { match->act(kItaly, "order broglia attack", dice); });
  };
  EXPECT_EQ(with({3})["needs"], Json::parse(R"({"count": 2, "sides": 6, "purpose": "order", "side": "italy",
      "piece": "broglia", "target": null, "goal": "at-most", "score": 7, "modifier": 0})"));
  EXPECT_THAT(with({3, 3, 3})["error"], HasSubstr("too many dice"));
  EXPECT_THAT(with({3, 7})["error"], HasSubstr("die 2 shows 7"));
  EXPECT_EQ(match->state_hash(), hash);
  with({3, 4});
  EXPECT_EQ(match->view(kItaly)["leaders"]["broglia"]["order"], "attack");
}

TEST(Match, ResignationEndsTheGameEvenOutOfTurn) {
  auto match = ford();
  play(*match, kItaly, {"resign"});
  EXPECT_EQ(match->view(kAustria)["result"], "austria");
  EXPECT_EQ(match->view(kAustria)["phase"], "over");
  EXPECT_THROW(play(*match, kAustria, {"done"}), Refused);
  EXPECT_EQ(replay_record(built_in_games(), record_of(*match))->state_hash(), match->state_hash());
}

TEST(Match, AHiddenOrderChangesNothingThatOthersReceive) {
  const Json hidden{{"hidden_orders", true}};
  const auto seen_after = [&](const std::string& start, const char* order) {
    auto match = ford(hidden, test::edited(test::kFord, "advance", start));
    play(*match, kAustria, {"done"});
    if (order != nullptr) match->act(kItaly, order, std::vector{1, 1});
    play(*match, kItaly, {"done"});
    Json seen{match->describe()};
    for (const Viewer viewer : {Viewer(kAustria), Viewer()}) {
      seen.push_back({match->view(viewer), match->events(viewer, -1), match->seq(viewer), match->timeline(viewer)});
    }
    return seen;
  };
  EXPECT_EQ(seen_after("advance", nullptr), seen_after("advance", "order broglia attack"));
  EXPECT_EQ(seen_after("advance", nullptr), seen_after("reserve", "order broglia stand"));
}

TEST(Record, IsRefusedOnceAltered) {
  auto match = ford();
  play(*match, kAustria, {"done"});
  play(*match, kItaly, {"order broglia stand", "done", "undo"});
  const Json record = record_of(*match);
  EXPECT_EQ(replay_error(record), "accepted");
  const auto altered = [&](const char* pointer, const Json& value) {
    Json copy = record;
    copy[Json::json_pointer(pointer)] = value;
    return replay_error(copy);
  };
  EXPECT_THAT(altered("/entries/1/dice/0", record["entries"][1]["dice"][0].get<int>() % 6 + 1),
              HasSubstr("entry 2 does not replay: its dice"));
  EXPECT_THAT(altered("/entries/0/side", "italy"), HasSubstr("entry 1 does not replay"));
  EXPECT_THAT(altered("/entries/0", 7), HasSubstr("entry 1 does not replay"));
  EXPECT_THAT(altered("/result", "italy"), HasSubstr("not the one that it states"));
  EXPECT_THAT(altered("/hash", "00"), HasSubstr("hash"));
  EXPECT_THAT(altered("/format", 4), HasSubstr("use a newer one"));
}

TEST(Record, ReplaysToAnyStepAndBranchesFromIt) {
  auto match = broglia_active();
  const Seq active = match->seq(kItaly);
  play(*match, kItaly, {"move savoia 0202", "undo", "move savoia 0402", "resign"});
  const Json steps = match->timeline(kItaly);
  ASSERT_EQ(steps.size(), 6);
  EXPECT_EQ(steps[4]["score"]["italy"], 10);
  EXPECT_EQ(match->view_at(kItaly, steps[4]["seq"])["units"]["savoia"]["hex"], "0402");
  EXPECT_THROW(match->view_at(kItaly, active + 1), BadInput);
  const auto branch = match->branch(kItaly, active, key_from_seed(2));
  EXPECT_EQ(branch->view(kItaly), broglia_active()->view(kItaly));
  EXPECT_EQ(replay_record(built_in_games(), record_of(*branch))->view(kItaly), branch->view(kItaly));
}

// Worked out apart from this code, with Python's hmac module.
TEST(KeyedDice, FollowTheDocumentedFormula) {
  KeyedDice dice(key_from_seed(1));
  const Rolled rolled = dice.roll({8, 6});
  EXPECT_THAT(std::vector<int>(rolled.faces().begin(), rolled.faces().end()),
              testing::ElementsAre(3, 4, 4, 4, 5, 4, 5, 3));
}

}  // namespace
}  // namespace vedette
