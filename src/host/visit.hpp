// The routes of a game that are about its players rather than its play: seats, chat, a rematch and deleting.
#pragma once

#include <span>

#include "host/game_routes.hpp"

namespace vedette::server {

std::span<const GameRoute> table_routes();

}  // namespace vedette::server
