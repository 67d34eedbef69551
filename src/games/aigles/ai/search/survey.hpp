// Who could charge whom, and who fires at whom: what the network is told of each unit's surroundings. Lengths are in
// paces.
#pragma once

#include <vector>

#include "games/aigles/rules/state.hpp"

namespace vedette::aigles {

inline constexpr float kOutOfSight = 2000;

inline float real(int value) { return static_cast<float>(value); }
inline float real_paces(Length length) { return real(length) / kPace; }
// How much a unit at that distance weighs on a place.
inline float nearness(float distance) { return std::max(1 - distance / 450, 0.0F); }

// What the features need of a unit on the table.
struct UnitShape {
  Index index;
  const Unit* unit;
  float x, y, forward_x, forward_y, half_width, half_depth;
  float power;
  float morale;  // about 0 for fresh regulars
  float stride;
  float charge_reach;  // 0 if it cannot charge now
  float range;
  int cover;
};

// What the other units mean to it.
struct Surroundings {
  float gap = kOutOfSight;
  float facing = 0;  // 1 if the nearest enemy is dead ahead
  float enemies = 0;
  float friends = 0;
  float foot_threat = 0;
  float horse_threat = 0;
  float flank_threat = 0;
  float sudden_threat = 0;  // too near for a reaction
  float horse_near = 0;
  float best_prey = 0;
  float flank_prey = 0;
  float fire_taken = 0;  // men
  float fire_given = 0;
  float friends_behind = 0;  // that it would go through if it retreated
  float guns_near = 0;       // the enemy's, that face it
  Index target = kNobody;
  float target_gap = kOutOfSight;
};

struct Survey {
  std::vector<UnitShape> bodies;           // those on the table
  std::vector<Surroundings> surroundings;  // by unit
};
Survey survey_of(const Scenario& scenario, const State& state);

float gap_to(const UnitShape& body, Vec point);
// A fresh battalion of 16 figures is 1.
float power_of(const Tables& tables, const Troops& troops);

}  // namespace vedette::aigles
