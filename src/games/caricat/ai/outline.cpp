#include "games/caricat/ai/outline.hpp"

#include "games/caricat/ai/strategy.hpp"

namespace vedette::caricat {
namespace {

// Movement points are left over in each go, and friends get in the way.
constexpr float kFriction = 1.4F;
// Cavalry cannot fire, is blown by its own charge, and does not always activate.
constexpr float kCavalryStrength = 0.6F;
constexpr float kCavalryDelay = 1.3F;
constexpr float kAsGoodAsThere = 1.5F;  // turns

float turns_for(int cost, int allowance) {
  return cost >= Marches::kLongest ? ai::kNoWay
                                   : kFriction * static_cast<float>(cost) / static_cast<float>(std::max(allowance, 2));
}

// Those that fight, or are yet to come.
std::vector<UnitId> units_of(const Position& at, const battle::Command& command) {
  std::vector<UnitId> units;
  for (const int piece : command.units) {
    const auto unit = static_cast<UnitId>(piece - at.scenario.piece_of(0));
    if (is_fighting(at, unit) || expected_arrival(at, unit) <= at.state.last_turn) units.push_back(unit);
  }
  return units;
}

float turns_to(const Position& at, const Marches& marches, const std::vector<UnitId>& units, std::size_t objective) {
  const bool is_cavalry = at.spec(units[0]).cavalry;
  int least = Marches::kLongest;
  int total = 0;
  for (const UnitId unit : units) {
    const int cost = marches.cost(objective, at.state.units[unit].on_map() ? at.hex_of(unit) : at.spec(unit).hex);
    least = std::min(least, cost);
    total += cost;
  }
  if (least == 0) return 0;
  const int cost = least == Marches::kLongest ? least : (least + total / static_cast<int>(units.size())) / 2;
  if (is_cavalry) return std::min(kCavalryDelay * turns_for(cost, at.house().cavalry_allowance), ai::kNoWay);
  const int changes = std::max(static_cast<int>(at.state.leaders[at.spec(units[0]).leader].order) - 1, 0);
  const float turns = turns_for(cost, at.house().infantry_allowance);
  return std::min(turns + (turns > 1 ? static_cast<float>(changes) : 0), ai::kNoWay);
}

ai::CommandOutline command_outline(const Position& at, const Marches& marches, int number,
                                   const std::vector<UnitId>& units) {
  const battle::Command& command = at.scenario.terms.commands[number];
  const bool is_cavalry = at.spec(units[0]).cavalry;
  ai::CommandOutline outline{.command = number,
                             .side = command.side,
                             .units = static_cast<int>(units.size()),
                             .mounted = is_cavalry ? 1.0F : 0,
                             .arrives = ai::kNoWay};
  for (const UnitId unit : units) {
    const bool is_on_map = at.state.units[unit].on_map();
    outline.strength += fighting_power(at, unit) * (is_cavalry ? kCavalryStrength : 1);
    outline.worth += at.spec(unit).points;
    outline.arrives = std::min(
        outline.arrives, is_on_map ? 0 : static_cast<float>(std::max(expected_arrival(at, unit) - at.state.turn, 0)));
    outline.is_engaged = outline.is_engaged || (is_on_map && at.next_to_enemy(unit));
  }
  if (command.spent_at > 0) {
    const int wear = BattleSituation(at.scenario, at.state).wear(number).percent();
    outline.stamina = std::clamp(static_cast<float>(command.spent_at - wear) / 100, 0.02F, 1.0F);
  }
  for (std::size_t objective = 0; objective < at.state.holders.size(); ++objective) {
    const float turns = turns_to(at, marches, units, objective);
    // C7: infantry that turns its back on the enemy goes at half speed.
    const float delay = outline.is_engaged && !is_cavalry ? std::max(turns - 1, 0.0F) : 0;
    outline.turns_to.push_back(std::min(turns + delay, ai::kNoWay));
  }
  const auto nearest = std::ranges::min_element(outline.turns_to);
  if (nearest != outline.turns_to.end() && *nearest <= kAsGoodAsThere)
    outline.bound_for = static_cast<int>(nearest - outline.turns_to.begin());
  return outline;
}

bool is_planned(const battle::PlannedTask& planned, const battle::Task& task, int turn) {
  return planned.task.command == task.command && planned.task.kind == task.kind &&
         planned.task.objective == task.objective && turn >= planned.from &&
         (planned.until == 0 || turn <= planned.until);
}

std::vector<battle::Task> tasks_for(const ai::Situation<Game>& now, const Marches& marches) {
  const ai::Outline outline = outline_of(Position(now.scenario, now.state), marches);
  return ai::make_plan(now.scenario.terms, now.state.progress, outline, now.side, now.brief).tasks;
}

}  // namespace

ai::Outline outline_of(const Position& at, const Marches& marches) {
  ai::Outline outline{.score = Game::score(at.scenario, at.state),
                      .turn = at.state.turn,
                      .turns_left = at.state.last_turn - at.state.turn + 1,
                      .losses_a_turn = 0.12F};
  for (int number = 0; number < std::ssize(at.scenario.terms.commands); ++number) {
    const std::vector<UnitId> units = units_of(at, at.scenario.terms.commands[number]);
    if (!units.empty()) outline.commands.push_back(command_outline(at, marches, number, units));
  }
  for (std::size_t index = 0; index < at.state.holders.size(); ++index) {
    const Hex hex = at.scenario.objectives[index].hex;
    ai::ObjectiveOutline& objective = outline.objectives.emplace_back();
    objective.holder = BattleSituation(at.scenario, at.state).holder(static_cast<int>(index));
    objective.defence =
        0.9F + 0.12F * static_cast<float>(std::clamp(at.house().effects(at.map.terrain(hex)).melee, 0, 4));
    for (std::size_t other = 0; other < at.state.holders.size(); ++other)
      objective.turns_to.push_back(turns_for(marches.cost(other, hex), at.house().infantry_allowance));
  }
  return outline;
}

bool has_binding_tasks(const ai::Situation<Game>& now) {
  const battle::Terms& terms = now.scenario.terms;
  return !now.brief.given.empty() || std::ranges::any_of(terms.plan, [&](const battle::PlannedTask& planned) {
    return terms.commands[planned.task.command].side == now.side && is_planned(planned, planned.task, now.state.turn);
  });
}

Guidance guidance_for(const ai::Situation<Game>& now, const Marches& marches, float lean) {
  Guidance guidance(now.scenario);
  if (!now.brief.only_given && (lean > 0 || has_binding_tasks(now))) {
    for (const battle::Task& task : tasks_for(now, marches)) {
      const auto is_this = [&](const battle::PlannedTask& planned) {
        return is_planned(planned, task, now.state.turn);
      };
      // A march to an exit pays only at its end, which is further than the tactics look.
      const bool binds =
          std::ranges::any_of(now.scenario.terms.plan, is_this) || (lean > 0 && is_to_leave(now.scenario, task));
      binds ? guidance.bind(task) : guidance.advise(task, lean);
    }
  }
  for (const battle::Task& task : now.brief.given) guidance.bind(task);
  return guidance;
}

}  // namespace vedette::caricat

template <>
std::vector<vedette::battle::Task> vedette::ai::plan_of_battle(const Situation<caricat::Game>& situation) {
  caricat::Marches marches;
  marches.measure(situation.scenario);
  return caricat::tasks_for(situation, marches);
}
