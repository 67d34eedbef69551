// Making charges, and meeting them.
#include "games/aigles/ai/odds.hpp"
#include "games/aigles/ai/script.hpp"

namespace vedette::aigles {
namespace {

// However late the hour, it makes no charge that is expected to lose more than this.
constexpr double kHopeless = -1.0;
// The least that an enemy's charge must be worth to him before a battalion gives up its march or its fire for it.
constexpr double kAlarm = 0.3;
// In points, what a charge must be worth beyond its risks.
constexpr double kPriceOfHorse = 0.28;
constexpr double kPriceOfFoot = 0.1;
constexpr double kForHeldBack = 0.43;
constexpr double kForLeavingCover = 0.4;
// A unit that stands under fire loses more than the men who fall.
constexpr double kForFireTaken = 1.8;

bool is_on_objective(const SidePlan& plan, const Box& box, int at) {
  return at >= 0 && distance(box, plan.scenario.objectives[at].at) <= plan.scenario.objectives[at].radius;
}

bool is_on_any_objective(const SidePlan& plan, const Box& box) {
  return std::ranges::any_of(plan.scenario.objectives,
                             [&](const Objective& one) { return lie_within(box, one.at, one.radius); });
}

// What a charge must be worth to be better than anything else that the unit could do.
double price_of(const SidePlan& plan, const ChargeRun& run, Index target) {
  const Unit& unit = plan.unit(run.unit);
  const UnitNotes& notes = plan[run.unit];
  const Task& task = notes.task;
  double price = is_cavalry(unit.troops.arm) ? kPriceOfHorse : task.attacks ? kPriceOfFoot : 0;
  // To stay is to go on with the firefight, for better or worse.
  if (const Shot shot = best_shot(plan, run.unit); shot.target != kNobody)
    price += cost_of_men(plan, shot.target, shot.men);
  price -= kForFireTaken * cost_of_men(plan, run.unit, fire_risk(plan, run.unit, unit.box));
  if (task.kind >= battle::TaskKind::Screen) price += task.is_given ? 2 * kForHeldBack : kForHeldBack;
  if (!task.attacks && notes.cover != Cover::None) price += kForLeavingCover;
  if (task.occupies && !is_on_objective(plan, run.end, task.objective)) price += plan.periods_left() <= 2 ? 10 : 0.8;
  if (plan.lead > 0) return std::max(price + (plan.periods_left() == 1 ? 0.5 : 0), kHopeless);
  // Behind on points, it grows bolder as the clock runs down.
  const bool in_the_way = task.attacks && is_on_objective(plan, plan.unit(target).box, task.objective);
  return std::max(price - (in_the_way ? 3.0 : 1.0) / plan.periods_left(), kHopeless);
}

struct Assault {
  Index target = kNobody;
  SmallList<ChargeRun, kMostRuns> runs;
  double gain = 0;
};

bool is_in_the_way_of_a_charge(const SidePlan& plan, const ChargeRun& run) {
  return std::ranges::any_of(plan.own, [&](Index other) {
    return plan[other].marker.kind == MarkerKind::Charge && overlap(run.end.grown(-paces(10)), plan[other].end);
  });
}

// Whether a move that the target owes will keep it out of reach.
bool will_be_gone(const SidePlan& plan, const ChargeRun& run, Index target) {
  const Unit& enemy = plan.unit(target);
  if (!enemy.compelled() || enemy.compulsion.kind == MarkerKind::Pursue) return false;
  const Length spare =
      scaled(reach(plan.tables, plan.unit(run.unit).troops, MarkerKind::Charge), kPeriod - run.arrives, kPeriod);
  return reach(plan.tables, enemy.troops, enemy.compulsion.kind) > spare;
}

// By one unit, or by two of the same arm: A9 punishes infantry that goes in with cavalry.
Assault best_assault_on(const SidePlan& plan, Index target) {
  SmallList<ChargeRun, 8> runs;
  for (const Index index : plan.own) {
    if (runs.full() || !plan.is_undecided(index)) continue;
    if (const std::optional<ChargeRun> run = run_at(plan, index, target);
        run && !is_in_the_way_of_a_charge(plan, *run)) {
      runs.insert_by(*run, [](const ChargeRun& one) { return std::pair(one.arrives, one.unit); });
    }
  }
  std::array<double, 8> prices;
  const auto price = [&](const ChargeRun& run) -> double& {
    return prices[std::ranges::find(runs, run.unit, &ChargeRun::unit) - runs.begin()];
  };
  for (const ChargeRun& run : runs) price(run) = price_of(plan, run, target);
  Assault best{target};
  const auto weigh = [&](const SmallList<ChargeRun, kMostRuns>& chosen) {
    if (will_be_gone(plan, *chosen.begin(), target)) return;
    double gain = charge_value(plan, {chosen.begin(), chosen.end()}, target);
    for (const ChargeRun& run : chosen) gain += plan.style.aggression - price(run);
    if (gain > best.gain) best = {target, chosen, gain};
  };
  for (const ChargeRun* first = runs.begin(); first != runs.end(); ++first) {
    weigh({{*first}, 1});
    for (const ChargeRun* second = first + 1; second != runs.end(); ++second) {
      if (is_infantry(plan.unit(first->unit)) == is_infantry(plan.unit(second->unit)) &&
          !overlap(first->end.grown(-paces(3)), second->end)) {
        weigh({{*first, *second}, 2});
      }
    }
  }
  return best;
}

bool is_still_open(const SidePlan& plan, const Assault& assault) {
  return std::ranges::all_of(assault.runs, [&](const ChargeRun& run) {
    return plan.is_undecided(run.unit) && !is_in_the_way_of_a_charge(plan, run);
  });
}

// The worst that each enemy within reach could do to a battalion, for each thing that it might do now.
struct ChargeRisk {
  double reacting = 0;  // if it waits, and forms square between the halves where it can
  double in_square = 0;
  double in_column = 0;
  bool cavalry = false;
};

ChargeRisk charge_risk_to(const SidePlan& plan, Index index) {
  ChargeRisk risk;
  const bool square = plan.unit(index).troops.formation == Formation::Square;
  for (const Index enemy : plan.enemies) {
    const std::optional<ChargeRun> run = run_at(plan, enemy, index);
    if (!run) continue;
    const auto against = [&](const Defence& defence) { return charge_value(plan, {&*run, 1}, index, defence); };
    const double standing = against(standing_defence(plan, index, *run));
    const Defence late = forming_defence(plan, index, Formation::Square, kHalf, *run);
    const bool mounted = is_cavalry(plan.unit(enemy).troops.arm);
    risk.cavalry |= mounted;
    risk.reacting =
        std::max(risk.reacting, late.troops.caught || square ? standing : std::min(standing, against(late)));
    risk.in_square =
        std::max(risk.in_square, square ? standing : against(forming_defence(plan, index, Formation::Square, 0, *run)));
    if (square) {
      risk.in_column = std::max(risk.in_column, against(forming_defence(plan, index, Formation::Column, 0, *run)));
    }
  }
  return risk;
}

bool has_cavalry_near(const SidePlan& plan, Index index) {
  const Box& box = plan.unit(index).box;
  return std::ranges::any_of(plan.enemies, [&](Index enemy) {
    const Unit& other = plan.unit(enemy);
    return is_cavalry(other.troops.arm) &&
           is_within(other.box.centre - box.centre,
                     reach(plan.tables, other.troops, MarkerKind::Charge) + box.radius() + other.box.radius());
  });
}

// A7.1: an evading unit runs through whatever is behind it.
bool can_get_away(const SidePlan& plan, Index index, const ChargeRun& run) {
  const Unit& unit = plan.unit(index);
  const Unit& charger = plan.unit(run.unit);
  const Length flight = reach(plan.tables, unit.troops, MarkerKind::Evade) / 2;
  const Length chase = reach(plan.tables, charger.troops, MarkerKind::Charge) / 2;
  if (distance(unit.box, charger.box) + flight < chase + paces(10)) return false;
  const Vec way = along(direction_of(unit.box.centre - charger.box.nearest_point(unit.box.centre)), flight);
  const auto is_behind = [&](Index other) {
    return other != index && sweep(unit.box, way, plan.unit(other).box) < kOne;
  };
  return plan.terrain.overhang(unit.box.moved(way)) == 0 && plan.terrain.sweep_to_water(unit.box, way, false) == kOne &&
         std::ranges::none_of(plan.own, is_behind) && std::ranges::none_of(plan.enemies, is_behind);
}

}  // namespace

void declare_charges(SidePlan& plan, const ai::Interrupt& interrupt) {
  SmallList<Assault, 16> assaults;
  for (const Index target : plan.enemies) {
    if (interrupt.due()) return;
    if (const Assault assault = best_assault_on(plan, target); assault.gain > 0 && !assaults.full())
      assaults.add(assault);
  }
  while (!assaults.empty()) {
    Assault& best = *std::ranges::max_element(assaults, {}, &Assault::gain);
    if (is_still_open(plan, best)) {
      for (const ChargeRun& run : best.runs) {
        plan.give(run.unit, {.kind = MarkerKind::Charge, .target = best.target});
        plan[run.unit].end = plan[run.unit].station = run.end;
        ++plan[best.target].callers;
      }
      best.gain = 0;
    } else {
      best = best_assault_on(plan, best.target);
    }
    assaults.remove_if([](const Assault& assault) { return assault.gain <= 0; });
  }
}

bool guard_against_cavalry(SidePlan& plan, Index index) {
  if (!has_cavalry_near(plan, index)) return false;
  const bool square = plan.unit(index).troops.formation == Formation::Square;
  // With nowhere to go, it stays in square for as long as horsemen are its nearest enemy.
  if (square && !plan[index].task.attacks && is_cavalry(plan.unit(plan[index].nearest).troops.arm) &&
      is_unbroken_square(plan.unit(index).troops)) {
    return plan.give(index, {.kind = MarkerKind::Hold});
  }
  const ChargeRisk risk = charge_risk_to(plan, index);
  if (!risk.cavalry) return false;
  // An attacker who is short of time takes more risks.
  const bool hurried = plan[index].task.attacks && plan.lead <= 0 && plan.periods_left() <= 3;
  const double alarm = hurried ? 4 * kAlarm : kAlarm;
  if (square) {
    return plan.style.caution * (risk.in_column - risk.in_square) > alarm / 2 &&
           plan.give(index, {.kind = MarkerKind::Hold});
  }
  if (plan.style.caution * risk.reacting <= alarm) return false;
  if (risk.in_square < risk.reacting - alarm / 2 && plan.form(index, Formation::Square)) return true;
  // It is too late for that, so it must at least not be caught changing.
  return plan.give(index, {.kind = MarkerKind::Hold});
}

void choose_reaction(SidePlan& plan, Index index) {
  const Unit& unit = plan.unit(index);
  const Index charger = charger_of(plan.state, index);
  plan.give(index, {.kind = MarkerKind::Continue});
  if (charger == kNobody) return;
  const ChargeRun run = rest_of_run(plan, charger, index);
  const auto against = [&](const Defence& defence) { return clash_value(plan, {&run, 1}, index, defence); };
  double least = 0;
  const auto consider = [&](const Marker& marker, double loss) {
    if (loss < least && plan.give(index, marker)) least = loss;
  };
  if (unit.marker.kind == MarkerKind::Charge) {
    // Its own charge keeps its impetus only by going on.
    if (unit.marker.target == charger || is_infantry(unit) == is_infantry(plan.unit(charger))) return;
  } else {
    plan.give(index, {.kind = MarkerKind::Hold});
  }
  least = run.arrives > kPeriod + kTick ? 0 : against(standing_defence(plan, index, run));
  if (run.face == Face::Front && run.arrives <= kPeriod + kTick) {
    // Cavalry never waits for a charge at the halt.
    const double eagerness = is_cavalry(unit.troops.arm) ? 0.2 : plan[index].cover != Cover::None ? -0.5 : 0;
    consider({.kind = MarkerKind::CounterCharge, .target = charger},
             against({.troops = unit.troops, .counter_charges = true}) - eagerness);
  }
  if (is_infantry(unit) && is_cavalry(plan.unit(charger).troops.arm) &&
      room_to_form(plan.scenario, plan.state, index, Formation::Square)) {
    consider({.kind = MarkerKind::Form, .formation = Formation::Square},
             against(forming_defence(plan, index, Formation::Square, kHalf, run)));
  }
  // Evading costs it its order and its ground, and leaves its back to the enemy.
  const bool holds_ground = plan.periods_left() <= 2 && is_on_any_objective(plan, unit.box);
  if (!holds_ground && can_get_away(plan, index, run))
    consider({.kind = MarkerKind::Evade}, is_artillery(unit.troops.arm) ? 0.5 : 1.8);
}

}  // namespace vedette::aigles
