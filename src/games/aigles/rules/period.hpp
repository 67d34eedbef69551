// A3: a period being played, and what each chapter does in it. For the files of this folder alone.
#pragma once

#include <bitset>

#include "core/dice.hpp"
#include "games/aigles/rules/event.hpp"
#include "games/aigles/rules/geometry/frontage.hpp"
#include "games/aigles/rules/measure.hpp"

namespace vedette::aigles {

// Further than any move, for one that has only a direction.
inline constexpr Length kFarAway = paces(20000);
// Two units this near are touching.
inline constexpr Length kTouching = paces(2);
// Friends may brush by this much without being in each other's way.
inline constexpr Length kElbowRoom = paces(1);

// Whether two friends overlap by more than a brush.
inline bool are_mingled(const Box& a, const Box& b) {
  return overlap(a.grown(-2 * kElbowRoom), b) || overlap(b.grown(-2 * kElbowRoom), a);
}

struct Period {
  const Scenario& scenario;
  State& state;
  Dice* dice;  // null in a rehearsal, which plays movement alone
  Events* events;
  Stage stage = Stage::Markers;
  Time now = 0;
  const Tables& tables = scenario.tables;
  const Terrain& terrain = scenario.terrain;

  Unit& operator[](Index unit) { return state.units[unit]; }
  Index count() const { return state.unit_count(); }
  bool is_preview() const { return dice == nullptr; }
  bool is_logged() const { return events != nullptr; }
  const std::string* side_id(Side side) const { return &scenario.about.sides[side].id; }
  Roller roller(Index unit) const { return {side_id(scenario.units[unit].side), &scenario.units[unit].id}; }
  // The die of a fire or a blow.
  int roll_for(const char* purpose, Index unit, Index target, const Strike& strike) const {
    Roller by = roller(unit);
    by.target = &scenario.units[target].id;
    return dice->d6(purpose, by, {.modifier = strike.factor + sum_of(strike.modifiers)});
  }

  template <class What>
  void report(const char* rule, What&& what) {
    if (is_logged()) events->push_back({state.turn, stage, now, rule, std::forward<What>(what)});
  }
  // A2.1: it is now at least this bad.
  void upset(Index unit, Cohesion cohesion, CohesionCause cause, const char* rule) {
    if ((*this)[unit].troops.cohesion >= cohesion) return;
    (*this)[unit].troops.cohesion = cohesion;
    report(rule, event::CohesionLost{unit, cause, cohesion});
  }
};

// period.cpp
void begin_period(Period& period);
// Plays on from a phase that both sides have sealed.
void play_on(Period& period);
// Plays what is left of the period's movement, with no dice.
void preview_movement(Period& period);
// It moves no more this period.
void stop(Period& period, Index unit);
void lose_men(Period& period, Index unit, int lost, const char* rule);
void remove_unit(Period& period, Index unit, Fate fate, const char* rule);

// formation.cpp (A1, A2)
void end_forced_march(Period& period, Index unit);
void begin_change(Period& period, Index unit);
// Runs them on by a tick. Returns whether any has finished.
bool run_changes(Period& period);
// Footprints catch up with losses, once their units are out of melee.
void close_ranks(Period& period);

// reaction.cpp (A5)
// Whether any player has a choice to make.
bool offer_reactions(Period& period);
void take_reactions(Period& period);

// movement.cpp (A6). It takes each step through traffic.hpp (A7).
void pivot_batteries(Period& period);
void move_half(Period& period, int half);

// traffic.cpp
// A7.1, A7.3: the harm that one unit does by passing through a friend.
void cross_friend(Period& period, Index unit, Index crossed);

// retreat.cpp
// Where a unit goes to get away from one enemy, or from those that it touches or is nearest to.
Vec away_from(const Box& box, const Box& threat, Length distance);
Vec away_from_enemy(const State& state, Index unit, Length distance);
Vec line_of_retreat(const State& state, Index unit);
Vec line_of_rout(const Scenario& scenario, const State& state, Index unit);

// spacing.cpp (A7.5)
// A friend that it stands in the midst of, or nobody.
Index friend_around(const State& state, Index unit);
// The same, but only one that will not make way for it.
Index friend_holding_ground(const State& state, Index unit);
// Moves units until no two friends overlap: once movement is over, or when `newcomers` have just arrived.
void part_friends(Period& period, const std::bitset<kMaxUnits>& newcomers = {});

// contact.cpp (A8, A9)
struct Meeting {
  Index attacker;
  Index target;
  Time at;
};
// The contacts of one moment.
void make_contacts(Period& period, std::span<Meeting> meetings, int half);
void judge_entries(Period& period);
void disengage(Period& period, Index unit);

// fire.cpp (A10)
void fire_at_charger(Period& period, Index firer, Index charger);
void fire_phase(Period& period);

// melee.cpp (A11)
// One for each of its contacts, in their order.
using Blows = SmallList<Blow, kMostContacts>;
Blows blows_of(const Period& period, Index unit);
// Every unit joined to this one by a chain of contacts, in order of id.
using Melee = SmallList<Index, kMaxUnits>;
void gather_melee(const State& state, Index unit, Melee& melee);
// The unit's contact with that enemy, or null.
const Contact* contact_with(const Unit& unit, Index enemy);
void melee_phase(Period& period);
void recoil_attackers(Period& period);

// morale.cpp (A12)
bool dares_to_defy(Period& period, Index unit);
void test_charges(Period& period);
void test_now(Period& period, Index unit);
void compel(Period& period, Index unit, const Marker& move, const char* rule);
void morale_phase(Period& period);

// command.cpp (A13)
// By one tick.
void move_officers(Period& period);
void transmit_orders(Period& period);

// victory.cpp (A15)
void take_objectives(Period& period);
bool battle_ends(Period& period);

}  // namespace vedette::aigles
