// The steps of the lieutenant's script, in the order in which he takes them. For the files of this folder alone.
#pragma once

#include "ai/player.hpp"
#include "games/aigles/ai/side_plan.hpp"

namespace vedette::ai::aigles {

// tasks.cpp: attack or defend, and which objective each unit fights for.
void share_out_tasks(Field& field);

// charges.cpp
void declare_charges(Field& field, const Interrupt& interrupt);
// Forms square, or stays in it, if cavalry makes that the safest course. Returns whether it gave a marker.
bool guard_against_cavalry(Field& field, Index unit);
void choose_reaction(Field& field, Index unit);

// infantry.cpp, cavalry.cpp, guns.cpp: the marker of a unit that does not charge. With none, it holds.
void handle_infantry(Field& field, Index unit);
void handle_cavalry(Field& field, Index unit);
void handle_guns(Field& field, Index unit);

struct Shot {
  Index target = kNobody;
  double men = 0;  // expected
  Length range = 0;
};
// guns.cpp: the best that any unit could do from where it stands.
Shot best_shot(const Field& field, Index unit);

// officers.cpp
void use_officers(const Field& field, std::vector<Command>& commands);

}  // namespace vedette::ai::aigles
