#include "games/aigles/ai/odds.hpp"

namespace vedette::aigles {
namespace {

constexpr int kFaces = 6;
// The share of a unit's worth that each result of a test takes.
constexpr EnumMap<MoraleResult, double> kHarm{{0, 0.05, 0.4, 0.85, 1}};
// A unit is spent long before its last man falls.
constexpr double kWeightOfLosses = 1.5;
// How often a line is expected to have formed square by its marker, when it had the time.
constexpr double kSquareGuessed = 0.4;

struct MoraleOdds {
  double steady = 0;
  double stands = 0;  // steady, or halted
  double harm = 0;    // in points
};

MoraleOdds morale_odds(const SidePlan& plan, Index index, MoraleFacts facts) {
  facts.in_cover = plan[index].cover != Cover::None;
  facts.charisma = plan[index].charisma;
  const int modifiers = sum_of(morale_modifiers(plan.tables, facts));
  MoraleOdds test;
  for (int die = 1; die <= kFaces; ++die) {
    const MoraleResult morale = morale_result(plan.tables, die + modifiers);
    test.steady += morale == MoraleResult::Steady ? 1 : 0;
    test.stands += morale <= MoraleResult::Halt ? 1 : 0;
    test.harm += kHarm[morale];
  }
  return {test.steady / kFaces, test.stands / kFaces, test.harm * plan[index].worth / kFaces};
}

Troops less(Troops troops, double men) {
  troops.men = std::max(troops.men - static_cast<int>(men), 1);
  return troops;
}

// The men that each side loses in the first round, by the other's die.
struct RoundLosses {
  std::array<int, kFaces> dealt{};
  std::array<int, kFaces> taken{};

  static void add(std::array<int, kFaces>& losses, const Strike& strike) {
    for (int die = 1; die <= kFaces; ++die) losses[die - 1] += men_lost(strike, die);
  }
  static double mean(const std::array<int, kFaces>& losses) { return (losses.front() + losses.back()) / 2.0; }
  // A tie counts for neither.
  static double chance_of_more(const std::array<int, kFaces>& one, const std::array<int, kFaces>& other) {
    int count = 0;
    for (const int loss : one) count += static_cast<int>(std::ranges::lower_bound(other, loss) - other.begin());
    return static_cast<double>(count) / (kFaces * kFaces);
  }
};

Blow chargers_blow(const SidePlan& plan, const ChargeRun& run, const Troops& charger, Index target,
                   const Defence& defence) {
  Blow blow{square_frontage(plan.tables, charger, Face::Front, defence.troops, run.face),
            {.striker = charger,
             .enemy = defence.troops,
             .moved_in = true,
             .impetus = run.impetus,
             .flank = run.face != Face::Front,
             .enemy_cover = plan[target].cover}};
  share_figures(plan.tables, {&blow, 1});
  return blow;
}

Blow answering_blow(const SidePlan& plan, const ChargeRun& run, const Troops& charger, Index target,
                    const Defence& defence) {
  const int height = plan[target].height;
  return {square_frontage(plan.tables, defence.troops, run.face, charger, Face::Front),
          {.striker = defence.troops,
           .enemy = charger,
           .moved_in = defence.counter_charges,
           .impetus = defence.counter_charges ? Impetus::Plain : Impetus::None,
           .higher_ground = height > plan[run.unit].height && plan.terrain.height_at(run.end.centre) < height}};
}

// `lost` is what the first of the chargers has lost on the way in.
double melee_value(const SidePlan& plan, std::span<const ChargeRun> runs, Index target, const Defence& defence,
                   double lost) {
  RoundLosses round;
  bool mounted = false;
  bool behind = false;
  double if_beaten = 0;
  SmallList<Blow, kMostRuns> answers;
  for (const ChargeRun& run : runs) {
    Troops charger = less(plan.unit(run.unit).troops, &run == runs.data() ? lost : 0);
    if (run.rough) charger.cohesion = worse(charger.cohesion, Cohesion::Disorganised);
    answers.add(answering_blow(plan, run, charger, target, defence));
  }
  share_figures(plan.tables, answers);
  for (const ChargeRun& run : runs) {
    const MeleeFacts& answer = answers.items[&run - runs.data()].facts;
    const Troops& charger = answer.enemy;
    const double before = RoundLosses::mean(round.taken);
    RoundLosses::add(round.dealt, melee_strike(plan.tables, chargers_blow(plan, run, charger, target, defence).facts));
    RoundLosses::add(round.taken, melee_strike(plan.tables, answer));
    mounted |= is_cavalry(charger.arm);
    behind |= run.face != Face::Front;
    if_beaten += morale_odds(plan, run.unit,
                             {.troops = less(charger, RoundLosses::mean(round.taken) - before),
                              .lost_melee = true,
                              .beaten_by_cavalry = is_cavalry(defence.troops.arm)})
                     .harm;
  }
  const MoraleFacts beaten{.troops = less(defence.troops, RoundLosses::mean(round.dealt)),
                           .lost_melee = true,
                           .beaten_by_cavalry = mounted,
                           .threat_behind = behind};
  const double if_won =
      after_round(defence.troops, 1).abandons_guns ? plan[target].worth : morale_odds(plan, target, beaten).harm;
  return RoundLosses::chance_of_more(round.dealt, round.taken) * if_won -
         RoundLosses::chance_of_more(round.taken, round.dealt) * if_beaten +
         cost_of_men(plan, target, RoundLosses::mean(round.dealt)) -
         cost_of_men(plan, runs.front().unit, RoundLosses::mean(round.taken));
}

// The enemy's orders are secret, so he is taken to be under Attack.
MoraleFacts charging(const Unit& unit) {
  return morale_facts(unit.troops, bit(MoraleCause::Charging), unit.order.kind);
}

bool is_obstructed(const SidePlan& plan, Index charger, Index target, const Box& start, Vec way) {
  const Box slim = start.grown(-paces(1));
  const Vec middle = start.centre + scaled(way, 1, 2);
  const Length around = start.radius() + length_of(way) / 2;
  for (Index index = 0; index < plan.state.unit_count(); ++index) {
    const Unit& other = plan.unit(index);
    if (!is_within(other.box.centre - middle, around + other.box.radius()) || index == charger || index == target ||
        !other.present() || other.routing()) {
      continue;
    }
    // A1.4: skirmishers evade an enemy's charge, and let a friend's through if either may be crossed at all.
    const Unit& unit = plan.unit(charger);
    if (other.troops.formation == Formation::OpenOrder &&
        (other.side != unit.side || pass_through(plan.tables, unit.troops, other.troops).allowed)) {
      continue;
    }
    if (overlap(slim, other.box) || sweep(slim, way, other.box) < kOne) return true;
  }
  return plan.terrain.sweep_to_water(start, way, fits_on_bridges(plan.unit(charger).troops.formation)) < kOne;
}

// A14: stretches the run's time by the ground that it crosses.
void slow_for_ground(const SidePlan& plan, const Box& start, Vec way, ChargeRun& run) {
  constexpr int kParts = 3;
  const Vec part = scaled(way, 1, kParts);
  const Time on_the_flat = run.arrives / kParts;
  for (int at = 0; at < kParts; ++at) {
    const Ground* ground = plan.terrain.going(start.moved(scaled(way, at, kParts)), part);
    if (ground == nullptr) continue;
    run.rough |= ground->disorganises;
    run.arrives += on_the_flat * 100 / std::max(ground->speed_percent, 1) - on_the_flat;
  }
}

}  // namespace

std::optional<ChargeRun> run_at(const SidePlan& plan, Index charger, Index target) {
  const Unit& unit = plan.unit(charger);
  const Box& aim = plan.unit(target).box;
  if (!can_charge(unit.troops)) return std::nullopt;
  const Length most = reach(plan.tables, unit.troops, MarkerKind::Charge);
  if (!is_within(aim.centre - unit.box.centre, most + unit.box.radius() + aim.radius())) return std::nullopt;
  const Fault fault = marker_fault(plan.scenario, plan.state, charger, {.kind = MarkerKind::Charge, .target = target});
  if (fault != Fault::None && fault != Fault::AgainstOrder) return std::nullopt;
  const Arrival arrival = charge_arrival(plan.tables, unit, aim);
  if (arrival.at > kPeriod) return std::nullopt;

  const Box start = wheeled(unit, wheel_to_charge(unit, aim));
  const Vec way = scaled(along(start.forward, most), sweep(start, along(start.forward, most), aim), kOne);
  if (is_obstructed(plan, charger, target, start, way)) return std::nullopt;
  ChargeRun run{.unit = charger, .arrives = arrival.at, .end = start.moved(way)};
  slow_for_ground(plan, start, way, run);
  if (run.arrives > kPeriod) return std::nullopt;
  run.face = face_towards(aim, run.end);
  if (is_effective_charge(true, arrival.straight + run.arrives - arrival.at)) run.impetus = Impetus::Effective;
  run.rough |= is_cavalry(unit.troops.arm) && plan[charger].height != plan[target].height;
  return run;
}

ChargeRun rest_of_run(const SidePlan& plan, Index charger, Index target) {
  const Unit& unit = plan.unit(charger);
  const Box& aim = plan.unit(target).box;
  const Time left =
      scaled(distance(unit.box, aim), kPeriod, std::max(reach(plan.tables, unit.troops, MarkerKind::Charge), 1));
  return {.unit = charger,
          .arrives = kHalf + left,
          .impetus = is_effective_charge(true, unit.this_period.straight + left) ? Impetus::Effective : Impetus::Plain,
          .face = face_towards(aim, unit.box),
          .end = unit.box};
}

namespace {

Defence changing_defence(const SidePlan& plan, Index target, Formation formation, Time ready, const ChargeRun& run) {
  const Troops& troops = plan.unit(target).troops;
  Defence defence{.troops = formed_as(troops, formation), .fires = false};
  if (ready <= run.arrives) return defence;
  defence.troops.caught = true;
  defence.troops.cohesion =
      caught(troops.cohesion, true, is_cavalry(plan.unit(run.unit).troops.arm), run.impetus == Impetus::Effective)
          .cohesion;
  return defence;
}

}  // namespace

Defence standing_defence(const SidePlan& plan, Index target, const ChargeRun& run) {
  const Unit& unit = plan.unit(target);
  if (unit.changing()) return changing_defence(plan, target, unit.forming, unit.change_left, run);
  return {.troops = unit.troops,
          .fires = !unit.in_melee() && !unit.compelled() && !unit.this_period.changed && !unit.this_period.charged &&
                   !unit.this_period.fired};
}

Defence forming_defence(const SidePlan& plan, Index target, Formation formation, Time from, const ChargeRun& run) {
  // A change is looked at once a tick, so it needs that much in hand.
  const Time ready = from + form_time(plan.tables, at_rest(plan.unit(target)), formation) + kTick / 10;
  return changing_defence(plan, target, formation, ready, run);
}

double clash_value(const SidePlan& plan, std::span<const ChargeRun> runs, Index target, const Defence& defence) {
  const ChargeRun& first = runs.front();
  const Unit& charger = plan.unit(first.unit);
  const bool under_fire = defence.fires && !defence.counter_charges &&
                          !fire_bands(plan.tables, defence.troops).empty() &&
                          (first.face == Face::Front || has_four_fronts(defence.troops));
  if (!under_fire) return melee_value(plan, runs, target, defence, 0);
  const double lost = expected_loss(
      fire_strike(plan.tables, {.firer = defence.troops, .target = charger.troops, .hurried = first.arrives < kHalf}),
      charger.troops.men);
  MoraleFacts facts = charging(charger);
  facts.troops = less(facts.troops, lost);
  facts.closing_fire = true;
  const MoraleOdds test = morale_odds(plan, first.unit, facts);
  const double without_it = runs.size() > 1 ? melee_value(plan, runs.subspan(1), target, defence, 0) : 0;
  return test.steady * melee_value(plan, runs, target, defence, lost) + (1 - test.steady) * without_it - test.harm -
         cost_of_men(plan, first.unit, lost);
}

double charge_value(const SidePlan& plan, std::span<const ChargeRun> runs, Index target, const Defence& defence) {
  const bool behind = std::ranges::any_of(runs, [](const ChargeRun& run) { return run.face != Face::Front; });
  const MoraleOdds charged = morale_odds(plan, target, {.troops = plan.unit(target).troops, .threat_behind = behind});
  double go = 0;
  double value = charged.harm;
  for (const ChargeRun& run : runs) {
    const MoraleOdds test = morale_odds(plan, run.unit, charging(plan.unit(run.unit)));
    go += test.steady / static_cast<double>(runs.size());
    value -= test.harm;
  }
  // A1.4: skirmishers get away.
  if (defence.troops.formation == Formation::OpenOrder) return value;
  return value + go * charged.stands * clash_value(plan, runs, target, defence);
}

double charge_value(const SidePlan& plan, std::span<const ChargeRun> runs, Index target) {
  const Unit& unit = plan.unit(target);
  const ChargeRun& first = runs.front();
  const Defence standing = standing_defence(plan, target, first);
  const double value = charge_value(plan, runs, target, standing);
  if (!is_free(plan.state, target) || unit.troops.formation > Formation::Column) return value;
  if (is_infantry(unit) && is_cavalry(plan.unit(first.unit).troops.arm)) {
    const Defence by_marker = forming_defence(plan, target, Formation::Square, 0, first);
    if (by_marker.troops.caught) return value;
    const double on_square = std::min(value, charge_value(plan, runs, target, by_marker));
    const bool can_react = !forming_defence(plan, target, Formation::Square, kHalf, first).troops.caught;
    return can_react ? on_square : value + kSquareGuessed * (on_square - value);
  }
  if (first.arrives <= kHalf || first.face != Face::Front || !can_charge(unit.troops)) return value;
  return std::min(value, charge_value(plan, runs, target, {.troops = unit.troops, .counter_charges = true}));
}

double cost_of_men(const SidePlan& plan, Index unit, double men) {
  return kWeightOfLosses * plan[unit].worth * men / plan.unit(unit).troops.full_men;
}

double fire_risk(const SidePlan& plan, Index unit, const Box& box) {
  const Troops& troops = plan.unit(unit).troops;
  double risk = 0;
  for (const Index index : plan.enemies) {
    const Unit& enemy = plan.unit(index);
    const Length range = long_range(plan.tables, enemy.troops);
    if (range == 0 || enemy.in_melee() ||
        !is_within(box.centre - enemy.box.centre, range + box.radius() + enemy.box.radius())) {
      continue;
    }
    const Vec local = enemy.box.local(box.centre);
    // A little wider than its arc, since it may turn.
    const bool ahead = local.y > 0 && std::abs(local.x) <= enemy.box.half_width + box.radius() + local.y * 2 / 3;
    if (!ahead && enemy.troops.formation != Formation::Square) continue;
    const int away = in_paces(distance(box, enemy.box.nearest_point(box.centre)));
    risk += men_lost(fire_strike(plan.tables, {.firer = enemy.troops, .target = troops, .range = away}), 4);
  }
  return risk;
}

}  // namespace vedette::aigles
