#include "games/aigles/ai/outline.hpp"

#include "games/aigles/ai/deployment.hpp"
#include "games/aigles/ai/side_plan.hpp"

namespace vedette::aigles {
namespace {

// These were fitted so that the model foretells the results of battles between lieutenants.
constexpr float kLossesAPeriod = 0.15F;
constexpr float kForEachCover = 0.11F;
constexpr float kForBridge = 0.74F;
// Below 1, since a defender is spread over a front and the attacker chooses where to strike.
constexpr float kForAnyDefence = 0.6F;
constexpr float kPowerOfHorse = 0.72F;
constexpr float kPowerOfGuns = 1.8F;
// Losses cost more than their points, since they also weaken whatever the army does next.
constexpr float kWorthLost = 2.5F;
constexpr float kForMorale = 0.19F;
// A brigade is slower than its ground would let it be.
constexpr float kFriction = 1.8F;
// The share of that time that its leading unit saves.
constexpr float kVansHaste = 0.3F;
constexpr Length kEngaged = paces(230);
// Guns take part from this far off.
constexpr Length kGunsReach = paces(400);
// An order's place stands for an objective this near it.
constexpr Length kMeant = paces(320);

float ratio(int part, int whole) { return static_cast<float>(part) / static_cast<float>(std::max(whole, 1)); }

struct Expected {
  float wait = 0;  // periods
  float chance = 1;
};

// A19.1: a die is rolled in each period until the event happens, or is too late.
Expected arrival_of(const Scenario& scenario, const State& state, int unit) {
  Expected expected{static_cast<float>(std::max(scenario.units[unit].arrives - state.turn, 1))};
  if (!battle::waits_for_event(scenario.terms, state.progress, unit)) return expected;
  const int event = scenario.terms.pieces[unit].waits_for;
  const battle::Condition& when = scenario.terms.events[event].when;
  const int first = std::max(when.turn, state.turn + 1);
  const float each = when.die > 0 ? ratio(7 - when.die, 6) : 1;
  const int tries = (when.until > 0 ? when.until : scenario.turns) - first + 1;
  const bool hangs_on_more = when.taken != battle::kNone || when.spent != battle::kNone;
  expected.wait = std::max(expected.wait, static_cast<float>(first - state.turn) + 1 / std::max(each, 0.1F) - 1);
  expected.chance = std::clamp(each * static_cast<float>(tries), 0.0F, 1.0F) * (hangs_on_more ? 0.3F : 1);
  return state.progress.happened_in[event] == battle::kForgotten ? Expected{0, 0} : expected;
}

class OutlineWriter {
 public:
  OutlineWriter(const Scenario& scenario, const State& state, Side side, const GroundMap& ground)
      : scenario_(scenario), state_(state), side_(side), ground_(ground) {}

  ai::Outline write() {
    outline_ = {.score = battle_score(scenario_, state_),
                .turn = state_.turn,
                .turns_left = scenario_.turns - state_.turn + 1,
                .losses_a_turn = kLossesAPeriod};
    for (int at = 0; at < std::ssize(scenario_.objectives); ++at) add_objective(at);
    for (int at = 0; at < std::ssize(scenario_.terms.commands); ++at) add_command(at);
    for (const Side side : kSides) {
      const ArmyScore army = army_score(scenario_, state_, side);
      outline_.breaks_after[side] = ratio(army.breaks_at - army.men_gone, army.men - army.men_gone);
    }
    return std::move(outline_);
  }

 private:
  float periods_for(int objective, Length way, Length stride) const {
    return way >= kFarAway ? ai::kNoWay
                           : kFriction * ratio(std::max(way - scenario_.objectives[objective].radius, 0), stride);
  }

  void add_objective(int index) {
    const Vec at = scenario_.objectives[index].at;
    const Terrain& terrain = scenario_.terrain;
    const bool is_bridge = terrain.is_in_water({.centre = at, .half_width = paces(30), .half_depth = paces(30)});
    ai::ObjectiveOutline& objective = outline_.objectives.emplace_back();
    objective.holder = state_.holders[index];
    objective.defence =
        kForAnyDefence + kForEachCover * static_cast<float>(terrain.cover_at(at)) + (is_bridge ? kForBridge : 0);
    for (int to = 0; to < std::ssize(scenario_.objectives); ++to)
      objective.turns_to.push_back(periods_for(to, ground_.way_to(to, at), marching_stride(scenario_.tables, {})));
    add_garrison(index);
  }

  // The script keeps a unit on each objective that the side holds, so that one is a garrison, unless it is all that its
  // command has.
  void add_garrison(int index) {
    const Objective& objective = scenario_.objectives[index];
    Index best = kNobody;
    Length least = kFarAway;
    for (Index at = 0; at < state_.unit_count(); ++at) {
      const Unit& unit = state_.units[at];
      if (state_.holders[index] != unit.side || !unit.present() || !is_infantry(unit) || unit.compelled() ||
          unit.draws_off || garrisons_[at])
        continue;
      if (!lie_within(unit.box, objective.at, objective.radius) || !is_within(unit.box.centre - objective.at, least))
        continue;
      least = between(unit.box.centre, objective.at);
      best = at;
    }
    if (best == kNobody || state_.phase == Phase::Deploy) return;
    const auto remains = [&](int other) {
      return other != best && state_.units[other].present() && !garrisons_[other];
    };
    if (std::ranges::none_of(scenario_.terms.commands[scenario_.units[best].command].units, remains)) return;
    garrisons_[best] = true;
    outline_.objectives[index].garrison[state_.units[best].side] =
        fighting_power(scenario_.tables, state_.units[best].troops);
  }

  bool is_engaged(const Unit& unit) const {
    return std::ranges::any_of(state_.units, [&](const Unit& other) {
      return other.side != unit.side && other.present() && is_within(other.box.centre - unit.box.centre, kEngaged) &&
             !other.routing();
    });
  }

  // The enemy's orders are secret, but a column shows where it is going, and a line where it means to stay.
  int seems_bound_for(const Unit& unit) const {
    const bool marches = unit.troops.formation == Formation::Column || unit.troops.formation == Formation::MarchColumn;
    int best = battle::kNone;
    Length least = marches ? kFarAway : kMeant;
    for (int at = 0; at < std::ssize(scenario_.objectives); ++at) {
      const Vec way = scenario_.objectives[at].at - unit.box.centre;
      const Length length = length_of(way);
      const Length cost = length + (marches ? 6 * (length - component(way, unit.box.forward)) : 0);
      if (cost >= least) continue;
      least = cost;
      best = at;
    }
    return best;
  }

  int bound_for(const Unit& unit) const {
    if (unit.side != side_) return seems_bound_for(unit);
    const Order& order = unit.message.officer != kNobody ? unit.message.order : unit.order;
    // Its order tells best, if that is as new as its last march.
    if (order.kind == OrderKind::Attack && order.has_place && unit.message.officer != kNobody)
      return objective_at(order.place);
    const int marched_to = has_destination(unit.last.kind) && !is_within(unit.last.to - unit.box.centre, kMeant)
                               ? objective_at(unit.last.to)
                               : battle::kNone;
    return marched_to == battle::kNone && order.has_place ? objective_at(order.place) : marched_to;
  }

  int objective_at(Vec place) const {
    int best = battle::kNone;
    Length least = kMeant;
    for (int at = 0; at < std::ssize(scenario_.objectives); ++at) {
      if (!is_within(scenario_.objectives[at].at - place, least)) continue;
      least = between(scenario_.objectives[at].at, place);
      best = at;
    }
    return best;
  }

  // A19.3: before its own deployment, a unit is as near to an objective as its zone lets it be.
  Length way_of(int index, int objective) {
    const std::vector<int>& zones = scenario_.terms.pieces[index].zones;
    if (state_.phase != Phase::Deploy || zones.empty() || state_.sealed[side_] || state_.units[index].side != side_)
      return ground_.way_to(objective, state_.units[index].box.centre);
    const auto [known, is_new] = zone_ways_.try_emplace({zones.front(), objective});
    if (is_new)
      known->second = ground_.way_to(objective, nearest_in_zone(scenario_, ground_, zones.front(), objective));
    return known->second;
  }

  void add_unit(ai::CommandOutline& command, int index, float power, float wait) {
    const Unit& unit = state_.units[index];
    command.strength += power;
    command.mounted += is_cavalry(unit.troops.arm) ? power : 0;
    command.guns += is_artillery(unit.troops.arm) ? power : 0;
    command.worth += kWorthLost * static_cast<float>(scenario_.units[index].points);
    command.arrives = command.units == 0 ? wait : std::min(command.arrives, wait);
    command.is_engaged = command.is_engaged || (unit.present() && is_engaged(unit));
    ++command.units;
    const Length stride = marching_stride(scenario_.tables, unit.troops);
    const bool must_change = unit.troops.formation == Formation::Line || unit.troops.formation == Formation::Unlimbered;
    const Length reach = is_artillery(unit.troops.arm) ? kGunsReach : 0;
    for (int to = 0; to < std::ssize(scenario_.objectives); ++to) {
      const Length way = way_of(index, to);
      const float march = periods_for(to, way < kFarAway ? way - reach : way, stride);
      const float turns = wait + march + (must_change && state_.phase != Phase::Deploy ? std::min(march / 3, 1.0F) : 0);
      command.turns_to[to] += power * turns;
      if (reach == 0 && !unit.routing())
        command.van_turns_to[to] = std::min(command.van_turns_to[to], turns - kVansHaste * march);
    }
  }

  void add_command(int index) {
    const battle::Command& terms = scenario_.terms.commands[index];
    if (battle::draws_off(state_.progress, index)) return;
    ai::CommandOutline command{.command = index,
                               .side = terms.side,
                               .turns_to = std::vector<float>(scenario_.objectives.size()),
                               .van_turns_to = std::vector<float>(scenario_.objectives.size(), ai::kNoWay)};
    std::array<int, kMaxObjectives> votes{};
    for (const int at : terms.units) {
      const Unit& unit = state_.units[at];
      const Expected comes = unit.present() ? Expected{} : arrival_of(scenario_, state_, at);
      if (unit.presence > Presence::Present || comes.chance <= 0 || garrisons_[at]) continue;
      const float power = fighting_power(scenario_.tables, unit.troops) * comes.chance * (unit.routing() ? 0.2F : 1);
      add_unit(command, at, power, comes.wait);
      if (const int bound = bound_for(unit); bound != battle::kNone) ++votes[bound];
    }
    if (command.units == 0) return;
    for (std::size_t to = 0; to < command.turns_to.size(); ++to) {
      command.turns_to[to] = std::max(command.turns_to[to] / command.strength - command.arrives, 0.0F);
      command.van_turns_to[to] = std::clamp(command.van_turns_to[to] - command.arrives, 0.0F, command.turns_to[to]);
    }
    command.mounted /= command.strength;
    command.guns /= command.strength;
    const auto most = std::ranges::max_element(votes);
    // Troops that are yet to be deployed for an attack are committed to nothing.
    const bool is_free = state_.phase == Phase::Deploy && terms.side == side_ &&
                         state_.units[terms.units.front()].order.kind == OrderKind::Attack;
    if (*most > 0 && !is_free) command.bound_for = static_cast<int>(most - votes.begin());
    const int wear = TableSituation(scenario_, state_).wear(index).percent();
    if (terms.spent_at > 0) command.stamina = ratio(terms.spent_at - wear, 100 - wear);
    outline_.commands.push_back(std::move(command));
  }

  const Scenario& scenario_;
  const State& state_;
  Side side_;
  const GroundMap& ground_;
  ai::Outline outline_;
  UnitSet garrisons_;
  std::map<std::pair<int, int>, Length> zone_ways_;  // by zone and objective
};

}  // namespace

ai::Outline outline_of(const Scenario& scenario, const State& state, Side side, const GroundMap& ground) {
  return OutlineWriter(in_force(scenario, state), state, side, ground).write();
}

float fighting_power(const Tables& tables, Troops troops) {
  constexpr int kVolley = 40;  // men, from a regular battalion
  constexpr float kBlow = 7;   // its factor in melee, with a die
  troops = formed_as(troops, is_artillery(troops.arm) ? Formation::Unlimbered : Formation::Line);
  const float fire =
      ratio(men_lost(fire_strike(tables, {.firer = troops, .range = is_artillery(troops.arm) ? 200 : 50}), 4), kVolley);
  const float melee = ratio(figures_of(tables, troops.men), 16) *
                      static_cast<float>(std::max(tables.melee.factor[troops.arm] + 4, 1)) / kBlow;
  const int morale = sum_of(morale_modifiers(tables, {.troops = troops})) - tables.morale.status[Status::Regular];
  const float power = is_artillery(troops.arm) ? kPowerOfGuns * fire
                      : is_cavalry(troops.arm) ? kPowerOfHorse * melee
                                               : (fire + melee) / 2;
  return std::max(power * std::max(1 + kForMorale * static_cast<float>(morale), 0.3F), 0.02F);
}

Length marching_stride(const Tables& tables, const Troops& troops) {
  return std::max(
      paces(tables.movement.speed[troops.arm][is_artillery(troops.arm) ? Formation::Limbered : Formation::Column]), 1);
}

}  // namespace vedette::aigles
