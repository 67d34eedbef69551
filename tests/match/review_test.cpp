#include <gmock/gmock.h>

#include "core/json.hpp"
#include "games/caricat/ford.hpp"
#include "games/list.hpp"
#include "match/keyed_dice.hpp"

namespace vedette {
namespace {

TEST(Review, NamesTheMoveThatWouldHaveWonAndIgnoresWhatWasWithdrawn) {
  const auto match = start_match(built_in_games(), {"ford", test::edited(test::kFord, "turns = 2", "turns = 1")},
                                 Json::object(), key_from_seed(1));
  match->act(1, "done", std::nullopt);
  match->act(0, "order broglia attack", std::nullopt);
  match->act(0, kAskTakeBack, std::nullopt);
  match->act(1, kAcceptTakeBack, std::nullopt);
  for (const char* action : {"done", "activate broglia", "move savoia 0402", "undo", "move savoia 0202", "done"}) {
    match->act(0, action, std::nullopt);
  }
  match->act(1, "done", std::nullopt);

  const Json review = match->game().reviewer(*match, 0)({});
  EXPECT_EQ(review["chances"].size(), match->timeline(0).size());
  EXPECT_EQ(review["chances"].back(), 0);
  ASSERT_FALSE(review["lapses"].empty());
  const Json& worst = review["lapses"][0];
  EXPECT_EQ(worst["seq"], 5);
  EXPECT_GT(worst["cost"], 0.5);
  EXPECT_EQ(worst["played"], Json::array({"activate broglia", "move savoia 0202", "done"}));
  EXPECT_THAT(worst["better"].get<std::vector<std::string>>(), testing::Contains("move savoia 0402"));
  EXPECT_EQ(worst["reason"]["code"], "open-to-us");
  EXPECT_EQ(worst["reason"]["objective"], "0402");
  EXPECT_EQ(match->game().reviewer(*match, 1)({})["chances"].back(), 1);
}

}  // namespace
}  // namespace vedette
