// A4, A5.2, A13.2: what a side may say, and why not.
#pragma once

#include <vector>

#include "games/aigles/rules/state.hpp"

namespace vedette::aigles {

// refusals.cpp gives each its rule and its code.
enum class Fault : std::uint8_t {
  None,
  NotYours,
  NotOnTable,
  InMelee,
  Changing,
  Compelled,
  Halted,
  NoReaction,
  NotCharged,
  LateCharge,
  NotNow,
  OffTable,
  Unlimbered,
  NotForward,
  NotBackward,
  NoTurn,
  NotMarchColumn,
  BadFormation,
  AlreadyFormed,
  CannotCharge,
  BadTarget,
  OutOfReach,
  OutOfArc,
  OutOfSight,
  FootAgainstHorse,
  CannotFire,
  AgainstOrder,
  BadPreset,
  NotHisUnit,
  TooManyOrders,
  BadFriend,
  NoMessage
};

// Whether it takes a marker now or, between the halves, a reaction.
bool is_free(const State& state, Index unit);
Fault marker_fault(const Scenario& scenario, const State& state, Index unit, const Marker& marker);
Fault command_fault(const Scenario& scenario, const State& state, Side side, const Command& command);
// Notes a legal command. Done only seals: Game::apply then plays on.
void place(const Scenario& scenario, State& state, Side side, const Command& command);

// The facing of a move that gives none: its line of march, unless it only steps aside or back.
Angle usual_facing(const Tables& tables, const Unit& unit, MarkerKind kind, Vec to);
// A plain marker of that kind, legal if a few tries can make it so.
Marker sample_marker(const Scenario& scenario, const State& state, Index unit, MarkerKind kind);
// Appends a legal marker of every kind that has one, with every formation and every charge target.
void list_markers(const Scenario& scenario, const State& state, Index unit, std::vector<Action>& actions);

// reaction.cpp (A5)
// The nearest enemy whose charge at it is still running, or nobody. It reads face-down markers too.
Index charger_of(const State& state, Index unit);
// What a unit does in the second half if its player says nothing.
Marker default_reaction(const Scenario& scenario, const State& state, Index unit);

// command.cpp (A13)
// A13.2
bool order_allows(const Scenario& scenario, const State& state, Index unit, const Marker& marker);
// For Send and Cancel, once the officer is known to be the side's.
Fault message_fault(const Scenario& scenario, const State& state, Side side, const Command& command);
void place_message(const Scenario& scenario, State& state, const Command& command);

}  // namespace vedette::aigles
