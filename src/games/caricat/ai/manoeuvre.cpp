#include "games/caricat/ai/manoeuvre.hpp"

namespace vedette::caricat {
namespace {

constexpr int kNearby = 12;
// A single step toward an exit must outweigh good cover.
constexpr float kEagernessToLeave = 5;

Goal own_goal(const Position& at, Hex centre) {
  const int pace = at.state.active_leader != kNobody ? kInfantryPace : kCavalryPace;
  return choose_goal(at, centre != kNoHex ? centre : at.scenario.sides[at.state.acting].base, pace);
}

}  // namespace

float charge_worth(Play& play, const Estimator& estimate, const Action& charge) {
  const Attack attack = attack_of(play, charge);
  const float left_behind = estimate.objective_worth_at(play.hex_of(charge.piece));
  const TemporaryMove moved(play, charge.piece, charge.hex);
  // It ends damaged among the enemy.
  const int others = play.units_around(charge.hex, play.side_of(charge.target)) - 1 +
                     play.units_around(attack.hex, play.side_of(charge.target));
  return estimate.attack(attack) - 0.3F * static_cast<float>(others) * estimate.loss(charge.piece, 2) - left_behind;
}

Manoeuvre::Manoeuvre(Play& play, const Style& style, Hex goal)
    : play_(play),
      style_(style),
      estimate_(play, style),
      side_(play.state.acting),
      centre_(play.state.active_leader != kNobody ? centre_of(play, play.state.active_leader)
                                                  : play.hex_of(play.state.active_cavalry)),
      goal_(goal != kNoHex ? Goal{goal} : own_goal(play, centre_)),
      to_goal_(play.map.distances_from(goal_.hex)) {
  for (int objective = 0; objective < std::ssize(play.state.holders) && objective_count_ < kMostObjectives;
       ++objective) {
    const Hex hex = play.scenario.objectives[objective].hex;
    if (play.map.range(hex, centre_) > kNearby || play.holds(hex, enemy_of(side_))) continue;
    if (const float objective_worth = estimate_.objective_worth(objective); objective_worth > 0)
      objectives_[objective_count_++] = {hex, objective_worth};
  }
}

// Guesses, without finding the path, whether the last step is exposed (C6.2).
float Manoeuvre::reaction_risk(UnitId unit, Hex hex) const {
  const Hex from = play_.hex_of(unit);
  if (hex == from) return 0;
  const int range = play_.map.range(from, hex);
  const bool sheltered = std::ranges::any_of(play_.map.around(hex), [&](Hex before) {
    return !play_.in_enemy_zone(before, side_) && play_.map.range(from, before) < range && play_.map.passable(before);
  });
  return sheltered ? 0 : 0.7F * (estimate_.loss(unit, 1) + 0.3F);
}

float Manoeuvre::in_contact(UnitId unit, Hex hex) {
  const int enemies = play_.units_around(hex, enemy_of(side_));
  const float hurt = estimate_.loss(unit, 1);
  float worth = -reaction_risk(unit, hex) - style_.crowding * hurt * static_cast<float>(2 * (enemies - 1)) -
                style_.rest * hurt * static_cast<float>(play_.hits(unit));
  if (play_.spec(unit).cavalry) return worth - 1;
  const bool fires = why_not_attack(play_, unit, AttackKind::Fire) == Why::None;
  const bool melees = why_not_attack(play_, unit, AttackKind::Melee) == Why::None;
  if (!fires && !melees) return worth;
  const TemporaryMove moved(play_, unit, hex);
  float best = is_bound(play_, unit, Order::Attack) ? -9 : 0;
  for (const Hex next : play_.map.around(hex)) {
    if (!play_.holds(next, enemy_of(side_))) continue;
    const UnitId target = play_.unit_at(next);
    if (fires) best = std::max(best, estimate_.attack({AttackKind::Fire, unit, target, next}));
    if (melees) best = std::max(best, estimate_.attack({AttackKind::Melee, unit, target, next}));
    worth += style_.support * static_cast<float>(std::min(play_.units_around(next, side_) - 1, 2));
  }
  return worth + best;
}

float Manoeuvre::worth(UnitId unit, Hex hex) {
  const Hex from = play_.hex_of(unit);
  const bool cavalry = play_.spec(unit).cavalry;
  if (unit != in_hand_) {
    const Distance* distances = play_.map.distances_from(from);
    Hex nearest = kNoHex;
    for (const UnitId enemy : play_.scenario.sides[enemy_of(side_)].units) {
      if (distances[play_.hex_of(enemy)] < distances[nearest]) nearest = play_.hex_of(enemy);
    }
    to_enemy_ = play_.map.distances_from(nearest);
    in_hand_ = unit;
  }
  const bool needs_rest = play_.hits(unit) >= (cavalry ? kDisrupted : kShaken);
  const int gap = std::min<int>(to_enemy_[hex], 5);
  const float eagerness = goal_.is_exit && !goal_.hostile ? kEagernessToLeave : needs_rest ? 0.2F : 1;
  float worth = -style_.drive * eagerness * static_cast<float>(std::min<int>(to_goal_[hex], 200));
  if (needs_rest || cavalry) worth += (needs_rest ? 0.5F * style_.rest : 0.3F) * static_cast<float>(std::min(gap, 4));
  if (gap < 5) {
    const TerrainEffects& cover = play_.house().effects(play_.map.terrain(hex));
    const int rise = std::clamp(play_.map.height(hex) - play_.map.height(from), -1, 1);
    const int friends = play_.units_around(hex, side_) - (play_.map.range(hex, from) == 1 ? 1 : 0);
    worth += style_.cover * static_cast<float>(cover.melee - cover.fire + rise - (play_.map.stream(hex) ? 1 : 0)) +
             0.5F * style_.cohesion * static_cast<float>(std::min(friends, 2));
  }
  if (!cavalry) {
    const int radius = play_.scenario.leaders[play_.spec(unit).leader].radius;
    worth -= style_.cohesion * static_cast<float>(std::max(play_.map.range(hex, centre_) - radius - 1, 0));
  }
  for (int objective_worth = 0; objective_worth < objective_count_; ++objective_worth)
    worth += objectives_[objective_worth].first == hex ? objectives_[objective_worth].second : 0;
  return play_.in_enemy_zone(hex, side_) ? worth + in_contact(unit, hex) : worth;
}

// A hex from which a good charge can start is worth that charge.
void Manoeuvre::consider_charges(UnitId unit, const HexList& hexes, Hex& best, float& best_worth) {
  if (why_not_attack(play_, unit, AttackKind::Charge) != Why::None) return;
  const Hex from = play_.hex_of(unit);
  const float standing = std::max(worth(unit, from), best_worth - 0.5F);
  for (const UnitId target : play_.scenario.sides[enemy_of(side_)].units) {
    const Hex goal = play_.hex_of(target);
    if (goal == kNoHex || play_.map.range(from, goal) > 9 || !play_.is_open_terrain(goal)) continue;
    for (const Hex arrival : play_.map.around(goal)) {
      if (!play_.is_free(arrival) || !play_.is_open_terrain(arrival)) continue;
      const float total = standing + charge_worth(play_, estimate_, {Verb::Charge, {}, unit, target, arrival});
      if (total <= best_worth) continue;
      const auto serves = [&](Hex start) {
        if (play_.map.range(start, arrival) > 2 || play_.in_enemy_zone(start, side_)) return false;
        const TemporaryMove moved(play_, unit, start);
        return why_not_charge(play_, unit, target, arrival) == Why::None;
      };
      const Hex* start = serves(from) ? &from : std::ranges::find_if(hexes, serves);
      if (start == hexes.end()) continue;
      best = *start == from ? kNoHex : *start;
      best_worth = total;
    }
  }
}

Hex Manoeuvre::best_move(UnitId unit) {
  HexList hexes;
  const bool owes = find_moves(play_, unit, hexes);
  if (hexes.empty()) return kNoHex;
  Hex best = kNoHex;
  float best_worth = owes ? std::numeric_limits<float>::lowest() : worth(unit, play_.hex_of(unit)) + 0.01F;
  for (const Hex hex : hexes) {
    const float there = worth(unit, hex);
    if (there <= best_worth) continue;
    best = hex;
    best_worth = there;
  }
  if (play_.spec(unit).cavalry) consider_charges(unit, hexes, best, best_worth);
  return best;
}

}  // namespace vedette::caricat
