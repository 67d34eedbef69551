#include "games/caricat/ai/plans.hpp"

namespace vedette::caricat {
namespace {

// A change must promise this much, or pieces would wander for nothing.
constexpr float kWorthChanging = 0.0001F;
// The chance that a leader falls is not among the network's inputs.
constexpr float kLeaderInContact = 0.0003F;

// Keeps those that the breadth allows, and any that are `wanted`, the policy's favourite first.
template <class Score, class Wanted>
void narrow(Choices& choices, const Breadth& breadth, Score score, Wanted wanted) {
  std::vector<std::pair<float, std::size_t>> ranked;
  ranked.reserve(choices.size());
  for (std::size_t index = 0; index < choices.size(); ++index) ranked.emplace_back(-score(choices[index]), index);
  std::ranges::sort(ranked);
  Choices kept;
  int others = breadth.others;
  for (int place = 0; place < std::ssize(ranked); ++place) {
    const Choice& choice = choices[ranked[place].second];
    const bool is_drawn =
        place >= breadth.best && others > 0 && breadth.rng->below(static_cast<int>(ranked.size()) - place) < others;
    others -= is_drawn ? 1 : 0;
    if (place < breadth.best || place == 0 || is_drawn || wanted(choice)) kept.push_back(choice);
  }
  choices = std::move(kept);
}

// `real` is played forward move by move. `end` shows where everything is to end up.
class Improver {
 public:
  Improver(Play& real, Play& end, Tactics& tactics, const Breadth& breadth, Plan& better)
      : real_(real), end_(end), tactics_(tactics), breadth_(breadth), better_(better), side_(real.state.acting) {}

  void settle_unit(UnitId unit, const Plan& plan) {
    if (real_.state.step != Step::Move || tactics_.evaluator.budget.interrupt.due()) return;
    if (end_.hex_of(unit) == kNoHex) return keep_departure(unit, plan);
    const Choice planned{unit, end_.hex_of(unit), plan.charge};
    const auto is_planned = [&](const Choice& one) { return one.hex == planned.hex && one.attack == planned.attack; };
    list_move_choices(real_, unit, choices_);
    std::erase_if(choices_, [&](const Choice& one) { return one.hex != planned.hex && !end_.is_free(one.hex); });
    const bool is_free_to_choose = breadth_.best > 0 && (breadth_.only == kNobody || breadth_.only == unit);
    if (!is_free_to_choose && std::ranges::any_of(choices_, is_planned))
      std::erase_if(choices_, std::not_fn(is_planned));
    const auto is_barred = [&](const Choice& one) { return std::ranges::count(breadth_.barred, one.hex) > 0; };
    if (breadth_.only == unit && !std::ranges::all_of(choices_, is_barred)) std::erase_if(choices_, is_barred);
    if (choices_.empty()) return;
    const auto score = [&](const Choice& one) {
      return tactics_.score(real_, one) + tactics_.favour(real_, one) / kScoreUnit;
    };
    tactics_.evaluator.budget.left -= 1 + std::ssize(choices_) / 3;
    if (choices_.size() > 1) narrow(choices_, breadth_, score, is_planned);
    risk_ = 0;
    const Choice best = choices_.size() > 1 || choices_[0].risk > 0 ? best_choice(is_planned) : choices_[0];
    if (end_.hex_of(unit) != best.hex) known_ = -1;
    show(unit, best.hex);
    better_.favour += tactics_.favour(real_, best) - tactics_.favour(real_, {unit, real_.hex_of(unit)});
    better_.charge = best.attack;
    better_.risk += risk_;
    if (best.hex != real_.hex_of(unit))
      take(real_, {.verb = Verb::MoveUnit, .piece = unit, .hex = best.hex}, &better_.moves);
    if (!best.attack.is_attack()) tactics_.leave_if_wise(real_, unit, &better_.moves);
  }

  // He is tried with each of his units that is in contact, and where the script would have him.
  void settle_leader(LeaderId leader) {
    if (real_.state.step != Step::Move || real_.state.leaders[leader].moved || !real_.in_play(leader)) return;
    const Mover mover = leader_mover(real_, leader);
    const Hex scripted = tactics_.leader_move(real_);
    std::vector<Hex> hexes{scripted == kNoHex ? mover.from : scripted};
    const bool is_free = tactics_.guidance == nullptr || !tactics_.guidance->leader_hex(real_);
    for (const UnitId unit : real_.active_units()) {
      const Hex hex = real_.hex_of(unit);
      const bool leads = real_.state.leaders[leader].bonus > 0 && hex != kNoHex && has_attack_to_come(real_, unit);
      if (is_free && leads && hex != hexes[0] && breadth_.only == kNobody && std::ssize(hexes) < breadth_.best &&
          can_reach(real_, mover, hex))
        hexes.push_back(hex);
    }
    Hex& hex = end_.state.leaders[leader].hex;
    const auto worth = [&](Hex one) {
      hex = one;
      return hexes.size() == 1 ? 0 : judge() - (one == hexes[0] ? 0 : kLeaderInContact);
    };
    std::pair<float, Hex> best{-1, kNoHex};
    for (const Hex one : hexes) best = std::max(best, {worth(one), one});
    hex = best.second;
    known_ = -1;
    if (hex != mover.from) take(real_, {.verb = Verb::MoveLeader, .piece = leader, .hex = hex}, &better_.moves);
  }

 private:
  void keep_departure(UnitId unit, const Plan& plan) {
    for (const Action& action : plan.moves) {
      const bool is_own = !action.names_leader() && action.piece == unit;
      if (is_own && real_.state.step == Step::Move && !objection_to(real_, action)) take(real_, action, &better_.moves);
    }
  }

  float judge() { return tactics_.evaluator.worth(end_, side_, Moment::Attacking); }

  void show(UnitId unit, Hex hex) {
    end_.place(unit, hex);
    end_.state.holders = real_.state.holders;
    claim_objectives(end_);
  }

  // The worth of the choice if the unit gets there unhit, and what the risk of a hit takes from that.
  std::pair<float, float> worth_of(const Choice& choice, bool is_known) {
    show(choice.unit, choice.hex);
    if (choice.attack.is_attack())
      return {tactics_.evaluator.worth_after_attack(end_.scenario, end_.state, choice.attack), 0};
    const float unhit = is_known ? known_ : judge();
    if (choice.risk == 0 || end_.hits(choice.unit) >= kRouted) return {unhit, 0};
    UnitState& unit = end_.state.units[choice.unit];
    const UnitState before = unit;
    ++unit.hits;
    unit.suffered = std::min(unit.suffered + 1, kEliminated);
    const float hit = judge();
    unit = before;
    return {unhit, choice.risk * std::max(unhit - hit, 0.0F)};
  }

  template <class IsPlanned>
  Choice best_choice(IsPlanned is_planned) {
    worths_.clear();
    struct Best {
      float total = std::numeric_limits<float>::lowest();
      float unhit = 0;
      Choice choice;
    } best;
    float slope = 0;
    for (const Choice& choice : choices_) {
      const auto [unhit, risk] = worth_of(choice, known_ >= 0 && is_planned(choice));
      worths_.push_back(unhit - risk);
      if (slope == 0) slope = slope_at(unhit);
      const float total =
          unhit - risk + slope * tactics_.favour(real_, choice) + (is_planned(choice) ? kWorthChanging : 0);
      if (total <= best.total) continue;
      best = {total, unhit, choice};
      risk_ = risk;
    }
    if (breadth_.watch && choices_.size() > 1) breadth_.watch(real_, choices_, worths_);
    show(best.choice.unit, best.choice.hex);
    known_ = best.unhit;
    return best.choice;
  }

  Play& real_;
  Play& end_;
  Tactics& tactics_;
  const Breadth& breadth_;
  Plan& better_;
  Side side_;
  Choices choices_;
  std::vector<float> worths_;
  float known_ = -1;  // the worth of `end`, unless it is negative
  float risk_ = 0;    // of the last choice
};

}  // namespace

Rolled LowDice::roll(const Roll& roll) {
  Rolled rolled;
  for (int die = 0; die < roll.count; ++die) rolled.add(1);
  return rolled;
}

Plan Planner::policy_plan(const Scenario& scenario, const State& state, const Variety& variety) {
  Plan plan{{}, state};
  LowDice dice;
  Play play(scenario, plan.after, dice, nullptr, &real_board_);
  plan.charge = tactics_.move(play, &plan.moves, variety);
  if (plan.charge.is_attack() && objection_to(play, plan.charge)) plan.charge = {};
  return plan;
}

Plan Planner::improved(const Scenario& scenario, const State& state, const Plan& plan, const Breadth& breadth) {
  Plan better{{}, state};
  State ending = plan.after;
  LowDice dice;
  Play real(scenario, better.after, dice, nullptr, &real_board_);
  Play end(scenario, ending, dice, nullptr, &end_board_);
  if (ending.step != Step::Move) {
    better = plan;
    better.worth = tactics_.evaluator.worth(end, state.acting, Moment::Between);
    return better;
  }
  Improver improver(real, end, tactics_, breadth, better);
  const auto [in_command, stragglers] = Tactics::marching_order(real);
  for (const UnitId unit : in_command) improver.settle_unit(unit, plan);
  if (state.active_leader != kNobody) improver.settle_leader(state.active_leader);
  for (const UnitId unit : stragglers) improver.settle_unit(unit, plan);
  if (tactics_.evaluator.budget.interrupt.due()) return plan;
  tactics_.make_owed_moves(real, &better.moves);
  if (better.charge.is_attack() && objection_to(real, better.charge)) better.charge = {};
  const float worth = better.charge.is_attack()
                          ? tactics_.evaluator.worth_after_attack(scenario, better.after, better.charge)
                          : tactics_.evaluator.worth(real, state.acting, Moment::Attacking);
  better.favour *= slope_at(worth);
  better.worth = worth - better.risk + better.favour;
  return better;
}

Action Planner::best_attack(const Scenario& scenario, const State& state, const Breadth& breadth) {
  const Position at(scenario, state, &real_board_);
  Choices choices;
  list_attack_choices(at, choices);
  const auto is_done = [](const Choice& choice) { return choice.unit == kNobody; };
  narrow(choices, breadth, [&](const Choice& choice) { return tactics_.score(at, choice); }, is_done);
  Evaluator& evaluator = tactics_.evaluator;
  std::vector<float> worths;
  for (const Choice& choice : choices) {
    if (choices.size() == 1 || evaluator.budget.interrupt.due()) return choices[0].attack;
    worths.push_back(is_done(choice) ? evaluator.worth(at, state.acting, Moment::Between)
                                     : evaluator.worth_after_attack(scenario, state, choice.attack));
  }
  if (breadth.watch) breadth.watch(at, choices, worths);
  worths[0] += kWorthChanging;
  return choices[std::ranges::max_element(worths) - worths.begin()].attack;
}

}  // namespace vedette::caricat
