// Making charges, and meeting them.
#include "games/aigles/ai/odds.hpp"
#include "games/aigles/ai/script.hpp"

namespace vedette::ai::aigles {
namespace {

// However late the hour, it makes no charge that is expected to lose more than this.
constexpr double kHopeless = -1.0;
// The least that an enemy's charge must be worth to him before a battalion gives up its march or its fire for it.
constexpr double kAlarm = 0.3;

bool is_on_objective(const Field& field, const Box& box, int at) {
  return at >= 0 && distance(box, field.scenario.objectives[at].at) <= field.scenario.objectives[at].radius;
}

// What a charge must be worth to be better than anything else that the unit could do.
double price_of(const Field& field, const Run& run, Index target) {
  const Unit& unit = field.unit(run.unit);
  const Reading& reading = field[run.unit];
  const Task& task = reading.task;
  double price = (is_cavalry(unit.troops.arm) ? 0.2 : task.attacks ? 0.1 : 0);
  // To stay is to go on with the firefight, for better or worse.
  if (const Shot shot = best_shot(field, run.unit); shot.target != kNobody)
    price += cost_of_men(field, shot.target, shot.men);
  price -= 1.7 * cost_of_men(field, run.unit, fire_risk(field, run.unit, unit.box));
  if (!task.attacks && reading.cover != Cover::None) price += 0.5;
  if (task.occupies && !is_on_objective(field, run.end, task.objective)) price += field.periods_left() <= 2 ? 10 : 0.8;
  if (field.lead > 0) return std::max(price + (field.periods_left() == 1 ? 0.5 : 0), kHopeless);
  // Behind on points, it grows bolder as the clock runs down.
  const bool in_the_way = task.attacks && is_on_objective(field, field.unit(target).box, task.objective);
  return std::max(price - (in_the_way ? 3.0 : 1.0) / field.periods_left(), kHopeless);
}

struct Assault {
  Index target = kNobody;
  Few<Run, kMostRuns> runs;
  double gain = 0;
};

bool is_in_the_way_of_a_charge(const Field& field, const Run& run) {
  return std::ranges::any_of(field.own, [&](Index other) {
    return field[other].marker.kind == MarkerKind::Charge && overlap(run.end.grown(-paces(10)), field[other].end);
  });
}

// Whether a move that the target owes will keep it out of reach.
bool will_be_gone(const Field& field, const Run& run, Index target) {
  const Unit& enemy = field.unit(target);
  if (enemy.compulsion.kind == MarkerKind::None || enemy.compulsion.kind == MarkerKind::Pursue) return false;
  const Length spare =
      scaled(reach(field.tables, field.unit(run.unit).troops, MarkerKind::Charge), kPeriod - run.arrives, kPeriod);
  return reach(field.tables, enemy.troops, enemy.compulsion.kind) > spare;
}

// By one unit, or by two of the same arm: A9 punishes infantry that goes in with cavalry.
Assault best_assault_on(const Field& field, Index target) {
  Few<Run, 8> runs;
  for (const Index index : field.own) {
    if (runs.full() || !field.is_undecided(index)) continue;
    if (const std::optional<Run> run = run_at(field, index, target); run && !is_in_the_way_of_a_charge(field, *run)) {
      runs.add(*run);
    }
  }
  std::ranges::sort(runs, {}, [](const Run& run) { return std::pair(run.arrives, run.unit); });
  std::array<double, 8> prices;
  const auto price = [&](const Run& run) -> double& {
    return prices[std::ranges::find(runs, run.unit, &Run::unit) - runs.begin()];
  };
  for (const Run& run : runs) price(run) = price_of(field, run, target);
  Assault best{target};
  const auto weigh = [&](const Few<Run, kMostRuns>& chosen) {
    if (will_be_gone(field, *chosen.begin(), target)) return;
    double gain = charge_value(field, {chosen.begin(), chosen.end()}, target);
    for (const Run& run : chosen) gain += field.style.aggression - price(run);
    if (gain > best.gain) best = {target, chosen, gain};
  };
  for (const Run* first = runs.begin(); first != runs.end(); ++first) {
    weigh({{*first}, 1});
    for (const Run* second = first + 1; second != runs.end(); ++second) {
      if (is_infantry(field.unit(first->unit)) == is_infantry(field.unit(second->unit)) &&
          !overlap(first->end.grown(-paces(3)), second->end)) {
        weigh({{*first, *second}, 2});
      }
    }
  }
  return best;
}

bool is_still_open(const Field& field, const Assault& assault) {
  return std::ranges::all_of(assault.runs, [&](const Run& run) {
    return field.is_undecided(run.unit) && !is_in_the_way_of_a_charge(field, run);
  });
}

// The worst that each enemy within reach could do to a battalion, for each thing that it might do now.
struct Peril {
  double reacting = 0;  // if it waits, and forms square between the halves where it can
  double in_square = 0;
  double in_column = 0;
  bool cavalry = false;
};

Peril peril_to(const Field& field, Index index) {
  Peril peril;
  const bool square = field.unit(index).troops.formation == Formation::Square;
  for (const Index enemy : field.enemies) {
    const std::optional<Run> run = run_at(field, enemy, index);
    if (!run) continue;
    const auto against = [&](const Stance& stance) { return charge_value(field, {&*run, 1}, index, stance); };
    const double standing = against(standing_stance(field, index, *run));
    const Stance late = forming_stance(field, index, Formation::Square, kHalf, *run);
    const bool mounted = is_cavalry(field.unit(enemy).troops.arm);
    peril.cavalry |= mounted;
    peril.reacting =
        std::max(peril.reacting, late.troops.caught || square ? standing : std::min(standing, against(late)));
    peril.in_square = std::max(peril.in_square,
                               square ? standing : against(forming_stance(field, index, Formation::Square, 0, *run)));
    if (square) {
      peril.in_column = std::max(peril.in_column, against(forming_stance(field, index, Formation::Column, 0, *run)));
    }
  }
  return peril;
}

bool has_cavalry_near(const Field& field, Index index) {
  const Box& box = field.unit(index).box;
  return std::ranges::any_of(field.enemies, [&](Index enemy) {
    const Unit& other = field.unit(enemy);
    return is_cavalry(other.troops.arm) &&
           is_within(other.box.centre - box.centre,
                     reach(field.tables, other.troops, MarkerKind::Charge) + box.radius() + other.box.radius());
  });
}

// A7.1: an evading unit runs through whatever is behind it.
bool can_get_away(const Field& field, Index index, const Run& run) {
  const Unit& unit = field.unit(index);
  const Unit& charger = field.unit(run.unit);
  const Length flight = reach(field.tables, unit.troops, MarkerKind::Evade) / 2;
  const Length chase = reach(field.tables, charger.troops, MarkerKind::Charge) / 2;
  if (distance(unit.box, charger.box) + flight < chase + paces(10)) return false;
  const Vec way = along(direction_of(unit.box.centre - charger.box.nearest_point(unit.box.centre)), flight);
  const auto is_behind = [&](Index other) {
    return other != index && sweep(unit.box, way, field.unit(other).box) < kOne;
  };
  return field.terrain.overhang(unit.box.moved(way)) == 0 &&
         field.terrain.sweep_to_water(unit.box, way, false) == kOne && std::ranges::none_of(field.own, is_behind) &&
         std::ranges::none_of(field.enemies, is_behind);
}

}  // namespace

void declare_charges(Field& field, const Interrupt& interrupt) {
  Few<Assault, 16> assaults;
  for (const Index target : field.enemies) {
    if (interrupt.due()) return;
    if (const Assault assault = best_assault_on(field, target); assault.gain > 0 && !assaults.full())
      assaults.add(assault);
  }
  while (!assaults.empty()) {
    Assault& best = *std::ranges::max_element(assaults, {}, &Assault::gain);
    if (is_still_open(field, best)) {
      for (const Run& run : best.runs) {
        field.give(run.unit, {.kind = MarkerKind::Charge, .target = best.target});
        field[run.unit].end = field[run.unit].station = run.end;
        ++field[best.target].callers;
      }
      best.gain = 0;
    } else {
      best = best_assault_on(field, best.target);
    }
    assaults.remove_if([](const Assault& assault) { return assault.gain <= 0; });
  }
}

bool guard_against_cavalry(Field& field, Index index) {
  if (!has_cavalry_near(field, index)) return false;
  const bool square = field.unit(index).troops.formation == Formation::Square;
  // With nowhere to go, it stays in square for as long as horsemen are its nearest enemy.
  if (square && !field[index].task.attacks && is_cavalry(field.unit(field[index].nearest).troops.arm) &&
      is_unbroken_square(field.unit(index).troops)) {
    return field.give(index, {.kind = MarkerKind::Hold});
  }
  const Peril peril = peril_to(field, index);
  if (!peril.cavalry) return false;
  // An attacker who is short of time takes more risks.
  const bool hurried = field[index].task.attacks && field.lead <= 0 && field.periods_left() <= 3;
  const double alarm = hurried ? 4 * kAlarm : kAlarm;
  if (square) {
    return field.style.caution * (peril.in_column - peril.in_square) > alarm / 2 &&
           field.give(index, {.kind = MarkerKind::Hold});
  }
  if (field.style.caution * peril.reacting <= alarm) return false;
  if (peril.in_square < peril.reacting - alarm / 2 && field.form(index, Formation::Square)) return true;
  // It is too late for that, so it must at least not be caught changing.
  return field.give(index, {.kind = MarkerKind::Hold});
}

void choose_reaction(Field& field, Index index) {
  const Unit& unit = field.unit(index);
  const Index charger = charger_of(field.state, index);
  field.give(index, {.kind = MarkerKind::Continue});
  if (charger == kNobody) return;
  const Run run = rest_of_run(field, charger, index);
  const auto against = [&](const Stance& stance) { return clash_value(field, {&run, 1}, index, stance); };
  double least = 0;
  const auto consider = [&](const Marker& marker, double loss) {
    if (loss < least && field.give(index, marker)) least = loss;
  };
  if (unit.marker.kind == MarkerKind::Charge) {
    // Its own charge keeps its impetus only by going on.
    if (unit.marker.target == charger || is_infantry(unit) == is_infantry(field.unit(charger))) return;
  } else {
    field.give(index, {.kind = MarkerKind::Hold});
  }
  least = run.arrives > kPeriod + kTick ? 0 : against(standing_stance(field, index, run));
  if (run.face == Face::Front && run.arrives <= kPeriod + kTick) {
    // Cavalry never waits for a charge at the halt.
    const double eagerness = is_cavalry(unit.troops.arm) ? 0.2 : field[index].cover != Cover::None ? -0.5 : 0;
    consider({.kind = MarkerKind::CounterCharge, .target = charger},
             against({.troops = unit.troops, .counter_charges = true}) - eagerness);
  }
  if (is_infantry(unit) && is_cavalry(field.unit(charger).troops.arm) &&
      room_to_form(field.scenario, field.state, index, Formation::Square)) {
    consider({.kind = MarkerKind::Form, .formation = Formation::Square},
             against(forming_stance(field, index, Formation::Square, kHalf, run)));
  }
  // Evading costs it its order and its ground, and leaves its back to the enemy.
  const bool holds_ground = field[index].task.occupies && field.periods_left() <= 2;
  if (!holds_ground && can_get_away(field, index, run))
    consider({.kind = MarkerKind::Evade}, is_artillery(unit.troops.arm) ? 0.5 : 1.8);
}

}  // namespace vedette::ai::aigles
