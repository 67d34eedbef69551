// Cheap tricks that a good player must beat. Each is a set of tasks for a colonel, who supplies the tactics.
#pragma once

#include "ai/general.hpp"

namespace vedette::ai {

enum class Trick : std::uint8_t { Raid, AllOut, OneObjective, SitStill };
inline constexpr std::array<std::string_view, 4> kTrickNames{"raid", "all-out", "one-objective", "sit-still"};

std::vector<battle::Task> tasks_of_trick(Trick trick, const battle::Terms& terms, const Outline& outline, Side side);

// The objective on which most points hang over the whole battle, or none.
int chief_objective(const battle::Terms& terms, int turns);

}  // namespace vedette::ai
