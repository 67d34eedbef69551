// Battles are uneven, so the ladder counts pairs of games: one battle, two members, and each side once.
#pragma once

#include <string>
#include <vector>

namespace vedette::club {

struct LadderGame {
  std::string terms;
  std::string first;  // the member who had the first side
  std::string second;
  double firsts_points = 0;  // 1, a half or 0
};

struct Standing {
  std::string member;
  double rating = 1'500;  // Elo's, with a pair as one game
  int won = 0;            // pairs
  int drawn = 0;
  int lost = 0;
  int unpaired = 0;  // games that await their return

  int pairs() const { return won + drawn + lost; }
};

// The games come oldest first, and the best member does.
std::vector<Standing> ladder_of(const std::vector<LadderGame>& games);

}  // namespace vedette::club
