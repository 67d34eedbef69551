// Actions as data, and the words of refusals.
#include "games/aigles/io/notation.hpp"

#include "games/aigles/battle.hpp"
#include "games/aigles/umpire/refusals.hpp"
#include "games/message_keys.hpp"

namespace vedette::aigles {
namespace {

TEST(Refusals, HaveTheClientsCodes) {
  const std::string folder = "web/src/games/aigles/messages/en/";
  EXPECT_THAT(refusal_codes(), testing::UnorderedElementsAreArray(test::message_keys(folder + "aigles-refusal.json")));
  EXPECT_THAT(umpire::refusal_codes(),
              testing::UnorderedElementsAreArray(test::message_keys(folder + "umpire-refusal.json")));
}

TEST(Notation, APreviewGivesThePartsOfItsAction) {
  const Battle battle(unit("b", "infantry 12 line", 1000, 1400, 0) +
                      "[[officer]]\nid = 'bo'\nside = 'blue'\nat = [900, 1500]\ncommand = 2\n");
  EXPECT_EQ(battle.ask({{"cmd", "preview"}})["commands"], Json::array());
  const Json reply =
      battle.ask({{"cmd", "preview"}, {"action", "form b square; ride bo 10 20; order bo b retire; done"}});
  EXPECT_EQ(reply["commands"], Json::parse(R"([
    {"text": "form b square", "verb": "mark", "who": "b", "marker": {"kind": "form", "formation": "square"}},
    {"text": "ride bo 10 20", "verb": "ride", "officer": "bo", "to": [10, 20]},
    {"text": "order bo b retire", "verb": "order", "who": "b", "officer": "bo",
     "order": {"kind": "retire", "place": null, "friend": null}},
    {"text": "done", "verb": "done"}])"));
}

}  // namespace
}  // namespace vedette::aigles
