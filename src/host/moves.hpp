// Games in which people roll the dice. What an action needs of them can tell a secret, such as whether the enemy has
// charged, so one that has been answered about its dice binds its player.
#pragma once

#include "host/games.hpp"

namespace vedette::server {

// Null, or the seat's {action, dice, needs}.
Json bound_action_of(const Seat& seat);
// Throws Failure if the seat has one.
void require_unbound(const Seat& seat);
// Frees the seats whose action the entries from `first` on have played, or made void. Returns whether there were any.
bool release_bound_actions(HostedGame& game, std::size_t first);

// Games::play, for a move that has `dice`.
void play_with_own_dice(Games& games, HostedGame& game, const Move& move, Updates& updates);

}  // namespace vedette::server
