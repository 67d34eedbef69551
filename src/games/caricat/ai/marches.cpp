#include "games/caricat/ai/marches.hpp"

#include <queue>

namespace vedette::caricat {

void Marches::measure(const Scenario& scenario) {
  if (map_ == scenario.map && std::ranges::equal(goals_, scenario.objectives, {}, {}, &Objective::hex)) return;
  map_ = scenario.map;
  goals_.clear();
  window_ = (kNear + 1) * map_->directions().back();
  closing_.assign(map_->cells(), {});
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

void Marches::measure_closing(Hex from) const {
  constexpr int kDearest = 12;
  std::vector<std::uint8_t>& closing = closing_[from];
  closing.assign(2 * window_ + 1, kLongest);
  std::vector<std::uint8_t> spent = closing;
  std::vector<Hex> open{from};
  spent[window_] = 0;
  for (std::size_t next = 0; next < open.size(); ++next) {
    const Hex hex = open[next];
    const std::uint8_t here = spent[hex - from + window_];
    for (int way = 0; way < 6; ++way) {
      const Hex onward = hex + map_->directions()[way];
      const int place = onward - from + window_;
      const int cost = here + map_->step_costs()[hex][way];
      closing[place] = std::min(closing[place], here);
      if (cost > kDearest || cost >= spent[place] || map_->range(from, onward) > kNear) continue;
      spent[place] = cost;
      open.push_back(onward);
    }
  }
}

}  // namespace vedette::caricat
