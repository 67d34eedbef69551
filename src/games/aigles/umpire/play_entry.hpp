// Playing one entry on the rosters. Every number comes from the chapters of rules/, as in the game on screen.
#pragma once

#include "core/dice.hpp"
#include "games/aigles/umpire/entry.hpp"
#include "games/aigles/umpire/refusals.hpp"

namespace vedette::aigles::umpire {

enum class DieSource : std::uint8_t { Rolled, Given, Overruled };

// One die and its sum: a fire, a blow, a morale test or a transmission.
struct Calculation {
  Index unit = kNobody;
  Index target = kNobody;
  Strike strike;  // a test has only its modifiers
  int extra = 0;  // the umpire's own modifier
  int die = 0;
  int first_die = 0;
  DieSource source = DieSource::Rolled;
  int table_figures = 0;
  int table_result = 0;  // men lost, a MoraleResult, or whether an order arrives
  int result = 0;        // the same, as the umpire has it
  int round = 0;
  MoraleCauses causes = 0;
};

// Something for the players to do or to know. With `breach`, the entry goes against that rule.
struct Remark {
  const char* code = "";
  const char* rule = "";
  Index unit = kNobody;
  int paces = 0;
  bool breach = false;
};

// What a melee needs to know and only the table can tell, about the unit that strikes a blow. It is listed whether or
// not the entry has answered it.
struct Question {
  const char* code = "";  // "caught" (A8) or "enter-melee" (A9)
  int blow = 0;
  int riders = 0;              // who would touch an enemy if all met squarely
  bool shares_target = false;  // A9.3, A9.5: with the cavalry, and it is infantry
};

struct Report {
  const char* rule = "";
  std::vector<Calculation> calculations;
  std::vector<Remark> remarks;
  std::vector<Question> questions;
  Time time = 0;  // of a change of formation
  Outcome table_outcome = Outcome::Tie;
  Outcome outcome = Outcome::Tie;
};

// An entry that makes no sense throws Refused, perhaps with the rosters half changed. One that only breaks a rule is
// played with a remark, since the umpire has the last word.
struct EntryContext {
  const Tables& tables;
  RiderRatio rider_ratio;
  Rosters& rosters;
  Dice& dice;
  Report report;

  Unit& operator[](Index unit) { return rosters.units[unit]; }
  Unit& on_table(Index unit);
  void require_enemies(const Clause& clause);
  [[noreturn]] void refuse(Fault fault, Index unit);
  void remark(const char* code, const char* rule, Index unit, int paces = 0);
  void breach_if(bool broken, const char* code, const char* rule, Index unit = kNobody);
  // A4: a warning for each thing that leaves it no marker to take.
  void breach_unless_free(Index unit);
  // Returns the men that it costs the target.
  int roll_losses(Clause& clause, const Strike& strike, int target_men, const char* purpose);
  Calculation roll(Clause& clause, const char* purpose);
  void lose_men(Index unit, int lost);
  void disengage(Index unit);
  void take_off(Index unit, Presence presence);
};

// roster_entries.cpp
void enlist(EntryContext& context, const Clause& clause);
void amend(EntryContext& context, const Clause& clause);
// formation.cpp: A2, A8
void require_able_to_form(EntryContext& context, Index unit, Formation formation);
void begin_change(EntryContext& context, const Clause& clause);
void catch_changing(EntryContext& context, const Clause& clause);
// Returns the rule.
const char* catch_changing(Unit& unit, bool by_cavalry, bool effective_charge);
// period.cpp: A3, A4
void next_phase(EntryContext& context);
void rest(EntryContext& context, const Clause& clause);
// fire.cpp: A10
void fire(EntryContext& context, Clause& clause);
// melee.cpp: A9, A11
void melee(EntryContext& context, std::vector<Clause>& blows);
// morale.cpp: A12, A13
void declare_charge(EntryContext& context, const Clause& clause);
void test_morale(EntryContext& context, Clause& clause);
void send_order(EntryContext& context, const Clause& clause);
void transmit(EntryContext& context, Clause& clause);

// Any entry but Strike and Overrule. It notes in the entry how each die fell.
Report play(const Scenario& scenario, Rosters& rosters, Entry& entry, Dice& dice);

}  // namespace vedette::aigles::umpire
