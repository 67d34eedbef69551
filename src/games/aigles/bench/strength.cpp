// How well the Aigles players play. Run it with no arguments for its modes.
#include "lab/strength.hpp"

#include "games/aigles/ai/outline.hpp"
#include "games/aigles/game.hpp"
#include "games/aigles/generate/scenarios.hpp"
#include "games/aigles/rules/rules.hpp"
#include "games/list.hpp"

namespace vedette::aigles {
namespace {

// An objective is fought for if the attacker takes it, or if units fire or fight this near it.
constexpr Length kAtObjective = paces(250);

class Observer {
 public:
  explicit Observer(const Scenario& scenario)
      : scenario_(scenario), chief_(ai::chief_objective(scenario.terms, scenario.turns)) {}

  void note(const Event& event, const State& state) {
    if (const auto* fired = std::get_if<event::Fired>(&event.what)) note_hit(fired->hit, fired->range <= 150, state);
    if (const auto* struck = std::get_if<event::Struck>(&event.what)) note_hit(struck->hit, true, state);
    if (const auto* contact = std::get_if<event::Contacted>(&event.what))
      in_action_.set(contact->unit).set(contact->target);
    if (const auto* taken = std::get_if<event::Captured>(&event.what);
        taken != nullptr && std::string_view(event.rule) == "A15")
      conduct_.chief_fought_for |= taken->objective == chief_ && taken->side == 0 ? 1 : 0;
    if (const auto* blocked = std::get_if<event::Blocked>(&event.what))
      conduct_.figures["its moves stopped by friends"] +=
          blocked->obstacle == Obstacle::Friend && state.units[blocked->unit].side == 0 ? 1 : 0;
    if (const auto* sent = std::get_if<event::Transmitted>(&event.what);
        sent != nullptr && scenario_.officers[sent->officer].side == 0) {
      ++conduct_.figures["its order tests"];
      conduct_.figures["its order tests that could not succeed"] +=
          order_arrives(scenario_.tables, sent->modifiers, 6) ? 0 : 1;
    }
  }

  lab::Conduct at_end(const State& end) {
    for (Index index = 0; index < end.unit_count(); ++index) {
      if (end.units[index].side != 0 || end.units[index].presence == Presence::Awaited) continue;
      ++conduct_.units;
      conduct_.in_action += in_action_[index] ? 1 : 0;
    }
    for (const Side side : kSides)
      conduct_.figures[fmt::format("men lost by side {}", side + 1)] = TableSituation(scenario_, end).losses(side).part;
    return conduct_;
  }

 private:
  // A unit is in action if it fires, is fired at or is in melee.
  void note_hit(const event::Hit& hit, bool is_close, const State& state) {
    in_action_.set(hit.unit).set(hit.target);
    if (chief_ == battle::kNone || !is_close) return;
    const Unit& attacker = state.units[state.units[hit.unit].side == 0 ? hit.unit : hit.target];
    conduct_.chief_fought_for |= lie_within(attacker.box, scenario_.objectives[chief_].at, kAtObjective) ? 1 : 0;
  }

  const Scenario& scenario_;
  int chief_;
  UnitSet in_action_;
  lab::Conduct conduct_;
};

}  // namespace
}  // namespace vedette::aigles

int main(int count, char** arguments) {
  using namespace vedette;
  const auto outline = [](const ai::Situation<aigles::Game>& now) {
    return aigles::outline_of(now.scenario, now.state, now.side, *aigles::GroundMap::of(now.scenario));
  };
  return lab::StrengthBench<aigles::Game, aigles::Observer>(built_in_games(), outline, aigles::generate_obstacle_course)
      .main(count, arguments);
}
