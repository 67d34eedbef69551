// What a game says of its decisions, so that several seats can share a side. A game gives a struct with these:
//   shares(scenario)                                what can be given to a seat
//   decision(scenario, state, side)                 whose decision is due from a side that is to act
//   go(state)                                       a number that rises with each period or go, and never falls
//   claim(scenario, state, action)                  for a decision that seats make at once
//   shown_to_computer(scenario, state, side, part)  the state from which it plans for a part of the side
//   own_plan(scenario, state, side, part, plan)     what may be played of that plan
// Nothing in a decision may depend on a secret, since everybody is told who is awaited.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "core/side.hpp"

namespace vedette {

// Stands among pieces for what only the commander may do.
inline constexpr int kCommandersPiece = -1;

// A brigade, a leader or another piece. Pieces are numbered as in battle::Terms.
struct Share {
  std::string id;
  Side side = 0;
  std::vector<int> pieces;
};

struct TeamDecision {
  // If so, each owner acts for his own pieces and seals. If not, it is their one owner's, or else the commander's.
  bool at_once = false;
  std::vector<int> pieces;
};

// What an action asks of the seat that sends it.
struct Claim {
  std::vector<int> pieces;
  bool seals = false;
  std::string unsealed;  // the rest of an action that seals, if there is any
  std::string written;   // all of it, as the game writes it
};

// The part of a side that one seat has.
struct Part {
  std::vector<bool> others;  // by piece: whether a team-mate has it. Empty for a whole side
  bool is_commander = true;
  bool stands_in = false;  // as in Actor

  bool is_whole() const { return others.empty(); }
  bool has(int piece) const { return piece == kCommandersPiece ? is_commander : is_whole() || !others[piece]; }
  bool has_all(const std::vector<int>& pieces) const {
    return std::ranges::all_of(pieces, [&](int piece) { return has(piece); });
  }
};

}  // namespace vedette
