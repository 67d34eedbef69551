// Duel gives the workshop nothing.
#include <gmock/gmock.h>

#include "third_game/duel.hpp"
#include "workshop/document.hpp"
#include "workshop/import.hpp"
#include "workshop/inspect.hpp"
#include "workshop/vary.hpp"

namespace vedette::duel {
namespace {

Json duel_document() { return workshop::read_document(three_games(), "# A duel\n" + scenario_of(3)); }

TEST(ThirdGame, IsReadWrittenAndCheckedAsADocument) {
  Json document = duel_document();
  const std::string text = workshop::write_toml(three_games(), document);
  EXPECT_THAT(text, testing::StartsWith("# A duel\nformat = 1\nrules = \"duel\"\n"));
  EXPECT_EQ(workshop::read_document(three_games(), text), document);
  EXPECT_EQ(workshop::inspect(three_games(), {"", text})["players"], Json({"random", "lieutenant"}));

  document["turns"] = 51;
  const Json problems = workshop::problems_of(three_games(), {"", workshop::write_toml(three_games(), document)});
  EXPECT_EQ(problems.at(0)["path"], Json({"turns"}));
  EXPECT_FALSE(workshop::defaults(three_games()).contains("duel"));
}

TEST(ThirdGame, IsToldThatItHasNoSheetOrMap) {
  const auto no_sheet = testing::ThrowsMessage<BadInput>(
      testing::StrEq(R"(only a scenario with rules = "caricat" or "aigles" has an order of battle)"));
  EXPECT_THAT([] { workshop::export_units(three_games(), duel_document()); }, no_sheet);
  EXPECT_THAT([] { workshop::import_units(three_games(), duel_document(), "id,side\na,b\n"); }, no_sheet);
  EXPECT_THAT([] { workshop::import_map(three_games(), duel_document(), "{}", {}); },
              testing::ThrowsMessage<BadInput>(testing::HasSubstr("has a map of hexes")));
}

TEST(ThirdGame, HasVariants) {
  const auto variants = workshop::variants_of(three_games(), {"duel.toml", scenario_of(3)}, {"turns=4,5"});
  ASSERT_EQ(variants.size(), 2);
  EXPECT_EQ(variants[1].battle().turns, 5);
}

}  // namespace
}  // namespace vedette::duel
