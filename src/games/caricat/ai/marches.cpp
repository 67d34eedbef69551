#include "games/caricat/ai/marches.hpp"

#include <queue>

namespace vedette::caricat {

void Marches::measure(const Scenario& scenario) {
  if (map_ == scenario.map && std::ranges::equal(goals_, scenario.objectives, {}, {}, &Objective::hex)) return;
  map_ = scenario.map;
  goals_.clear();
  ground_.assign(map_->cells(), {});
  for (const Objective& objective : scenario.objectives) {
    ground_[objective.hex].objective = static_cast<std::int16_t>(goals_.size());
    goals_.push_back(objective.hex);
  }
  for (int hex = 0; hex < map_->cells(); ++hex) {
    if (!map_->passable(hex)) continue;
    const auto is_lower = [&](Hex next) { return map_->passable(next) && map_->height(next) < map_->height(hex); };
    ground_[hex].lower_neighbours = std::ranges::count_if(map_->around(hex), is_lower);
    ground_[hex].is_on_road = std::ranges::min(map_->step_costs()[hex]) <= scenario.house.road_cost;
  }
  costs_.assign(map_->cells() * goals_.size(), kLongest);
  for (std::size_t objective = 0; objective < goals_.size(); ++objective) measure_to(objective);
}

void Marches::measure_to(std::size_t objective) {
  std::priority_queue<std::pair<int, Hex>, std::vector<std::pair<int, Hex>>, std::greater<>> open;
  const auto reach = [&](Hex hex, int spent) {
    if (spent >= cost(objective, hex)) return;
    costs_[hex * goals_.size() + objective] = spent;
    open.emplace(spent, hex);
  };
  reach(goals_[objective], 0);
  while (!open.empty()) {
    const auto [spent, hex] = open.top();
    open.pop();
    if (spent > cost(objective, hex)) continue;
    for (const Hex from : map_->around(hex)) {
      if (map_->passable(from)) reach(from, spent + map_->step_cost(from, hex));
    }
  }
}

}  // namespace vedette::caricat
