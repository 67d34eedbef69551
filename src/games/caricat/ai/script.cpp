#include "games/caricat/ai/script.hpp"

namespace vedette::caricat {
namespace {

// The foremost go first, so that they leave room for the rest.
class MarchingOrder {
 public:
  MarchingOrder(const Position& at, const Manoeuvre& manoeuvre) {
    for (const UnitId unit : at.active_units()) {
      if (at.state.units[unit].on_map() && !at.state.units[unit].moved) {
        const int rank = at.hits(unit) >= kShaken ? 0 : 1 + std::min(manoeuvre.precedence(unit), 1000);
        keys_[count_++] = rank * kMaxUnits + unit;
      }
    }
    std::sort(keys_.begin(), keys_.begin() + count_);
  }
  int size() const { return count_; }
  UnitId operator[](int place) const { return keys_[place] % kMaxUnits; }

 private:
  std::array<int, kMaxUnits> keys_;
  int count_ = 0;
};

}  // namespace

void Script::manoeuvre(Play& play, Actions* taken, Hex goal) const {
  Manoeuvre manoeuvre(play, style_, goal);
  const MarchingOrder units(play, manoeuvre);
  const auto leave_if_wise = [&](UnitId unit) {
    if (should_leave(play, unit)) take(play, {.verb = Verb::Leave, .piece = unit}, taken);
  };
  const auto move = [&](UnitId unit) {
    leave_if_wise(unit);
    const Hex hex = manoeuvre.best_move(unit);
    if (hex != kNoHex) take(play, {.verb = Verb::MoveUnit, .piece = unit, .hex = hex}, taken);
    leave_if_wise(unit);
  };
  const auto is_straggler = [&](UnitId unit) { return !play.spec(unit).cavalry && !play.state.units[unit].in_command; };
  for (int place = 0; place < units.size(); ++place) {
    if (!is_straggler(units[place])) move(units[place]);
  }
  // Stragglers close on the leader (C7.3), so he goes before them.
  if (const LeaderId leader = play.state.active_leader; leader != kNobody) {
    const Hex hex = best_leader_move(play);
    if (hex != kNoHex) take(play, {.verb = Verb::MoveLeader, .piece = leader, .hex = hex}, taken);
  }
  for (int place = 0; place < units.size(); ++place) {
    if (is_straggler(units[place])) move(units[place]);
  }
  // A move may have opened the way for a unit that was blocked, which then owes one.
  make_owed_moves(play, taken);
}

void Script::make_owed_moves(Play& play, Actions* taken) const {
  while (const std::optional<Action> move = owed_move(play)) take(play, *move, taken);
}

std::optional<Action> Script::owed_move(Play& play) const {
  if (std::ranges::none_of(play.active_units(), [&](UnitId unit) { return owes_move(play, unit); })) return {};
  Manoeuvre manoeuvre(play, style_);
  const MarchingOrder units(play, manoeuvre);
  for (int place = 0; place < units.size(); ++place) {
    const UnitId unit = units[place];
    if (owes_move(play, unit)) return Action{.verb = Verb::MoveUnit, .piece = unit, .hex = manoeuvre.best_move(unit)};
  }
  return std::nullopt;
}

Action Script::choose_order(Play& play) const {
  for (const LeaderId leader : play.scenario.sides[play.state.acting].leaders) {
    if (play.state.leaders[leader].tried_order || !play.in_play(leader)) continue;
    const Order held = play.state.leaders[leader].order;
    const Order wanted = wanted_order(play, style_, leader);
    if (wanted != held) return {Verb::Order, kOrders[static_cast<int>(held) + (wanted > held ? 1 : -1)], leader};
  }
  return {Verb::Done};
}

// The brigade most engaged goes first. Cavalry waits for the fight to open gaps, unless it is itself in trouble.
Action Script::choose_activation(const Position& at) {
  const auto urgency = [&](const Action& action) {
    if (action.verb == Verb::Done) return -2;
    if (action.verb == Verb::ActivateCavalry) return at.next_to_enemy(action.piece) ? 1 : -1;
    return static_cast<int>(std::ranges::count_if(at.scenario.leaders[action.piece].units,
                                                  [&](UnitId unit) { return at.next_to_enemy(unit); }));
  };
  offered_.clear();
  list_activations(at, offered_);
  return *std::ranges::max_element(offered_, {}, urgency);
}

Action Script::choose_attack(Play& play) {
  const Estimator estimate(play, style_);
  Action best{Verb::Done};
  float best_worth = std::numeric_limits<float>::lowest();
  for (const UnitId unit : play.active_units()) {
    offered_.clear();
    list_attacks(play, unit, offered_);
    for (const Action& action : offered_) {
      const float worth =
          action.verb == Verb::Charge ? charge_worth(play, estimate, action) : estimate.attack(attack_of(play, action));
      // Fire comes before the melee that it prepares.
      const float ranked = action.verb == Verb::Fire ? 2 * worth : worth;
      const bool rival = best.piece == unit && best.verb != action.verb;
      if (worth <= 0 && !owes_melee(play, unit)) continue;
      if (rival ? worth > (best.verb == Verb::Fire ? best_worth / 2 : best_worth) : ranked > best_worth) {
        best = action;
        best_worth = ranked;
      }
    }
  }
  return best;
}

Action Script::choose_withdrawal(const Position& at) {
  const Estimator estimate(at, style_);
  const auto worth = [&](const Action& action) {
    if (action.verb == Verb::Hold) return estimate.objective_worth_at(at.state.pending.hex) - 2;
    return estimate.objective_worth_at(action.hex) -
           0.5F * static_cast<float>(at.units_around(action.hex, enemy_of(at.state.acting)));
  };
  offered_.clear();
  list_actions(at, offered_);
  return *std::ranges::max_element(offered_, {}, worth);
}

Action Script::choose_following(const Position& at) const {
  const Estimator estimate(at, style_);
  const Attack& attack = at.state.pending;
  const auto worth = [&](Hex hex) {
    const float enemies = at.units_around(hex, enemy_of(at.state.acting));
    return estimate.objective_worth_at(hex) +
           style_.cover * static_cast<float>(at.house().effects(at.map.terrain(hex)).melee) -
           style_.crowding * enemies * static_cast<float>(at.hits(attack.attacker));
  };
  return {worth(attack.hex) + 2 * style_.drive > worth(at.hex_of(attack.attacker)) ? Verb::Follow : Verb::Stay};
}

Action Script::decide(Play& play) {
  switch (play.state.step) {
    case Step::Deploy: return {Verb::Done};
    case Step::Orders: return choose_order(play);
    case Step::Choose: return choose_activation(play);
    case Step::Withdraw: return choose_withdrawal(play);
    case Step::Follow: return choose_following(play);
    default: return choose_attack(play);
  }
}

}  // namespace vedette::caricat
