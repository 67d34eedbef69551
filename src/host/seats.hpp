// The places at a game, and who has each. A secret is handed out once, and only its hash is kept.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/crypto.hpp"
#include "core/json_fwd.hpp"
#include "core/side.hpp"
#include "host/request.hpp"
#include "match/teams.hpp"

namespace vedette::host {

inline constexpr std::string_view kHuman = "human";
inline constexpr std::string_view kOpen = "open";

// Who is asking: a seat, or with no value a spectator.
using Caller = std::optional<SeatNumber>;

// What may wait for a player.
enum class Occasion : std::uint8_t { Turn, TakeBack, Rematch };

// How far a player has been shown the game and its chat.
struct Seen {
  std::int64_t seq = 0;
  std::int64_t chat = 0;
  std::int64_t revision = 0;  // of the table

  bool operator==(const Seen&) const = default;
};

struct Seat {
  SeatNumber number = 0;
  std::optional<Side> side;  // none for the umpire's
  bool is_commander = true;  // of its side. The match knows what the other seats command
  std::string player;        // kHuman, kOpen or a computer player
  std::string secret_hash;   // of an open seat's invitation, or of a token, which outlasts a hand-over to the computer
  std::string name;
  bool ready = false;
  std::optional<Digest> contribution;
  Seen seen;
  std::string instructions;    // JSON, or empty for none
  std::int64_t advised = 0;    // how often it has asked the computer, in a game of two people
  std::int64_t overruns = 0;   // how often the computer here has had to play the lieutenant's move
  std::string bound;           // JSON: the action that awaits the rest of its dice; or empty
  bool minded = false;         // whether its player has ever handed it to the computer
  bool has_left = false;       // whether its player has asked for the game to be deleted
  std::string delegated;       // JSON: the commands that its player has handed to the computer; or empty
  std::int64_t helped_in = 0;  // the last turn in which that counted as advice
  std::string temper;          // in hexadecimal, if it came with the game from elsewhere
  std::int64_t timeouts = 0;   // how often its clock has run out
  bool has_forfeited = false;
  std::string notes;
  std::string topic;     // where its player is told of his turn, on the operator's ntfy service; or empty
  std::string language;  // in which he is told

  bool is_computer() const { return player != kHuman && player != kOpen; }
  // Whether a person holds its token, even if the computer is minding it for him.
  bool is_persons() const { return player != kOpen && !secret_hash.empty(); }
  bool is_computers_own() const { return is_computer() && !is_persons(); }
  bool has_person_in_play() const { return is_persons() && !has_forfeited; }
  // Null, or `bound`: {action, dice, needs}.
  Json bound_action() const;
  void set_secret(std::string_view secret);
  // Replaces the seat's secret, and returns the new one.
  std::string issue_secret();
  bool operator==(const Seat&) const = default;
};

using Seats = std::vector<Seat>;

// An empty seat for each side's commander, numbered as the sides are.
Seats one_seat_a_side();
// Those of the match's teams, or if it has none one for each side.
Seats seats_of(const Teams* teams);
// Whether there are more seats than sides.
inline bool has_teams(const Seats& seats) { return seats.size() > kSides.size(); }
// Each side has one. He contributes to the dice for it, and the API knows his seat by the side's id.
const Seat& commander_of(const Seats& seats, Side side);
// Who resigns, answers for a take-back and moves commands: the commander, or where he is no person the first who is.
const Seat& leader_of(const Seats& seats, Side side);
// A player's seat in a rematch, or the other way about. Sides can be swapped only if they have as many seats each.
SeatNumber seat_in_rematch(const Seats& seats, bool swaps, SeatNumber seat);
bool can_swap_sides(const Seats& seats);
// Throws BadInput unless the request's `seat` is the number of one.
SeatNumber seat_named(const Seats& seats, const Json& request);

// 128 random bits, in hexadecimal.
std::string random_id();
// Whose token it is, if anybody's.
Caller holder_of_token(const Seats& seats, std::string_view token);
Failure wrong_token();
// Whose token it is; with no token, a spectator. Throws Failure for one that is nobody's.
Caller caller_with(const Seats& seats, std::string_view token);
// Throws Failure unless the invitation is to a seat that is still open.
SeatNumber seat_invited(const Seats& seats, std::string_view invitation);

void to_json(Json& json, const Seen& seen);

}  // namespace vedette::host
