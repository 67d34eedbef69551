// What everybody may know of the seats, the dice, the clocks and a rematch.
#pragma once

#include <array>
#include <string>

#include "host/store.hpp"

namespace vedette::host {

using SideIds = std::array<std::string, 2>;

// The id of the caller's side, or null for the umpire and a spectator.
Json side_json(const Seats& seats, Caller caller, const SideIds& sides);
Json table_of(const Setup& setup, const SideIds& sides);

}  // namespace vedette::host
