// The machinery of A6.1: it moves every unit through one half, a tick at a time, and asks the chapters what follows.
#pragma once

#include "games/aigles/rules/geometry/collisions.hpp"

namespace vedette::aigles {

class Movers {
 public:
  Movers(Period& period, int half);

  void play_tick(int tick);
  // Some unit has changed its ground otherwise than by moving.
  void note_new_shapes() { reshaped_ = true; }

 private:
  struct Mover {
    Index unit;
    Priority priority;
    Length rightward;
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
    Blockage blockage;
    bool struck;  // its front, not its swing, met the enemy

    Time time_taken() const;
  };

  std::span<Mover> movers() { return {movers_.data(), count_}; }
  void find_neighbours(int tick);
  void plan_step(Mover& mover, Time start);
  Length fair_share(const Mover& mover);
  bool spend(Mover& mover, Length limit, AtFriends at_friends);
  void push_on(Mover& mover);
  void move_equals(std::span<Mover> equals, Time start);
  bool attacks(const Mover& mover) const { return mover.struck && attacks_on_contact(period_[mover.unit]); }
  void wait_for_room(Mover& mover);
  bool comes_on_too(const Mover& mover);
  void note_blockage(const Mover& mover);
  void end_steps(std::span<Mover> equals, Time start);

  Period& period_;
  int half_;
  Collisions collisions_;
  bool reshaped_ = true;
  std::size_t count_ = 0;
  std::array<Mover, kMaxUnits> movers_;
  std::array<Index, kMaxUnits> slots_;  // each unit's place in movers_
};

// Notes where every piece is after each tick, for the log.
class TrackRecorder {
 public:
  // The event takes its place in the log now, since the tracks come before what befell the movers.
  TrackRecorder(Period& period, int half);

  void record(int frame);
  void finish();

 private:
  Period& period_;
  std::size_t place_ = 0;
  event::Half tracks_;
};

}  // namespace vedette::aigles
