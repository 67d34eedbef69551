#include <gmock/gmock.h>

#include "core/error.hpp"
#include "core/json.hpp"
#include "games/caricat/ford.hpp"
#include "games/list.hpp"
#include "match/built_in_scenarios.hpp"
#include "match/keyed_dice.hpp"

namespace vedette {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

using test::kAustria;
using test::kItaly;
constexpr std::array kViewers{Viewer(0), Viewer(1), Viewer()};

void play(Match& match, Side side, std::string_view action) { match.act(side, action, std::nullopt); }

void take_back(Match& match, Side side) {
  play(match, side, kAskTakeBack);
  play(match, enemy_of(side), kAcceptTakeBack);
}

std::unique_ptr<Match> ford_after_a_roll(const DiceKey& key = key_from_seed(1)) {
  auto match = start_match(built_in_games(), {"ford", test::kFord}, Json::object(), key);
  play(*match, kAustria, "done");
  play(*match, kItaly, "order broglia attack");
  return match;
}

Json all_seen_by(const Match& match, Viewer viewer) {
  return {match.seq(viewer), match.view(viewer), match.events(viewer, -1), match.timeline(viewer)};
}

TEST(TakeBack, NeedsTheOpponentsConsent) {
  auto match = ford_after_a_roll();
  const std::string hash = match->state_hash();
  const Seq seq = match->seq(kItaly);
  EXPECT_THROW(play(*match, kAustria, kAcceptTakeBack), Refused);
  play(*match, kItaly, kAskTakeBack);
  EXPECT_EQ(match->view(kAustria)["take_back"], (Json{{"side", "italy"}, {"since", seq - 1}}));
  EXPECT_THROW(play(*match, kItaly, kAcceptTakeBack), Refused);
  play(*match, kAustria, kDeclineTakeBack);
  EXPECT_EQ(match->state_hash(), hash);
  EXPECT_TRUE(match->is_current(kItaly, seq));
  EXPECT_THROW(play(*match, kItaly, kAskTakeBack), Refused);

  play(*match, kAustria, kAskTakeBack);
  play(*match, kItaly, "done");
  EXPECT_TRUE(match->view(kItaly)["take_back"].is_null());
  EXPECT_THROW(play(*match, kItaly, kAcceptTakeBack), Refused);
  play(*match, kItaly, "resign");
  EXPECT_THROW(play(*match, kItaly, kAskTakeBack), Refused);
}

// The dice of epoch 1 were worked out with Python's hmac module.
TEST(TakeBack, BeginsAnEpochOfFreshDice) {
  auto match = ford_after_a_roll();
  take_back(*match, kItaly);
  play(*match, kItaly, "order broglia attack");
  Json record = record_of(*match);
  EXPECT_EQ(record["entries"][1]["dice"], (Json{3, 4}));
  EXPECT_EQ(record["entries"][4]["dice"], (Json{1, 1}));
  EXPECT_EQ(all_seen_by(*replay_record(built_in_games(), record), kItaly), all_seen_by(*match, kItaly));
  record["entries"].erase(2);
  EXPECT_THAT([&] { replay_record(built_in_games(), record); },
              ThrowsMessage<BadInput>(HasSubstr("not asking for a take-back")));
}

TEST(TakeBack, PassesOverAnActionThatWasTheOnlyOneOffered) {
  auto match = ford_after_a_roll();
  ASSERT_EQ(match->view(kItaly)["actions"], Json::array({"done"}));
  play(*match, kItaly, "done");
  take_back(*match, kItaly);
  EXPECT_EQ(match->timeline(kItaly).size(), 2);
  EXPECT_THAT(match->view(kItaly)["actions"].dump(), HasSubstr("order broglia attack"));
}

TEST(TakeBack, LiftsBothSealsAndKeepsEachSidesMarkersToItself) {
  const auto after = [](std::size_t marker, Side asker) {
    auto match = start_match(built_in_games(), built_in_scenario("rivalta"), Json::object(), key_from_seed(1));
    play(*match, 0, match->view(0)["actions"][1].get<std::string>());
    const Json own = match->view(0)["own"];
    play(*match, 0, "done");
    if (marker > 0) play(*match, 1, match->view(1)["actions"][marker].get<std::string>());
    const Json theirs = match->view(1)["own"];
    play(*match, 1, "done");
    take_back(*match, asker);
    EXPECT_EQ(match->to_act(), (ToAct{true, true}));
    EXPECT_EQ(match->view(0)["own"], own);
    EXPECT_EQ(match->view(1)["own"], theirs);
    return Json{all_seen_by(*match, 0), all_seen_by(*match, std::nullopt)};
  };
  for (const Side asker : kSides) EXPECT_EQ(after(0, asker), after(2, asker));
}

TEST(TakeBack, SaysNothingOfTheHiddenOrdersThatItWithdraws) {
  const auto seen_after = [](bool orders) {
    auto match = start_match(built_in_games(), {"ford", test::kFord}, {{"hidden_orders", true}}, key_from_seed(1));
    play(*match, kAustria, "done");
    play(*match, kAustria, kAskTakeBack);
    if (orders) play(*match, kItaly, "order broglia attack");
    const Json asking = all_seen_by(*match, kAustria);
    play(*match, kItaly, kAcceptTakeBack);
    return Json{asking, all_seen_by(*match, kAustria), all_seen_by(*match, std::nullopt)};
  };
  EXPECT_EQ(seen_after(true), seen_after(false));
}

// What a client shows, which is told only of each change.
struct Follower {
  Seq seq = -1;
  Json events = Json::array();

  void follow(const Match& match, Viewer viewer) {
    EXPECT_GE(match.seq(viewer), seq);
    for (const Json& event : match.events(viewer, seq)) {
      const auto is_undone = [&](const Json& old) { return old["seq"] == event.value("undone", Json()); };
      events.erase(std::remove_if(events.begin(), events.end(), is_undone), events.end());
      events.push_back(event);
    }
    seq = match.seq(viewer);
  }
};

void play_at_random(Match& match, Rng& rng) {
  Side side = rng.below(2);
  if (rng.one_in(15) && match.view(side)["can_take_back"]) return play(match, side, kAskTakeBack);
  if (match.asking_take_back() && rng.one_in(2)) {
    return play(match, enemy_of(*match.asking_take_back()), rng.one_in(4) ? kDeclineTakeBack : kAcceptTakeBack);
  }
  if (!match.to_act()[side]) side = enemy_of(side);
  const Json view = match.view(side);
  const std::vector<std::string> actions = view["actions"];
  if (view["can_undo"] && rng.one_in(8)) return play(match, side, "undo");
  play(match, side,
       std::ranges::count(actions, "done") > 0 && rng.one_in(3) ? "done" : actions[rng.below(actions.size())]);
}

TEST(TakeBack, LeavesAGameThatReplaysAndThatClientsCanFollow) {
  for (const auto& [name, options] :
       {std::pair("pastrengo", Json{{"hidden_orders", true}}), {"maida", Json::object()}}) {
    Rng rng(1);
    const auto match = start_match(built_in_games(), built_in_scenario(name), options, key_from_seed(1));
    std::array<Follower, 3> followers;
    for (int count = 0; count < 250 && !match->over(); ++count) {
      play_at_random(*match, rng);
      for (const Viewer viewer : kViewers) followers[viewer.value_or(2)].follow(*match, viewer);
    }
    const Json record = record_of(*match);
    EXPECT_THAT(record.dump(), HasSubstr(std::string(kAcceptTakeBack)));
    const auto again = replay_record(built_in_games(), record);
    for (const Viewer viewer : kViewers) {
      EXPECT_EQ(all_seen_by(*again, viewer), all_seen_by(*match, viewer));
      EXPECT_EQ(followers[viewer.value_or(2)].events, match->events(viewer, -1));
      const Seq last_step = match->timeline(viewer).back()["seq"];
      EXPECT_EQ(match->view_at(viewer, last_step)["units"], match->view(viewer)["units"]);
    }
  }
}

TEST(Record, IsRefusedOnceItsSeedOrAContributionIsAltered) {
  const Json record = record_of(*ford_after_a_roll(DiceSeed{sha256("seed"), {sha256("mine"), std::nullopt}}));
  EXPECT_EQ(record_of(*replay_record(built_in_games(), record)), record);
  const std::string other = to_hex(sha256("other"));
  for (const auto& [pointer, value, cause] : std::initializer_list<std::tuple<const char*, Json, const char*>>{
           {"/seed", other, "commitment"},
           {"/seed", nullptr, "\"seed\" is missing"},
           {"/commitment", other, "commitment"},
           {"/key", other, "mix"},
           {"/contributions/0", nullptr, "mix"},
           {"/contributions/1", std::string(64, '0'), "mix"},
           {"/contributions/1", 7, "hexadecimal"},
           {"/contributions/2", other, "must be two"},
           {"/entries/1/sides", {10, 10}, "sides"}}) {
    Json altered = record;
    altered[Json::json_pointer(pointer)] = value;
    EXPECT_THAT([&] { replay_record(built_in_games(), altered); }, ThrowsMessage<BadInput>(HasSubstr(cause)))
        << pointer;
  }
}

}  // namespace
}  // namespace vedette
