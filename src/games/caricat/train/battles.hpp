// The Caricat battles of training. Strength is measured on seeds from a million on, so keep below that.
#pragma once

#include <map>

#include "core/json.hpp"
#include "games/caricat/game.hpp"
#include "games/caricat/generate/scenarios.hpp"
#include "match/load.hpp"

namespace vedette::train {

inline const caricat::Scenario& caricat_battle(int seed) {
  static std::map<int, std::shared_ptr<const caricat::Scenario>> battles;
  std::shared_ptr<const caricat::Scenario>& battle = battles[seed];
  if (!battle) battle = require_scenario<caricat::Game>({"generated", caricat::generate_battle(seed)}, Json::object());
  return *battle;
}

}  // namespace vedette::train
