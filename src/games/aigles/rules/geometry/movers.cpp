// A6: everybody moves at once. A half is cut into ticks, and in each the movers go in order of priority.
#include "games/aigles/rules/geometry/collisions.hpp"

namespace vedette::aigles {
namespace {

// What is left of a move below this is rounding.
constexpr Length kSpent = kPace / 4;

// A6.1. Flights have left the table already, and officers go last of all.
enum class Priority : std::uint8_t { Rout, Retreat, Rally, Charge, Ordinary, Still };

Priority priority_of(const Unit& unit) {
  if (!unit.present() || unit.this_period.stopped) return Priority::Still;
  switch (unit.marker.kind) {
    case MarkerKind::Rout: return Priority::Rout;
    case MarkerKind::Retreat: return Priority::Retreat;
    case MarkerKind::Recoil: return Priority::Rally;
    case MarkerKind::Charge:
    case MarkerKind::CounterCharge:
    case MarkerKind::Evade:
    case MarkerKind::Pursue: return Priority::Charge;
    case MarkerKind::Advance:
    case MarkerKind::ForcedMarch:
    case MarkerKind::FallBack:
    case MarkerKind::Turn: return Priority::Ordinary;
    default: return Priority::Still;
  }
}

// A4, A13.2: an Advance may end in contact, but not for guns, nor for a unit that supports by fire only.
bool attacks_on_contact(const Unit& unit) {
  if (is_charge(unit.marker.kind) || unit.marker.kind == MarkerKind::Pursue) return true;
  return unit.marker.kind == MarkerKind::Advance && !is_artillery(unit.troops.arm) &&
         unit.order.kind != OrderKind::Support;
}

// A7.4: only a unit that is running away crosses friends without being told to.
AtFriends at_friends_for(const Marker& marker) {
  return is_running(marker.kind) || marker.through ? AtFriends::PassThrough : AtFriends::StopShort;
}

const char* rule_for(Obstacle obstacle) {
  if (obstacle == Obstacle::Friend) return "A7.4";
  if (obstacle == Obstacle::Refusal) return "A7.2";
  return obstacle == Obstacle::Water || obstacle == Obstacle::Woods ? "A14" : "A6.2";
}

struct Mover {
  Index unit;
  Priority priority;
  Length rightward;  // A6.1: among equals, the unit on the right goes first
  Time waits;
  Angle wheel;  // that its charge has still to make
  bool bends;   // A5.3: that wheel is too great to count as straight
  // For one tick.
  Length allowance;
  Length spent;
  Step planned;
  const Ground* ground;
  bool advanced;
  bool finished;
  Obstacle obstacle;
  Index blocker;
  bool struck;  // its front, not its swing, met the blocker
};

class Half {
 public:
  Half(Period& period, int half) : period_(period), half_(half), collisions_(period) { enlist(); }

  void play_tick(int tick) {
    const Time start = (half_ - 1) * kHalf + tick * kTick;
    for (auto first = movers().begin(); first != movers().end();) {
      const auto last =
          std::find_if(first, movers().end(), [&](const Mover& m) { return m.priority != first->priority; });
      period_.now = start;

      move_equals({first, last}, start);
      first = last;
    }
    period_.now = start + kTick;
    if (run_changes(period_)) reshaped_ = true;
  }

 private:
  std::span<Mover> movers() { return {movers_.data(), count_}; }

  void enlist() {
    std::array<Vec, 2> fronts{};
    for (const Unit& unit : period_.state.units) {
      if (unit.present()) fronts[unit.side] = fronts[unit.side] + unit.box.forward;
    }
    const std::array<Vec, 2> rights{right_of(direction_of(fronts[0])), right_of(direction_of(fronts[1]))};
    const Vec middle = scaled(period_.terrain.size(), 1, 2);
    for (Index index = 0; index < period_.count(); ++index) {
      const Unit& unit = period_[index];
      slots_[index] = kNobody;
      if (priority_of(unit) == Priority::Still) continue;
      Mover& mover = movers_[count_++];
      mover = {index, priority_of(unit), component(unit.box.centre - middle, rights[unit.side])};
      set_off(mover);
    }
    std::ranges::sort(movers(), {},
                      [](const Mover& mover) { return std::tuple(mover.priority, -mover.rightward, mover.unit); });
    for (std::size_t slot = 0; slot < count_; ++slot) slots_[movers_[slot].unit] = static_cast<Index>(slot);
  }

  void set_off(Mover& mover) {
    Unit& unit = period_[mover.unit];
    const Marker& marker = unit.marker;
    if (is_charge(marker.kind)) aim_charge(mover);
    if (marker.kind == MarkerKind::ForcedMarch) unit.force_marching = unit.this_period.force_marched = true;
    if (marker.kind == MarkerKind::Pursue) {
      unit.marker.to = period_[marker.target].box.centre;
      // The beaten unit gets its start.
      if (half_ == 1) mover.waits = kTick;
    }
    const bool turns_about = marker.kind == MarkerKind::Turn && unit.troops.formation != Formation::Unlimbered &&
                             std::abs(turn_between(unit.facing, marker.facing)) > kRightAngle;
    const bool turns_tail = (marker.kind == MarkerKind::Rout || marker.kind == MarkerKind::Evade) &&
                            unit.troops.formation != Formation::OpenOrder && unit.box.local(marker.to).y < 0;
    if (turns_about) mover.waits = period_.tables.change.about_face;
    if (turns_about || turns_tail) {
      unit.face(unit.facing + kHalfTurn);
      unit.this_period.moved = true;
    }
  }

  // A5.3: it wheels as it starts, and may correct a little between the halves.
  void aim_charge(Mover& mover) {
    Unit& unit = period_[mover.unit];
    const Unit& target = period_[unit.marker.target];
    const Angle slight = period_.tables.movement.charge_wheel;
    const bool starts = half_ == 1 || unit.marker.kind == MarkerKind::CounterCharge;
    if (starts) unit.this_period.straight = 0;
    unit.this_period.charged = true;
    if (!target.present()) return;
    mover.wheel = wheel_to_charge(unit, target.box);
    // A wheel too long for the first half goes on in the second.
    if (!starts && unit.this_period.straight > 0) mover.wheel = std::clamp(mover.wheel, -slight, slight);
    mover.bends = std::abs(mover.wheel) > slight;
  }

  void survey(int tick) {
    std::array<Length, kMaxUnits> travel;
    std::fill_n(travel.begin(), period_.count(), 0);
    for (const Mover& mover : movers()) {
      const Unit& unit = period_[mover.unit];
      // Disorder can speed a square up, to the pace of a line.
      Troops straggling = unit.troops;
      straggling.cohesion = Cohesion::Disordered;
      const Length most = std::max(reach(period_.tables, unit.troops, unit.marker.kind),
                                   reach(period_.tables, straggling, unit.marker.kind));
      travel[mover.unit] = (kTicksPerHalf - tick) * (scaled(most, kTick, kPeriod) + paces(5));
    }
    collisions_.survey({travel.data(), period_.count()});
    reshaped_ = false;
  }

  void allow(Mover& mover, Time start) {
    const Unit& unit = period_[mover.unit];
    mover.spent = 0;
    mover.advanced = mover.struck = false;
    mover.obstacle = Obstacle::None;
    mover.ground = nullptr;
    mover.planned = {};
    mover.finished = true;
    mover.waits -= kTick;
    if (unit.this_period.stopped || mover.waits >= 0) return;
    mover.allowance = scaled(reach(period_.tables, unit.troops, unit.marker.kind), kTick, kPeriod);
    mover.planned = steer(period_.tables, unit, mover.allowance, mover.wheel);
    if (mover.planned.empty()) return;
    mover.finished = false;
    if (const int percent = pace_over_ground(mover); percent != 100) {
      mover.allowance = scaled(mover.allowance, percent, 100);
      mover.planned = steer(period_.tables, unit, mover.allowance, mover.wheel);
    }
    // A target at the very end of its reach is reached.
    if (start + kTick == kPeriod && is_charge(unit.marker.kind)) mover.allowance += kPace;
  }

  // A14, A1.4
  int pace_over_ground(Mover& mover) {
    const Unit& unit = period_[mover.unit];
    const Terrain& terrain = period_.terrain;
    const Formation formation = unit.troops.formation;
    if (formation == Formation::OpenOrder || mover.planned.shift == Vec{}) return 100;
    const bool by_road = (formation == Formation::MarchColumn || formation == Formation::Limbered) &&
                         terrain.is_on_road(unit.box.centre);
    if (by_road && !period_.tables.corrections.hills_slow_guns_on_roads) return 100;
    if (!by_road) mover.ground = terrain.going(unit.box, mover.planned.shift);
    const int percent = mover.ground != nullptr ? mover.ground->speed_percent : 100;
    const bool hauling_uphill =
        is_artillery(unit.troops.arm) && terrain.slope_at(unit.box.centre, direction_of(mover.planned.shift)) > 0;
    return hauling_uphill ? percent * period_.tables.terrain.uphill_guns_percent / 100 : percent;
  }

  // A6.1: enemies of equal priority meet where their moves bring them together, whichever is moved first.
  Length fair_share(const Mover& mover) {
    const Unit& unit = period_[mover.unit];
    Fraction share = kOne;
    collisions_.for_neighbours(mover.unit, [&](Index other) {
      if (period_[other].side == unit.side || slots_[other] == kNobody) return;
      const Mover& rival = movers_[slots_[other]];
      if (rival.priority != mover.priority || rival.planned.empty()) return;
      share = std::min(share, sweep(unit.box, mover.planned.shift - rival.planned.shift, period_[other].box));
    });
    return scaled(mover.allowance, share, kOne);
  }

  void move_equals(std::span<Mover> equals, Time start) {
    constexpr int kMostRounds = 8;
    bool anyone = false;
    for (Mover& mover : equals) {
      allow(mover, start);
      anyone |= !mover.finished;
    }
    if (!anyone) return;
    if (reshaped_) survey(start % kHalf / kTick);
    std::array<Length, kMaxUnits> shares;
    for (const Mover& mover : equals) shares[mover.unit] = mover.finished ? 0 : fair_share(mover);
    for (Mover& mover : equals) spend(mover, shares[mover.unit], AtFriends::StopShort);
    // A unit that was held up tries again once the others have gone, and only then pushes through.
    bool moving = true;
    for (int round = 0; round < kMostRounds && moving; ++round) {
      moving = false;
      for (Mover& mover : equals) moving |= spend(mover, mover.allowance, AtFriends::StopShort);
    }
    for (const Mover& mover : equals)
      collisions_.set_attacking(mover.unit, mover.struck && attacks_on_contact(period_[mover.unit]));
    for (Mover& mover : equals) {
      if (mover.finished) continue;
      const Marker& marker = period_[mover.unit].marker;
      if (at_friends_for(marker) == AtFriends::PassThrough) spend(mover, mover.allowance, AtFriends::PassThrough);
      if (marker.kind == MarkerKind::Rout) flow_round(mover);
    }
    settle(equals, start);
  }

  // Returns whether it got anywhere.
  bool spend(Mover& mover, Length limit, AtFriends at_friends) {
    constexpr int kMostSteps = 4;
    Unit& unit = period_[mover.unit];
    const Length before = mover.spent;
    for (int steps = 0; steps < kMostSteps && !mover.finished && limit - mover.spent > kSpent; ++steps) {
      const bool as_planned = mover.spent == 0 && limit == mover.allowance && !is_charge(unit.marker.kind);
      const Step step = as_planned ? mover.planned : steer(period_.tables, unit, limit - mover.spent, mover.wheel);
      const Progress progress = collisions_.take(mover.unit, step, at_friends);
      const Blockage& blockage = progress.ahead.obstacle != Obstacle::None ? progress.ahead : progress.turning;
      mover.obstacle = blockage.obstacle;
      mover.blocker = blockage.other;
      mover.struck = progress.ahead.obstacle == Obstacle::Enemy;
      mover.spent += cost_of(unit.box, progress.made);
      mover.advanced |= progress.made.shift != Vec{};
      unit.this_period.moved |= !progress.made.empty();
      if (is_charge(unit.marker.kind)) run_on(mover, progress.made);
      mover.finished = step.empty() || (mover.allowance - mover.spent <= kSpent && !mover.struck);
      if (progress.made.empty() || progress.ahead.obstacle != Obstacle::None) break;
    }
    return mover.spent - before > kSpent;
  }

  // A5.3: a charge's straight run starts once any great wheel is over.
  void run_on(Mover& mover, const Step& made) {
    if (mover.wheel == 0) return;
    mover.wheel -= made.turn;
    if (mover.bends) period_[mover.unit].this_period.straight = -time_taken(mover);
  }

  static Time time_taken(const Mover& mover) {
    return mover.allowance - mover.spent <= kSpent ? kTick : scaled(mover.spent, kTick, mover.allowance);
  }

  // A7.2: routers go round what they cannot go through.
  void flow_round(Mover& mover) {
    if (mover.obstacle != Obstacle::Refusal && mover.obstacle != Obstacle::Enemy) return;
    const Box& box = period_[mover.unit].box;
    const Box& other = period_[mover.blocker].box;
    const Box side = other.turned_to(face_towards(other, box));
    Vec way = side.local(box.centre).x >= 0 ? side.right() : -side.right();
    const bool keeps_to_rear = period_.tables.corrections.routs_go_to_the_rear;
    if (keeps_to_rear && dot(way, rear_of(period_.scenario, period_[mover.unit].side)) < 0) way = -way;
    collisions_.take(mover.unit, {along(way, std::max(mover.allowance - mover.spent, 0))}, AtFriends::PassThrough);
  }

  void settle(std::span<Mover> equals, Time start) {
    std::array<Meeting, 2 * kMaxUnits> meetings;
    std::size_t met = 0;
    for (Mover& mover : equals) {
      if (mover.planned.empty()) continue;
      period_.now = start + time_taken(mover);
      Unit& unit = period_[mover.unit];
      if (is_charge(unit.marker.kind)) unit.this_period.straight += time_taken(mover);
      if (mover.advanced) feel_ground(mover);
      if (mover.struck && attacks_on_contact(unit)) wait_for_room(mover);
      if (mover.struck && attacks_on_contact(unit) && distance(unit.box, period_[mover.blocker].box) <= kTouching) {
        meetings[met++] = {mover.unit, mover.blocker, period_.now};
        if (comes_on_too(mover)) meetings[met++] = {mover.blocker, mover.unit, period_.now};
      } else if (mover.obstacle != Obstacle::None) {
        held_up(mover);
      }
    }
    if (met == 0) return;
    make_contacts(period_, {meetings.data(), met}, half_);
    reshaped_ = true;
  }

  // A7.5: a unit does not attack from the midst of a friend.
  void wait_for_room(Mover& mover) {
    const Index around = friend_in_the_way(mover.unit);
    if (around == kNobody) return;
    mover.struck = false;
    mover.obstacle = Obstacle::Friend;
    mover.blocker = around;
  }

  Index friend_in_the_way(Index unit) const {
    return period_.tables.corrections.friends_end_clear ? friend_holding_ground(period_.state, unit) : kNobody;
  }

  // Whether the enemy that it struck was attacking it in the same moment.
  bool comes_on_too(const Mover& mover) {
    if (slots_[mover.blocker] == kNobody) return false;
    const Mover& rival = movers_[slots_[mover.blocker]];
    const Unit& enemy = period_[rival.unit];
    return rival.priority == mover.priority && rival.planned.shift != Vec{} && attacks_on_contact(enemy) &&
           !(rival.struck && rival.blocker == mover.unit) &&
           face_towards(enemy.box, period_[mover.unit].box) == Face::Front && friend_in_the_way(rival.unit) == kNobody;
  }

  // A14
  void feel_ground(const Mover& mover) {
    const Unit& unit = period_[mover.unit];
    if (unit.troops.cohesion != Cohesion::Formed) return;
    if (mover.ground != nullptr && mover.ground->disorganises) {
      period_.upset(mover.unit, Cohesion::Disorganised, CohesionCause::Ground, "A14");
    } else if (is_cavalry(unit.troops.arm) && is_charge(unit.marker.kind) &&
               period_.terrain.slope_at(unit.box.centre - mover.planned.shift, unit.box.forward) != 0) {
      period_.upset(mover.unit, Cohesion::Disorganised, CohesionCause::Slope, "A14");
    }
  }

  void held_up(Mover& mover) {
    Unit& unit = period_[mover.unit];
    if (mover.obstacle == Obstacle::Edge && unit.routing()) {
      remove_unit(period_, mover.unit, Fate::LeftTable, "A6.2");
      return;
    }
    if (mover.finished) return;
    // A charge that is brought to a stand has to start its run again.
    if (mover.spent <= kSpent) unit.this_period.straight = 0;
    if (unit.this_period.held_by == mover.obstacle) return;
    unit.this_period.held_by = mover.obstacle;
    period_.report(rule_for(mover.obstacle), event::Blocked{mover.unit, mover.obstacle, mover.blocker});
  }

  Period& period_;
  int half_;
  Collisions collisions_;
  bool reshaped_ = true;  // some unit has changed its ground otherwise than by moving
  std::size_t count_ = 0;
  std::array<Mover, kMaxUnits> movers_;
  std::array<Index, kMaxUnits> slots_;  // each unit's place in movers_
};

void film(const State& state, int frame, event::Half& half) {
  for (event::Track& track : half.units) track.frames[frame] = state.units[track.piece].box;
  for (event::Track& track : half.officers) track.frames[frame] = {state.officers[track.piece].at};
}

bool never_moves(const event::Track& track) {
  return std::ranges::all_of(track.frames, [&](const Box& frame) { return frame == track.frames[0]; });
}

}  // namespace

// A3.2, A4: a battery pivots a little before movement, and may still fire.
void pivot_batteries(Period& period) {
  for (Index index = 0; index < period.count(); ++index) {
    Unit& unit = period[index];
    if (unit.marker.kind != MarkerKind::Turn || unit.troops.formation != Formation::Unlimbered) continue;
    const Angle from = unit.facing;
    const Angle most = period.tables.movement.battery_pivot;
    Collisions collisions(period);
    collisions.survey(std::array<Length, kMaxUnits>{});
    collisions.take(index, {{}, std::clamp(turn_between(from, unit.marker.facing), -most, most)}, AtFriends::StopShort);
    if (unit.facing != from) period.report("A3.2", event::Pivoted{index, from, unit.facing});
  }
}

void move_half(Period& period, int half) {
  // Its place in the story is kept, since the frames come before what befell the movers.
  const std::size_t place = period.is_logged() ? period.events->size() : 0;
  event::Half frames{half};
  if (period.is_logged()) {
    period.report("A6.1", frames);
    for (Index unit = 0; unit < period.count(); ++unit) frames.units.push_back({unit});
    for (const Officer& officer : period.state.officers) {
      frames.officers.push_back({static_cast<Index>(&officer - period.state.officers.data())});
    }
  }
  film(period.state, 0, frames);
  Half movement(period, half);
  for (int tick = 0; tick < kTicksPerHalf; ++tick) {
    movement.play_tick(tick);
    if (half == 2 && tick + 1 == kTicksPerHalf) part_friends(period);
    move_officers(period);
    film(period.state, tick + 1, frames);
  }
  if (!period.is_logged()) return;
  std::erase_if(frames.units, never_moves);
  std::erase_if(frames.officers, never_moves);
  (*period.events)[place].what = std::move(frames);
}

}  // namespace vedette::aigles
