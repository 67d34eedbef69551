// A7: passing through friends.
#include "games/aigles/rules/rules.hpp"

namespace vedette::aigles {

// A1.4
static bool either_in_open_order(const Troops& one, const Troops& other) {
  return one.formation == Formation::OpenOrder || other.formation == Formation::OpenOrder;
}

// A7.2: elite and guard neither pass through others nor let others through, not even in open order.
static bool is_passage_refused(const Tables& tables, const Troops& mover, const Troops& crossed) {
  const bool elite = mover.status <= Status::Elite || crossed.status <= Status::Elite;
  return elite && (tables.corrections.elite_refuse_open_order || !either_in_open_order(mover, crossed));
}

// A7.3: a unit with four times the mover's figures is not disordered.
static bool is_much_larger(const Tables& tables, const Troops& crossed, const Troops& mover) {
  return figures_of(tables, crossed.men) >= tables.contact.crossed_ratio * figures_of(tables, mover.men);
}

// A7.1: when one unit passes through a friend, both are disordered.
Passage pass_through(const Tables& tables, const Troops& mover, const Troops& crossed) {
  if (is_passage_refused(tables, mover, crossed)) return {false, mover.cohesion, crossed.cohesion, "A7.2"};
  if (either_in_open_order(mover, crossed)) return {true, mover.cohesion, crossed.cohesion, "A1.4"};
  if (is_much_larger(tables, crossed, mover)) return {true, Cohesion::Disordered, crossed.cohesion, "A7.3"};
  return {true, Cohesion::Disordered, Cohesion::Disordered, "A7.1"};
}

// A2.2: being disordered by friends starts a change again.
void cross_friend(Period& period, Index index, Index other) {
  const Passage passage = pass_through(period.tables, period[index].troops, period[other].troops);
  period[index].troops.cohesion = passage.mover;
  Unit& crossed = period[other];
  const bool set_back = crossed.changing() && passage.crossed > crossed.troops.cohesion;
  crossed.troops.cohesion = passage.crossed;
  period.report(passage.rule, event::Passed{index, other, passage});
  if (set_back) begin_change(period, other);
}

// A7.4: a unit stops short of a friend, unless it is told to go through, or retreats, routs or evades.
bool goes_through_friends(const Marker& marker) { return marker.through || is_running(marker.kind); }

// A7.5: only a unit that is running away goes through a friend that is in melee.
Relation relation_to_friend(const Tables& tables, const Unit& mover, const Unit& other, bool other_fights,
                            AtFriends at_friends) {
  if (is_passage_refused(tables, mover.troops, other.troops)) return Relation::Refuses;
  if (tables.corrections.friends_end_clear && other_fights && !is_running(mover.marker.kind)) return Relation::Friend;
  if (either_in_open_order(mover.troops, other.troops)) return Relation::Ignored;
  return at_friends == AtFriends::PassThrough ? Relation::Crossed : Relation::Friend;
}

// A7.5: open order shifts first, then a unit that was going through, then any other that moved, and one in melee last.
static int claim_to_ground(const Unit& unit) {
  if (unit.in_melee()) return 5;
  if (unit.troops.formation == Formation::OpenOrder) return 1;
  if (goes_through_friends(unit.marker)) return 2;
  return unit.this_period.moved ? 3 : 4;
}

static Index first_friend_around(const State& state, Index index, int least_claim) {
  const Unit& unit = state.units[index];
  for (Index at = 0; at < state.unit_count(); ++at) {
    const Unit& other = state.units[at];
    const bool is_friend = other.side == unit.side && at != index && other.present();
    if (is_friend && are_mingled(unit.box, other.box) && claim_to_ground(other) >= least_claim) return at;
  }
  return kNobody;
}

Index friend_around(const State& state, Index unit) { return first_friend_around(state, unit, 0); }

// A7.5: no unit attacks from the midst of a friend, though skirmishers make way for it.
Index friend_holding_ground(const Period& period, Index unit) {
  if (!period.tables.corrections.friends_end_clear) return kNobody;
  return first_friend_around(period.state, unit, claim_to_ground(period[unit]));
}

// A7.5: it shifts to the nearest clear ground. It goes round other friends if it can, and otherwise through them, as in
// rule 1. A `newcomer` simply arrives there.
static void shift_clear(Period& period, Index index, Index other, bool newcomer) {
  Unit& unit = period[index];
  for (const WayOut way : {WayOut::AroundFriends, WayOut::ThroughFriends, WayOut::Anywhere}) {
    const std::optional<Vec> shift = shift_to_clear_ground(period, unit, way);
    if (!shift) continue;
    for (Index crossed = 0; crossed < period.count() && way == WayOut::ThroughFriends && !newcomer; ++crossed) {
      if (would_cross(unit, *shift, period[crossed])) cross_friend(period, index, crossed);
    }
    unit.box = unit.box.moved(*shift);
    if (newcomer) return;
    disengage(period, index);
    unit.this_period.moved = true;
    return period.report("A7.5", event::MadeRoom{index, other, in_paces(length_of(*shift))});
  }
}

// A7.5: friends never end their movement on the same ground.
void part_friends(Period& period, const UnitSet& newcomers) {
  if (!period.tables.corrections.friends_end_clear) return;
  const auto claim = [&](Index index) {
    return std::pair(newcomers[index] ? 0 : claim_to_ground(period[index]), -index);
  };
  UnitList mingled;
  for (Index index = 0; index < period.count(); ++index) {
    if (period[index].present() && friend_around(period.state, index) != kNobody) mingled.insert_by(index, claim);
  }
  for (const Index index : mingled) {
    const Index other = friend_around(period.state, index);
    if (other != kNobody) shift_clear(period, index, other, newcomers[index]);
  }
}

}  // namespace vedette::aigles
