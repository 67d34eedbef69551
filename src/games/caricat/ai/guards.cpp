#include "games/caricat/ai/guards.hpp"

#include "games/caricat/ai/estimate.hpp"
#include "games/caricat/ai/stakes.hpp"

namespace vedette::caricat {
namespace {

// In goes of marching: a guard is wanted if an enemy is this near, and comes from no further than this.
constexpr float kThreatening = 2.1F;
constexpr float kFurthestGuard = 2.1F;
// A lesser share of the battle's points is not worth a unit.
constexpr float kLeastShare = 0.12F;
// Cavalry is wasted on standing still.
constexpr float kForHorse = 0.5F;
constexpr float kNever = 1000;

float goes_to(const Position& at, const Marches& marches, UnitId unit, std::size_t objective, Hex from) {
  const int allowance = at.spec(unit).cavalry ? at.house().cavalry_allowance : at.house().infantry_allowance;
  return static_cast<float>(marches.cost(objective, from)) / static_cast<float>(std::max(allowance, 2));
}

float enemys_goes_to(const Position& at, const Marches& marches, Side side, std::size_t objective) {
  float soonest = kNever;
  for (const UnitId enemy : at.scenario.sides[enemy_of(side)].units) {
    if (!is_fighting(at, enemy) || at.hits(enemy) >= kBroken) continue;
    // Infantry marches only toward units (C7), so it seldom goes straight for an empty place.
    const float goes = goes_to(at, marches, enemy, objective, at.hex_of(enemy));
    soonest = std::min(soonest, at.spec(enemy).cavalry ? goes : 2 * goes);
  }
  return soonest;
}

// C7: infantry goes back to an objective a hex at a time.
float guards_goes_to(const Position& at, const Marches& marches, UnitId unit, std::size_t objective) {
  const Hex hex = at.hex_of(unit);
  const Hex goal = at.scenario.objectives[objective].hex;
  if (hex == goal) return 0;
  if (at.next_to_enemy(unit) && at.map.distance(goal, hex) > 1) return kNever;
  return at.spec(unit).cavalry ? kForHorse + goes_to(at, marches, unit, objective, hex)
                               : static_cast<float>(at.map.distance(goal, hex));
}

}  // namespace

std::vector<Guard> choose_guards(const Position& at, const Marches& marches, Side side) {
  std::vector<Guard> posts;
  float all_points = 0;
  for (std::size_t objective = 0; objective < at.state.holders.size(); ++objective) {
    const float worth = holding_worth(at, objective);
    all_points += worth;
    if (at.state.holders[objective] == side) posts.push_back({kNobody, objective, worth});
  }
  std::ranges::stable_sort(posts, std::greater(), &Guard::weight);
  const float threatening = std::min(kThreatening, static_cast<float>(at.state.last_turn - at.state.turn + 1));
  std::vector<Guard> guards;
  for (Guard post : posts) {
    if (post.weight <= kLeastShare * all_points || enemys_goes_to(at, marches, side, post.objective) > threatening)
      continue;
    float least = kFurthestGuard;
    for (const UnitId unit : at.scenario.sides[side].units) {
      if (!is_fighting(at, unit) || at.hits(unit) >= kBroken || std::ranges::count(guards, unit, &Guard::unit) > 0)
        continue;
      const float goes = guards_goes_to(at, marches, unit, post.objective);
      if (goes >= least) continue;
      least = goes;
      post.unit = unit;
    }
    post.weight /= all_points;
    if (post.unit != kNobody) guards.push_back(post);
  }
  return guards;
}

float cost_of_guard_in(const Position& at, const Marches& marches, const Guard& guard, Hex hex) {
  if (hex == at.scenario.objectives[guard.objective].hex) return 0;
  const float goes = hex == kNoHex ? 1 : goes_to(at, marches, guard.unit, guard.objective, hex);
  return guard.weight * (0.6F + 0.4F * std::min(goes, 3.0F));
}

}  // namespace vedette::caricat
