// Who plays each side. A secret is handed out once, and only its hash is kept.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/crypto.hpp"
#include "core/json_fwd.hpp"
#include "core/side.hpp"
#include "host/request.hpp"

namespace vedette::server {

inline constexpr std::string_view kHuman = "human";
inline constexpr std::string_view kOpen = "open";

// How far a player has been shown the game and its chat.
struct Seen {
  std::int64_t seq = 0;
  std::int64_t chat = 0;
  std::int64_t revision = 0;  // of the table

  bool operator==(const Seen&) const = default;
};

struct Seat {
  std::string player;       // kHuman, kOpen or a computer player
  std::string secret_hash;  // of an open seat's invitation, or of a token, which outlasts a hand-over to the computer
  std::string name;
  bool ready = false;
  std::optional<Digest> contribution;
  Seen seen;
  std::string instructions;   // JSON, or empty for none
  std::int64_t advised = 0;   // how often it has asked the computer, in a game of two people
  std::int64_t overruns = 0;  // how often the computer here has had to play the lieutenant's move
  std::string bound;          // JSON: the action that awaits the rest of its dice; or empty
  bool minded = false;        // whether its player has ever handed it to the computer
  bool has_left = false;      // whether its player has asked for the game to be deleted

  bool is_computer() const { return player != kHuman && player != kOpen; }
  // Whether a person holds its token, even if the computer is minding it for him.
  bool is_persons() const { return player != kOpen && !secret_hash.empty(); }
  void set_secret(std::string_view secret);
  // Replaces the seat's secret, and returns the new one.
  std::string issue_secret();
};

using Seats = std::array<Seat, 2>;

// 128 random bits, in hexadecimal.
std::string random_id();
// Whose token it is, if anybody's.
Viewer holder_of_token(const Seats& seats, std::string_view token);
Failure wrong_token();
// Whose token it is; with no token, a spectator. Throws Failure for one that is nobody's.
Viewer viewer_with(const Seats& seats, std::string_view token);
// Throws Failure unless the invitation is to a seat that is still open.
Side side_invited(const Seats& seats, std::string_view invitation);

void to_json(Json& json, const Seen& seen);

}  // namespace vedette::server
