#include "games/aigles/ai/odds.hpp"

#include "games/aigles/rules/aftermath.hpp"
#include "games/aigles/rules/geometry/frontage.hpp"

namespace vedette::ai::aigles {
namespace {

constexpr int kFaces = 6;
// The share of a unit's worth that each result of a test takes.
constexpr By<Nerve, double> kHarm{{0, 0.05, 0.4, 0.85, 1}};
// A unit is spent long before its last man falls.
constexpr double kWeightOfLosses = 1.5;
// How often a line is expected to have formed square by its marker, when it had the time.
constexpr double kSquareGuessed = 0.4;

struct Test {
  double steady = 0;
  double stands = 0;  // steady, or halted
  double harm = 0;    // in points
};

Test test_of(const Field& field, Index index, MoraleFacts facts) {
  facts.in_cover = field[index].cover != Cover::None;
  facts.charisma = field[index].charisma;
  const int modifiers = sum_of(morale_modifiers(field.tables, facts));
  Test test;
  for (int die = 1; die <= kFaces; ++die) {
    const Nerve nerve = nerve_for(field.tables, die + modifiers);
    test.steady += nerve == Nerve::Steady ? 1 : 0;
    test.stands += nerve <= Nerve::Halt ? 1 : 0;
    test.harm += kHarm[nerve];
  }
  return {test.steady / kFaces, test.stands / kFaces, test.harm * field[index].worth / kFaces};
}

Troops less(Troops troops, double men) {
  troops.men = std::max(troops.men - static_cast<int>(men), 1);
  return troops;
}

// The men that each side loses in the first round, by the other's die.
struct Round {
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

Blow chargers_blow(const Field& field, const Run& run, const Troops& charger, Index target, const Stance& stance) {
  Blow blow{square_frontage(field.tables, charger, Face::Front, stance.troops, run.face),
            {.striker = charger,
             .enemy = stance.troops,
             .moved_in = true,
             .impetus = run.impetus,
             .flank = run.face != Face::Front,
             .enemy_cover = field[target].cover}};
  share_figures(field.tables, {&blow, 1});
  return blow;
}

Blow answering_blow(const Field& field, const Run& run, const Troops& charger, Index target, const Stance& stance) {
  const int height = field[target].height;
  return {square_frontage(field.tables, stance.troops, run.face, charger, Face::Front),
          {.striker = stance.troops,
           .enemy = charger,
           .moved_in = stance.counter_charges,
           .impetus = stance.counter_charges ? Impetus::Plain : Impetus::None,
           .higher_ground = height > field[run.unit].height && field.terrain.height_at(run.end.centre) < height}};
}

// `lost` is what the first of the chargers has lost on the way in.
double melee_value(const Field& field, std::span<const Run> runs, Index target, const Stance& stance, double lost) {
  Round round;
  bool mounted = false;
  bool behind = false;
  double if_beaten = 0;
  Few<Blow, kMostRuns> answers;
  for (const Run& run : runs) {
    Troops charger = less(field.unit(run.unit).troops, &run == runs.data() ? lost : 0);
    if (run.rough) charger.cohesion = worse(charger.cohesion, Cohesion::Disorganised);
    answers.add(answering_blow(field, run, charger, target, stance));
  }
  share_figures(field.tables, answers);
  for (const Run& run : runs) {
    const MeleeFacts& answer = answers.items[&run - runs.data()].facts;
    const Troops& charger = answer.enemy;
    const double before = Round::mean(round.taken);
    Round::add(round.dealt, melee_strike(field.tables, chargers_blow(field, run, charger, target, stance).facts));
    Round::add(round.taken, melee_strike(field.tables, answer));
    mounted |= is_cavalry(charger.arm);
    behind |= run.face != Face::Front;
    if_beaten += test_of(field, run.unit,
                         {.troops = less(charger, Round::mean(round.taken) - before),
                          .lost_melee = true,
                          .beaten_by_cavalry = is_cavalry(stance.troops.arm)})
                     .harm;
  }
  const MoraleFacts beaten{.troops = less(stance.troops, Round::mean(round.dealt)),
                           .lost_melee = true,
                           .beaten_by_cavalry = mounted,
                           .threat_behind = behind};
  const double if_won =
      after_round(stance.troops, 1).abandons_guns ? field[target].worth : test_of(field, target, beaten).harm;
  return Round::chance_of_more(round.dealt, round.taken) * if_won -
         Round::chance_of_more(round.taken, round.dealt) * if_beaten +
         cost_of_men(field, target, Round::mean(round.dealt)) -
         cost_of_men(field, runs.front().unit, Round::mean(round.taken));
}

// The enemy's orders are secret, so he is taken to be under Attack.
MoraleFacts charging(const Unit& unit) { return morale_facts(unit.troops, bit(Trial::Charging), unit.order.kind); }

bool is_obstructed(const Field& field, Index charger, Index target, const Box& start, Vec way) {
  const Box slim = start.grown(-paces(1));
  const Vec middle = start.centre + scaled(way, 1, 2);
  const Length around = start.radius() + length_of(way) / 2;
  for (Index index = 0; index < field.state.unit_count(); ++index) {
    const Unit& other = field.unit(index);
    if (!is_within(other.box.centre - middle, around + other.box.radius()) || index == charger || index == target ||
        !other.present() || other.routing()) {
      continue;
    }
    // A1.4: skirmishers evade an enemy's charge, and let a friend's through if either may be crossed at all.
    const Unit& unit = field.unit(charger);
    if (other.troops.formation == Formation::OpenOrder &&
        (other.side != unit.side || pass_through(field.tables, unit.troops, other.troops).allowed)) {
      continue;
    }
    if (overlap(slim, other.box) || sweep(slim, way, other.box) < kOne) return true;
  }
  return field.terrain.sweep_to_water(start, way, fits_on_bridges(field.unit(charger).troops.formation)) < kOne;
}

// A14: stretches the run's time by the ground that it crosses.
void feel_ground(const Field& field, const Box& start, Vec way, Run& run) {
  constexpr int kParts = 3;
  const Vec part = scaled(way, 1, kParts);
  const Time on_the_flat = run.arrives / kParts;
  for (int at = 0; at < kParts; ++at) {
    const Ground* ground = field.terrain.going(start.moved(scaled(way, at, kParts)), part);
    if (ground == nullptr) continue;
    run.rough |= ground->disorganises;
    run.arrives += on_the_flat * 100 / std::max(ground->speed_percent, 1) - on_the_flat;
  }
}

}  // namespace

std::optional<Run> run_at(const Field& field, Index charger, Index target) {
  const Unit& unit = field.unit(charger);
  const Box& aim = field.unit(target).box;
  if (!can_charge(unit.troops)) return std::nullopt;
  const Length most = reach(field.tables, unit.troops, MarkerKind::Charge);
  if (!is_within(aim.centre - unit.box.centre, most + unit.box.radius() + aim.radius())) return std::nullopt;
  const Fault fault =
      marker_fault(field.scenario, field.state, charger, {.kind = MarkerKind::Charge, .target = target});
  if (fault != Fault::None && fault != Fault::AgainstOrder) return std::nullopt;
  const Arrival arrival = charge_arrival(field.tables, unit, aim);
  if (arrival.at > kPeriod) return std::nullopt;

  const Box start = wheeled(unit, wheel_to_charge(unit, aim));
  const Vec way = scaled(along(start.forward, most), sweep(start, along(start.forward, most), aim), kOne);
  if (is_obstructed(field, charger, target, start, way)) return std::nullopt;
  Run run{.unit = charger, .arrives = arrival.at, .end = start.moved(way)};
  feel_ground(field, start, way, run);
  if (run.arrives > kPeriod) return std::nullopt;
  run.face = face_towards(aim, run.end);
  if (is_effective_charge(true, arrival.straight + run.arrives - arrival.at)) run.impetus = Impetus::Effective;
  run.rough |= is_cavalry(unit.troops.arm) && field[charger].height != field[target].height;
  return run;
}

Run rest_of_run(const Field& field, Index charger, Index target) {
  const Unit& unit = field.unit(charger);
  const Box& aim = field.unit(target).box;
  const Time left =
      scaled(distance(unit.box, aim), kPeriod, std::max(reach(field.tables, unit.troops, MarkerKind::Charge), 1));
  return {.unit = charger,
          .arrives = kHalf + left,
          .impetus = is_effective_charge(true, unit.doings.straight + left) ? Impetus::Effective : Impetus::Plain,
          .face = face_towards(aim, unit.box),
          .end = unit.box};
}

namespace {

Stance changing_stance(const Field& field, Index target, Formation formation, Time ready, const Run& run) {
  const Troops& troops = field.unit(target).troops;
  Stance stance{.troops = formed_as(troops, formation), .fires = false};
  if (ready <= run.arrives) return stance;
  stance.troops.caught = true;
  stance.troops.cohesion =
      caught(troops.cohesion, true, is_cavalry(field.unit(run.unit).troops.arm), run.impetus == Impetus::Effective)
          .cohesion;
  return stance;
}

}  // namespace

Stance standing_stance(const Field& field, Index target, const Run& run) {
  const Unit& unit = field.unit(target);
  if (unit.changing()) return changing_stance(field, target, unit.forming, unit.change_left, run);
  return {.troops = unit.troops,
          .fires = !unit.in_melee() && unit.compulsion.kind == MarkerKind::None && !unit.doings.changed &&
                   !unit.doings.charged && !unit.doings.fired};
}

Stance forming_stance(const Field& field, Index target, Formation formation, Time from, const Run& run) {
  // A change is looked at once a tick, so it needs that much in hand.
  const Time ready = from + form_time(field.tables, at_rest(field.unit(target)), formation) + kTick / 10;
  return changing_stance(field, target, formation, ready, run);
}

double clash_value(const Field& field, std::span<const Run> runs, Index target, const Stance& stance) {
  const Run& first = runs.front();
  const Unit& charger = field.unit(first.unit);
  const bool under_fire = stance.fires && !stance.counter_charges && !fire_bands(field.tables, stance.troops).empty() &&
                          (first.face == Face::Front || has_four_fronts(stance.troops));
  if (!under_fire) return melee_value(field, runs, target, stance, 0);
  const double lost = expected_loss(
      fire_strike(field.tables, {.firer = stance.troops, .target = charger.troops, .hurried = first.arrives < kHalf}),
      charger.troops.men);
  MoraleFacts facts = charging(charger);
  facts.troops = less(facts.troops, lost);
  facts.closing_fire = true;
  const Test test = test_of(field, first.unit, facts);
  const double without_it = runs.size() > 1 ? melee_value(field, runs.subspan(1), target, stance, 0) : 0;
  return test.steady * melee_value(field, runs, target, stance, lost) + (1 - test.steady) * without_it - test.harm -
         cost_of_men(field, first.unit, lost);
}

double charge_value(const Field& field, std::span<const Run> runs, Index target, const Stance& stance) {
  const bool behind = std::ranges::any_of(runs, [](const Run& run) { return run.face != Face::Front; });
  const Test charged = test_of(field, target, {.troops = field.unit(target).troops, .threat_behind = behind});
  double go = 0;
  double value = charged.harm;
  for (const Run& run : runs) {
    const Test test = test_of(field, run.unit, charging(field.unit(run.unit)));
    go += test.steady / static_cast<double>(runs.size());
    value -= test.harm;
  }
  // A1.4: skirmishers get away.
  if (stance.troops.formation == Formation::OpenOrder) return value;
  return value + go * charged.stands * clash_value(field, runs, target, stance);
}

double charge_value(const Field& field, std::span<const Run> runs, Index target) {
  const Unit& unit = field.unit(target);
  const Run& first = runs.front();
  const Stance standing = standing_stance(field, target, first);
  const double value = charge_value(field, runs, target, standing);
  if (!is_free(field.state, target) || unit.troops.formation > Formation::Column) return value;
  if (is_infantry(unit) && is_cavalry(field.unit(first.unit).troops.arm)) {
    const Stance by_marker = forming_stance(field, target, Formation::Square, 0, first);
    if (by_marker.troops.caught) return value;
    const double on_square = std::min(value, charge_value(field, runs, target, by_marker));
    const bool can_react = !forming_stance(field, target, Formation::Square, kHalf, first).troops.caught;
    return can_react ? on_square : value + kSquareGuessed * (on_square - value);
  }
  if (first.arrives <= kHalf || first.face != Face::Front || !can_charge(unit.troops)) return value;
  return std::min(value, charge_value(field, runs, target, {.troops = unit.troops, .counter_charges = true}));
}

double cost_of_men(const Field& field, Index unit, double men) {
  return kWeightOfLosses * field[unit].worth * men / field.unit(unit).troops.full_men;
}

double fire_risk(const Field& field, Index unit, const Box& box) {
  const Troops& troops = field.unit(unit).troops;
  double risk = 0;
  for (const Index index : field.enemies) {
    const Unit& enemy = field.unit(index);
    const Length range = long_range(field.tables, enemy.troops);
    if (range == 0 || enemy.in_melee() ||
        !is_within(box.centre - enemy.box.centre, range + box.radius() + enemy.box.radius())) {
      continue;
    }
    const Vec local = enemy.box.local(box.centre);
    // A little wider than its arc, since it may turn.
    const bool ahead = local.y > 0 && std::abs(local.x) <= enemy.box.half_width + box.radius() + local.y * 2 / 3;
    if (!ahead && enemy.troops.formation != Formation::Square) continue;
    const int away = in_paces(distance(box, enemy.box.nearest_point(box.centre)));
    risk += men_lost(fire_strike(field.tables, {.firer = enemy.troops, .target = troops, .range = away}), 4);
  }
  return risk;
}

}  // namespace vedette::ai::aigles
