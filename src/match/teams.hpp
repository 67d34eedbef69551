// Which seat has each piece, in a game with more seats than sides.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/about.hpp"
#include "core/json_fwd.hpp"
#include "match/team_rules.hpp"

namespace vedette {

// A seat's place in its game's list.
using SeatNumber = std::size_t;

inline constexpr std::size_t kMostSeatsOfASide = 6;

// A side, or in a game of teams one of its seats.
struct Actor {
  Actor(Side of, std::optional<SeatNumber> number = {}) : side(of), seat(number) {}

  Side side;
  std::optional<SeatNumber> seat;
  bool stands_in = false;  // the computer is finishing a person's go, and leaves what he has planned
};

struct TeamSeat {
  std::optional<Side> side;           // none for the umpire
  std::vector<std::string> commands;  // the ids of its shares. The commander lists none, and has all the rest
  bool is_commander = false;
};

// Whatever throws BadInput has changed nothing.
class Teams {
 public:
  // `seats` is a list of {side, commands} and {umpire}. A side's commander is the seat that says so, or has no
  // commands.
  Teams(const About& about, std::vector<Share> shares, const Json& seats);

  const std::vector<TeamSeat>& seats() const { return seats_; }
  const std::vector<Share>& shares() const { return shares_; }
  // As the constructor reads them.
  Json to_json() const;
  SeatNumber commander(Side side) const;
  SeatNumber owner(Side side, int piece) const;
  // In order, and the commander if there are none.
  std::vector<SeatNumber> owners(Side side, const std::vector<int>& pieces) const;
  Part part(SeatNumber seat) const;
  // The id of the smallest share that has the piece.
  const std::string& id_of(int piece) const;
  // Moves the commands to a seat of that side, or to a new one if `seat` is the next number.
  void assign(Side side, SeatNumber seat, const std::vector<std::string>& commands);

 private:
  void read_seat(const Json& seat);
  void check_commanders() const;
  void require_room(Side side) const;
  const Share& share_named(Side side, const std::string& id) const;
  void take_away(const Share& taken);

  std::array<std::string, 2> side_ids_;
  std::vector<Share> shares_;
  std::vector<TeamSeat> seats_;
  std::vector<std::optional<SeatNumber>> owners_;  // by piece; none for the commander's
};

// A request's `commands`, which may be missing. Throws BadInput unless it is a list of texts.
std::vector<std::string> commands_in(const Json& request);

}  // namespace vedette
