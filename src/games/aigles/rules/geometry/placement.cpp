// A7.5: friends end their movement clear of each other.
#include "games/aigles/rules/period.hpp"

namespace vedette::aigles {
namespace {

// From its own front, so that a position turned about plays the same. Of two equal ways, it takes the first.
constexpr auto kBearings = std::to_array({0, 180, 90, 270, 45, 315, 135, 225});
// Beyond this, it goes to any clear ground rather than by a clear way.
constexpr Length kNearby = paces(400);

enum class Leave : std::uint8_t { AroundFriends, ThroughFriends, Anywhere };

// Of two friends that overlap, the one with the lower claim moves.
int claim_to_ground(const Unit& unit) {
  if (unit.in_melee()) return 5;
  if (unit.troops.formation == Formation::OpenOrder) return 1;
  if (is_running(unit.marker.kind) || unit.marker.through) return 2;
  return unit.this_period.moved ? 3 : 4;
}

Index first_friend_around(const State& state, Index index, int least_claim) {
  const Unit& unit = state.units[index];
  for (Index at = 0; at < state.unit_count(); ++at) {
    const Unit& other = state.units[at];
    if (other.side == unit.side && at != index && other.present() &&
        is_within(other.box.centre - unit.box.centre, unit.box.radius() + other.box.radius()) &&
        claim_to_ground(other) >= least_claim && are_mingled(unit.box, other.box)) {
      return at;
    }
  }
  return kNobody;
}

class GroundSearch {
 public:
  GroundSearch(const Period& period, Index index) : period_(period), unit_(period.state.units[index]) {}

  // The shortest shift that leaves it clear.
  std::optional<Vec> nearest(Leave leave) const {
    const Length furthest = leave == Leave::Anywhere ? length_of(period_.terrain.size()) : kNearby;
    std::bitset<kBearings.size()> closed;
    for (Length length = kTouching; length <= furthest && !closed.all(); length += std::max(kTouching, length / 12)) {
      for (std::size_t at = 0; at < kBearings.size(); ++at) {
        if (closed[at]) continue;
        const Vec shift = along(direction_of(unit_.facing + degrees(kBearings[at])), length);
        if (!is_unoccupied(unit_.box.moved(shift))) continue;
        if (is_firm_ground(unit_.box.moved(shift)) && (leave == Leave::Anywhere || is_way_open(shift, leave))) {
          return shift;
        }
        closed[at] = leave != Leave::Anywhere;
      }
    }
    return std::nullopt;
  }

  // Whether it would pass through a friend that it is not among already.
  bool crosses(const Unit& other, Vec shift) const {
    return is_other(other) && other.side == unit_.side && !are_mingled(unit_.box, other.box) &&
           sweep(unit_.box.grown(-2 * kElbowRoom), shift, other.box) < kOne;
  }

 private:
  bool is_other(const Unit& other) const { return &other != &unit_ && other.present(); }

  bool is_unoccupied(const Box& box) const {
    return std::ranges::none_of(period_.state.units,
                                [&](const Unit& other) { return is_other(other) && overlap(box, other.box); });
  }

  bool is_firm_ground(const Box& box) const {
    const Terrain& terrain = period_.terrain;
    return terrain.holds(box.centre) && terrain.overhang(box) <= terrain.overhang(unit_.box) + kPace &&
           !terrain.is_in_water(box) && !terrain.is_in(GroundKind::Water, box.centre) &&
           (!is_barred_by_woods(terrain, unit_.troops, box.centre) ||
            is_barred_by_woods(terrain, unit_.troops, unit_.box.centre));
  }

  // A unit that is running away goes on or aside.
  bool brings_it_back(Vec shift) const {
    if (!is_running(unit_.marker.kind)) return false;
    const Vec way =
        unit_.routing() ? rear_of(period_.scenario, unit_.side) : direction_of(unit_.marker.to - unit_.box.centre);
    return component(shift, way) < -kTouching;
  }

  bool is_way_open(Vec shift, Leave leave) const {
    if (brings_it_back(shift)) return false;
    const auto bars_it = [&](const Unit& other) {
      if (other.side != unit_.side) return other.present() && sweep(unit_.box, shift, other.box) < kOne;
      return crosses(other, shift) &&
             (leave == Leave::AroundFriends || !pass_through(period_.tables, unit_.troops, other.troops).allowed);
    };
    return std::ranges::none_of(period_.state.units, bars_it) &&
           period_.terrain.sweep_to_water(unit_.box, shift, true) == kOne;
  }

  const Period& period_;
  const Unit& unit_;
};

void make_room(Period& period, Index index, Index other, bool newcomer) {
  const GroundSearch search(period, index);
  for (const Leave leave : {Leave::AroundFriends, Leave::ThroughFriends, Leave::Anywhere}) {
    const std::optional<Vec> shift = search.nearest(leave);
    if (!shift) continue;
    Unit& unit = period[index];
    for (Index crossed = 0; crossed < period.count() && leave == Leave::ThroughFriends && !newcomer; ++crossed) {
      if (search.crosses(period[crossed], *shift)) cross_friend(period, index, crossed);
    }
    unit.box = unit.box.moved(*shift);
    if (newcomer) return;
    disengage(period, index);
    unit.this_period.moved = true;
    period.report("A7.5", event::MadeRoom{index, other, in_paces(length_of(*shift))});
    return;
  }
}

}  // namespace

Index friend_around(const State& state, Index unit) { return first_friend_around(state, unit, 0); }

Index friend_holding_ground(const State& state, Index unit) {
  return first_friend_around(state, unit, claim_to_ground(state.units[unit]));
}

void part_friends(Period& period, const std::bitset<kMaxUnits>& newcomers) {
  if (!period.tables.corrections.friends_end_clear) return;
  SmallList<Index, kMaxUnits> mingled;
  for (Index index = 0; index < period.count(); ++index) {
    if (period[index].present() && friend_around(period.state, index) != kNobody) mingled.add(index);
  }
  std::ranges::sort(mingled, {}, [&](Index index) {
    return std::pair(newcomers[index] ? 0 : claim_to_ground(period[index]), -index);
  });
  for (const Index index : mingled) {
    const Index other = friend_around(period.state, index);
    if (other != kNobody) make_room(period, index, other, newcomers[index]);
  }
}

}  // namespace vedette::aigles
