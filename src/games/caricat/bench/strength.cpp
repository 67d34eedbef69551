// How well the Caricat players play. Run it with no arguments for its modes.
#include "lab/strength.hpp"

#include <set>

#include "games/caricat/ai/outline.hpp"
#include "games/caricat/generate/scenarios.hpp"
#include "games/list.hpp"

namespace vedette::caricat {
namespace {

class Observer {
 public:
  explicit Observer(const Scenario& scenario)
      : scenario_(scenario), chief_(ai::chief_objective(scenario.terms, scenario.turns)) {}

  // An objective is fought for if the first side takes it, or if a unit in it or beside it is attacked.
  void note(const Event& event, const State& state) {
    if (const auto* begun = std::get_if<event::AttackBegins>(&event)) {
      in_action_.insert({begun->attack.attacker, begun->attack.defender});
      if (chief_ != battle::kNone && scenario_.map->range(begun->attack.hex, scenario_.objectives[chief_].hex) <= 1)
        conduct_.chief_fought_for = 1;
    }
    if (const auto* taken = std::get_if<event::ObjectiveTaken>(&event))
      conduct_.chief_fought_for |= taken->objective == chief_ && taken->side == 0 ? 1 : 0;
    if (!std::holds_alternative<event::Turn>(event)) return;
    for (const UnitId unit : scenario_.sides[0].units) {
      if (state.units[unit].on_map()) came_on_.insert(unit);
    }
  }

  lab::Conduct at_end(const State& end) {
    for (const UnitId unit : scenario_.sides[0].units) {
      conduct_.units += came_on_.contains(unit) || in_action_.contains(unit) ? 1 : 0;
      conduct_.in_action += in_action_.contains(unit) ? 1 : 0;
    }
    for (const Side side : kSides) {
      conduct_.figures[fmt::format("percent of units eliminated, side {}", side + 1)] =
          100.0 * end.units_lost[side] / static_cast<double>(scenario_.sides[side].units.size());
    }
    return conduct_;
  }

 private:
  const Scenario& scenario_;
  int chief_;
  std::set<UnitId> came_on_;
  std::set<UnitId> in_action_;
  lab::Conduct conduct_;
};

}  // namespace
}  // namespace vedette::caricat

int main(int count, char** arguments) {
  using namespace vedette;
  using namespace caricat;
  const auto outline = [](const ai::Situation<caricat::Game>& now) {
    Marches marches;
    marches.measure(now.scenario);
    return outline_of(Position(now.scenario, now.state), marches);
  };
  return lab::StrengthBench<caricat::Game, Observer>(built_in_games(), outline, generate_battle).main(count, arguments);
}
