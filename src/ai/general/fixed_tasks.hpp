// The tasks that a general does not choose.
#pragma once

#include <optional>

#include "ai/general.hpp"

namespace vedette::ai {

// The brief's task for the command, or else that of the opening plan, if one applies now.
std::optional<battle::Task> fixed_task(const battle::Terms& terms, const Outline& outline,
                                       const CommandOutline& command, const Brief& brief);

}  // namespace vedette::ai
