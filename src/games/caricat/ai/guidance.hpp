// What a side's tasks ask of its units and leaders. The general's own only lean on the tactics. Those that a player or
// the scenario gave are binding: they outweigh the tactics, and limit the orders.
#pragma once

#include "battle/task.hpp"
#include "games/caricat/ai/choices.hpp"
#include "games/caricat/ai/guards.hpp"

namespace vedette::caricat {

// Whether it is to go off the field by an exit.
bool is_to_leave(const Scenario& scenario, const battle::Task& task);

class Guidance {
 public:
  explicit Guidance(const Scenario& scenario) : duties_(scenario.terms.commands.size()) {}

  // `weight` is the lead that a go of marching the right way is worth.
  void advise(const battle::Task& task, float weight) { duties_[task.command] = {task, weight, false}; }
  void bind(const battle::Task& task);
  // Those of commands that are bound are passed over.
  void post_guards(const Position& at, const Marches& marches, Side side);
  bool is_bound(int command) const { return duties_[command].is_binding; }
  std::vector<battle::Task> binding_tasks() const;

  // The lead that a choice gains, or loses, by serving its unit's task. Only differences mean anything.
  float favour(const Position& at, const Marches& marches, const Choice& choice) const;
  // The same for the guards, as they now stand.
  float favour_of_guards(const Position& at, const Marches& marches) const;
  // Whether a bound brigade may be under that order.
  bool allows(const Position& at, LeaderId leader, Order order) const;
  // Where the active leader must go to draw his brigade after him (C7.3), if he must.
  std::optional<Hex> leader_hex(const Position& at) const;
  bool sends_off(const Position& at, UnitId unit) const;

 private:
  struct Duty {
    battle::Task task;
    float weight = 0;
    bool is_binding = false;
  };

  std::vector<Duty> duties_;  // by command
  std::vector<Guard> guards_;
};

}  // namespace vedette::caricat
