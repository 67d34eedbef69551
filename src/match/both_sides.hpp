// What an umpire is told: all that either side is.
#pragma once

#include "core/json_fwd.hpp"

namespace vedette {

// Joins what the two sides are told of one thing. Where they differ, the side that knows more than a spectator is
// right.
Json both_sides(const Json& first, const Json& second, const Json& spectators);

}  // namespace vedette
