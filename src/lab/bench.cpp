#include "lab/bench.hpp"

#include "core/json.hpp"
#include "games/aigles/game.hpp"
#include "games/caricat/game.hpp"
#include "lab/speed.hpp"
#include "match/built_in_scenarios.hpp"
#include "match/load.hpp"

namespace vedette::lab {
namespace {

constexpr const char* kCaricatBattle = "pastrengo";
constexpr const char* kAiglesBattle = "rivalta";

template <Game G>
Speed measure(const char* battle) {
  const auto scenario = require_scenario<G>(built_in_scenario(battle), Json::object());
  return {std::string(G::kName), battle, random_decisions_a_second<G>(*scenario, 0.7),
          games_a_second<G>(*scenario, "lieutenant", 0.7), copies_a_second<G>(*scenario, 0.1)};
}

template <Game G>
std::string signature(const char* battle) {
  const auto scenario = require_scenario<G>(built_in_scenario(battle), Json::object());
  return signature_of<G>(*scenario, "random", 4) + signature_of<G>(*scenario, "lieutenant", 4);
}

}  // namespace

std::vector<Speed> measure_speeds() {
  return {measure<caricat::Game>(kCaricatBattle), measure<aigles::Game>(kAiglesBattle)};
}

std::string play_signature() {
  return to_hex(sha256(signature<caricat::Game>(kCaricatBattle) + signature<aigles::Game>(kAiglesBattle)))
      .substr(0, 16);
}

}  // namespace vedette::lab
