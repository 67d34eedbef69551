// What the general (ai/general.hpp) is told of a battle of Caricat, and what the tactics are told of his plan.
#pragma once

#include "ai/general.hpp"
#include "games/caricat/ai/guidance.hpp"
#include "games/caricat/game.hpp"

namespace vedette::caricat {

ai::Outline outline_of(const Position& at, const Marches& marches);
// With a `lean` of 0 it has only the binding tasks. Otherwise that is the weight of the general's own.
Guidance guidance_for(const ai::Situation<Game>& now, const Marches& marches, float lean);
// Whether the brief or the scenario has any task for the side.
bool has_binding_tasks(const ai::Situation<Game>& now);

}  // namespace vedette::caricat
