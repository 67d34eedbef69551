// The steps of the lieutenant's script, in the order in which he takes them. For the files of this folder alone.
#pragma once

#include "ai/player.hpp"
#include "games/aigles/ai/side_plan.hpp"

namespace vedette::aigles {

// tasks.cpp: each unit's part in its command's task.
void share_out_tasks(SidePlan& plan);
// posts.cpp
void choose_posts(SidePlan& plan);

// approach.cpp. Those that take a plan that they can change return whether they gave a marker.
// Whether march column and a forced march would save a battalion more periods than so many changes of formation.
bool pays_to_take_the_road(const SidePlan& plan, Index unit, int changes);
bool march_up(SidePlan& plan, Index unit);
bool wait_in_reserve(SidePlan& plan, Index unit);
bool withdraw(SidePlan& plan, Index unit);

// bridges.cpp: the markers of the battalions that are crossing one, and of units that are in their way.
void cross_bridges(SidePlan& plan);

// skirmishers.cpp
bool may_open_out(const SidePlan& plan, Index unit);
bool skirmish(SidePlan& plan, Index unit);

// exits.cpp: which units make for an exit objective (A18.1), and how.
void choose_leavers(SidePlan& plan);
// Returns whether it gave a marker.
bool make_for_exit(SidePlan& plan, Index unit);

// charges.cpp
void declare_charges(SidePlan& plan, const ai::Interrupt& interrupt);
// Forms square, or stays in it, if cavalry makes that the safest course. Returns whether it gave a marker.
bool guard_against_cavalry(SidePlan& plan, Index unit);
void choose_reaction(SidePlan& plan, Index unit);

// infantry.cpp, cavalry.cpp, guns.cpp: the marker of a unit that does not charge. With none, it holds.
void handle_infantry(SidePlan& plan, Index unit);
void handle_cavalry(SidePlan& plan, Index unit);
void handle_guns(SidePlan& plan, Index unit);

struct Shot {
  Index target = kNobody;
  double men = 0;  // expected
  Length range = 0;
};
// guns.cpp: the best that any unit could do from where it stands.
Shot best_shot(const SidePlan& plan, Index unit);

// officers.cpp
void use_officers(const SidePlan& plan, std::vector<Command>& commands);

}  // namespace vedette::aigles
