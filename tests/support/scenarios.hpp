// Scenarios for tests, from their text.
#pragma once

#include "core/json.hpp"
#include "match/built_in_scenarios.hpp"
#include "match/load.hpp"

namespace vedette::test {

// Throws BadInput with the scenario's problems.
template <Game G>
std::shared_ptr<const typename G::Scenario> scenario_from(const std::string& text,
                                                          const Json& options = Json::object()) {
  return require_scenario<G>({"test.toml", text}, options);
}

// `./run test --full` asks for the long version.
inline int quick_or_full(int quick, int full) { return std::getenv("VEDETTE_FULL") != nullptr ? full : quick; }

}  // namespace vedette::test
