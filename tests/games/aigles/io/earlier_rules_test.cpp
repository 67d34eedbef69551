// A game that began before a rule was corrected keeps the old rule, and a new game made from it does not.
#include <gtest/gtest.h>

#include "core/json.hpp"
#include "core/text.hpp"
#include "games/list.hpp"
#include "match/built_in_scenarios.hpp"

namespace vedette {
namespace {

TEST(EarlierRules, ARematchKeepsTheNumbersAndCorrectsTheRules) {
  for (const char* name : {"battle", "umpire"}) {
    const std::string path = "tests/samples/format-1/earlier-rules/" + std::string(name) + ".record";
    const Json record = parse_object(read_file(path, 1U << 20U));
    const std::unique_ptr<Match> old = replay_record(built_in_games(), record);
    EXPECT_EQ(old->header()["tables"], record["tables"]);
    EXPECT_EQ(old->describe()["tables"]["corrections"]["winners_stay"], false);

    const std::unique_ptr<Match> rematch = old->restarted(Digest{});
    const Json today =
        start_match(built_in_games(), built_in_scenario("drill"), Json::object(), Digest{})->header()["tables"];
    Json expected = record["tables"];
    expected["corrections"] = today["corrections"];
    expected["melee"]["moving"] = today["melee"]["moving"];
    EXPECT_EQ(rematch->header()["tables"], expected);
    EXPECT_EQ(rematch->describe()["tables"]["corrections"]["winners_stay"], true);
  }
}

}  // namespace
}  // namespace vedette
