// What a command is there to do. A general, a player or a scenario gives it, and only computer players heed it.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace vedette::battle {

enum class TaskKind : std::uint8_t {
  Take,     // fight its way onto the objective, or off the field there if it is an exit
  Hold,     // stand on and around the objective, or where it is if there is none
  Screen,   // stay between the enemy and the objective, and give ground rather than be caught
  Reserve,  // wait out of the fight, within reach of the objective
  DrawOff,  // break contact, and make for its own rear
};
inline constexpr std::array<std::string_view, 5> kTaskNames{"take", "hold", "screen", "reserve", "draw-off"};

struct Task {
  int command = 0;
  TaskKind kind = TaskKind::Hold;
  int objective = -1;  // none if negative
  bool is_main_effort = false;

  bool operator==(const Task&) const = default;
};

// Part of a side's opening plan.
struct PlannedTask {
  Task task;
  int from = 1;
  int until = 0;  // its last turn; 0: for as long as it makes sense
};

}  // namespace vedette::battle
