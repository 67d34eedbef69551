// An umpire's game with two small armies typed in.
#pragma once

#include <gmock/gmock.h>

#include "core/json.hpp"
#include "games/list.hpp"
#include "match/built_in_scenarios.hpp"

namespace vedette {

// The house numbers that the tests' sums rest on.
inline ScenarioFile scenario_with_club_tables() {
  ScenarioFile file = built_in_scenario("umpire");
  file.text += R"(
[tables]
change.infantry.line.column = 0.75
fire = { musket = [[75, 6], [150, 2]], dense_target = 2, divisor = 4, column_ranks = 2 }
command.needed = 5
[tables.melee]
factor = { infantry = 3, light-cavalry = 5 }
effective_charge = 6
divisor = 4
square_percent = 25
rounds = 3
[tables.morale]
status.regular = 4
lost_melee = -4
beaten_by_cavalry = -2
cohesion = { disorganised = 0, unformed = -1 }
steady = 6
halt = 4
retreat = 2
)";
  return file;
}

class UmpireTest : public testing::Test {
 protected:
  // u1 and u2 are blue; u3, u4 and u5 are white.
  UmpireTest() {
    enter("enlist side=blue name=Line figures=12");
    enter("enlist side=blue name=Hussars arm=light-cavalry figures=6");
    enter("enlist side=white name=Fusiliers figures=12");
    enter("enlist side=white name=Landwehr status=militia formation=column figures=18");
    enter("enlist side=white name=Battery arm=foot-artillery figures=8");
  }

  Json enter(std::string_view entry) {
    const Seq before = match->seq(0);
    match->act(0, entry, std::nullopt);
    return match->events(0, before).at(0);
  }
  std::string refusal(std::string_view entry) {
    const std::string hash = match->state_hash();
    try {
      enter(entry);
    } catch (const BadInput& problem) {
      EXPECT_EQ(match->state_hash(), hash);
      return problem.what();
    }
    return "accepted";
  }
  void go_to(std::string_view phase) {
    do {
      enter("next");
    } while (view()["phase"] != phase);
  }
  Json view() const { return match->view(0); }
  Json unit(std::string_view id) const {
    const Json units = view()["units"];
    return *std::ranges::find_if(units, [&](const Json& one) { return one["id"] == id; });
  }
  // Such as "u1 charging", or "u3 transmit".
  std::vector<std::string> due() const {
    std::vector<std::string> lines;
    const Json tests = view()["due"];
    for (const Json& test : tests) {
      std::string& line = lines.emplace_back(test["unit"]);
      for (const Json& cause : test.value("causes", Json::array({test["test"]})))
        line += " " + cause.get<std::string>();
    }
    return lines;
  }

  std::unique_ptr<Match> match = start_match(built_in_games(), scenario_with_club_tables(), Json::object(), Digest{});
};

}  // namespace vedette
