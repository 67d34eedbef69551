// Actions as data, and the words of refusals.
#include "games/caricat/io/notation.hpp"

#include <gmock/gmock.h>

#include "games/caricat/game.hpp"
#include "games/message_keys.hpp"
#include "support/scenarios.hpp"

namespace vedette::caricat {
namespace {

TEST(Refusals, HaveTheClientsCodes) {
  EXPECT_THAT(refusal_codes(), testing::UnorderedElementsAreArray(
                                   test::message_keys("web/src/games/caricat/messages/en/caricat-refusal.json")));
}

// The texts that a command or an offer stands for.
void spell_out(const Json& parts, std::vector<std::string>& texts) {
  std::string text = parts.at("verb");
  for (const char* key : {"piece", "order", "target", "hex"}) {
    if (parts.contains(key)) text += " " + parts[key].get<std::string>();
  }
  if (!parts.contains("hexes")) return texts.push_back(text);
  for (const Json& hex : parts["hexes"]) texts.push_back(text + " " + hex.get<std::string>());
}

TEST(Notation, OffersAndCommandsSpellOutTheOfferedActions) {
  const auto scenario = test::scenario_from<Game>(built_in_scenario("montebello").text);
  FastDice dice(1);
  Rng rng(1);
  Actions offered;
  for (State state = Game::start(*scenario, dice, nullptr); state.step != Step::Over && state.turn < 4;) {
    Game::list_actions(*scenario, state, state.acting, offered);
    std::vector<std::string> written, from_commands, from_offers;
    for (const Action& action : offered) {
      written.push_back(Game::write(*scenario, action));
      spell_out(Game::commands(*scenario, action).at(0), from_commands);
    }
    for (const Json& offer : Game::offers(*scenario, offered)) spell_out(offer, from_offers);
    ASSERT_EQ(from_commands, written);
    ASSERT_EQ(from_offers, written);
    Game::apply(*scenario, state, state.acting, offered[rng.below(static_cast<int>(offered.size()))], dice, nullptr);
  }
}

}  // namespace
}  // namespace vedette::caricat
