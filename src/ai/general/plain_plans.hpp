// Plans that need no thought, which the general starts from, expects of the enemy, or offers as other choices.
#pragma once

#include "ai/general/model.hpp"

namespace vedette::ai {

// Each body keeps on as it is going, or else makes for what is near and valuable.
Missions obvious_missions(const BattleModel& model);
// The raider's cavalry rides for whatever `guarded` leaves most open.
Missions with_raid(const BattleModel& model, Missions missions, const Missions& guarded, Side raider);
// In place of `chosen`: the obvious plan, everything at each of the greatest places, and attack all along the line.
// Bodies that it draws off are left to go.
std::vector<Missions> plain_plans(const BattleModel& model, const Missions& chosen, Side side);

}  // namespace vedette::ai
