// The general above the tactics, for any game. From an outline of the battle he gives each command a task.
#pragma once

#include <array>
#include <vector>

#include "ai/player.hpp"
#include "battle/progress.hpp"

namespace vedette::ai {

// The turns of a march that cannot be made.
inline constexpr float kNoWay = 1000;

// A command that can still fight, or is yet to come.
struct CommandOutline {
  int command = 0;  // among the terms'
  Side side = 0;
  float strength = 0;  // on any scale, so long as equal strengths make an even fight in the open
  float stamina = 1;   // the share of that strength that it can lose before it is spent
  float worth = 0;     // the points that the enemy would score by destroying all of it
  int units = 0;       // that could still leave by an exit
  float mounted = 0;   // the share of its strength that is cavalry
  float guns = 0;      // and artillery
  float arrives = 0;   // turns until it comes on
  bool is_engaged = false;
  // The objective that its orders or its march show it to be making for. It is not turned aside for a small gain.
  int bound_for = battle::kNone;
  std::vector<float> turns_to;  // by objective: of marching by real routes once it has come on; 0 if it is there
  // The same for its nearest third, if it is strung out. Left empty, it is taken to march as one.
  std::vector<float> van_turns_to;
};

struct ObjectiveOutline {
  Viewer holder;
  float defence = 1;                // what the ground multiplies its holder's strength by
  std::array<float, 2> garrison{};  // by side: strength that stays there, and is counted in no command
  std::vector<float> turns_to;      // by objective, for infantry
};

struct Outline {
  std::vector<CommandOutline> commands;      // of both sides
  std::vector<ObjectiveOutline> objectives;  // all of the terms', in their order
  Score score{};                             // if the battle ended now
  int turn = 1;
  int turns_left = 1;           // this one included
  float losses_a_turn = 0.07F;  // the share of its strength that each side loses in a turn of an even fight
  // By side: the share of its commands' strength whose loss breaks the army, in a game that has such a rule.
  std::array<float, 2> breaks_after{kNoWay, kNoWay};
};

enum class Forethought : std::uint8_t {
  Glance,  // he expects the obvious of the enemy, and takes about a sixth of the time
  Full,    // he also allows for the enemy's best reply, and for a raid
};

struct BattlePlan {
  // One for each of the side's commands in the outline, in its order. Take with no objective means to attack the enemy
  // wherever he is.
  std::vector<battle::Task> tasks;
  float chance = 0.5F;  // of winning, by the coarse model
};

// The brief's tasks are fixed, and then those of the scenario's opening plan. The same arguments give the same plan.
BattlePlan make_plan(const battle::Terms& terms, const battle::Progress& progress, const Outline& outline, Side side,
                     const Brief& brief, Forethought forethought = Forethought::Full);

// That plan first, and then others that a game may try on its own table: all different, and with the same fixed tasks.
std::vector<std::vector<battle::Task>> plans_to_try(const battle::Terms& terms, const battle::Progress& progress,
                                                    const Outline& outline, Side side, const Brief& brief);

// The points that hang on an objective for a side: what it gains by holding it from now on, and what it denies the
// enemy. `units` is how many of each side's could leave by an exit.
float stake_in(const battle::Objective& objective, Side side, float turns_left, std::array<float, 2> units);

}  // namespace vedette::ai
