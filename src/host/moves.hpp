// Playing a seat's actions: each once however often it is sent, with the standing instructions that answer it.
#pragma once

#include "host/games.hpp"

namespace vedette::host {

// The code of the refusal of a side that has no room left in the record.
inline constexpr const char* kRecordFull = "record-full";

struct Move {
  SeatNumber seat = 0;
  std::string action;
  std::optional<std::vector<int>> dice;
  std::optional<std::string> request_id;
  Seq seq = 0;  // as sent with the request
};

// Throws Failure if the seat is bound to an action.
void require_unbound(const Seat& seat);
// Seat::bound for an action with these dice so far, or empty if the rules refuse it whatever the dice. Plays nothing.
std::string binding_to(Match& match, Side side, const std::string& action, const std::vector<int>& dice);

class Moves {
 public:
  Moves(const Environment& env, Games& games, DiskShares& shares) : env_(env), games_(games), shares_(shares) {}

  // Returns whether a plan made before the move still holds.
  bool play(HostedGame& game, const Move& move, Updates& updates);
  // For a move that has `dice`. What an action needs of them can tell a secret, such as whether the enemy has charged,
  // so one that has been answered about its dice binds its player.
  void play_with_own_dice(HostedGame& game, const Move& move, Updates& updates);
  // The reply that this request had when it was first played, if it has been.
  std::optional<std::string> earlier_reply(const HostedGame& game, SeatNumber seat, const std::string& request_id);
  void set_instructions(HostedGame& game, SeatNumber seat, const std::string& instructions);

  // Throws Failure or Refused if the side may add no more entries.
  void require_room(const HostedGame& game, Side side) const;

 private:
  void follow_instructions(const HostedGame& game, const Seat& seat) const;

  const Environment& env_;
  Games& games_;
  DiskShares& shares_;
};

}  // namespace vedette::host
