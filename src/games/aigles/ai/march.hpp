// Getting a unit from here to there, by the bridges and round its friends.
#pragma once

#include "games/aigles/ai/side_plan.hpp"

namespace vedette::aigles {

// Whether the box is on the table, out of the water and clear of the enemy.
bool is_standing_room(const SidePlan& plan, const Box& box);
// A7.1: whether a friend in the firing line would come back through that ground if it had to retreat.
bool is_behind_the_firing_line(const SidePlan& plan, Index unit, const Box& box);
// Whether a line formed here would have a friend before it.
bool is_masked(const SidePlan& plan, Index unit, Index foe);
// Gives the unit a marker that takes it towards that ground. False if it is there already, or has no way to go.
bool march_to(SidePlan& plan, Index unit, Vec to, Angle facing, MarkerKind kind = MarkerKind::Advance);
// The same, but a line of infantry first forms column for a long march with no enemy near.
bool go_to(SidePlan& plan, Index unit, Vec to, Angle facing);
// Whether it is a line so near what it defends that it would only lose by shuffling to a better post.
bool keeps_its_line(const SidePlan& plan, Index unit);
// Each turns it on the spot, if the point or the enemy is more than `slack` off its front.
bool face_point(SidePlan& plan, Index unit, Vec point, Angle slack);
bool face_enemy(SidePlan& plan, Index unit, Index enemy, Angle slack);
// Takes it a move further from the nearest enemy.
bool draw_off(SidePlan& plan, Index unit);

}  // namespace vedette::aigles
