// The games that were shown at the club and have ended.
#pragma once

#include "club/members.hpp"

namespace vedette::club {

struct Player {
  std::string side;    // its id
  std::string member;  // empty for a guest or the computer
  std::string name;    // a guest's
  std::string computer;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Player, side, member, name, computer)

struct GameResult {
  std::int64_t ended = 0;
  Json battle;  // {rules, name, sides}
  std::vector<Player> players;
  std::string result;  // the winning side, or "draw"
  Json score;
  // For the ladder. The first is the same for games of one scenario and options, and empty for a game that does not
  // count.
  std::string terms;
  double first_sides_points = 0;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(GameResult, ended, battle, players, result, score, terms,
                                                first_sides_points)

class Results {
 public:
  Results(const host::Environment& env, const Limits& limits, const Members& members)
      : limits_(limits), members_(members), items_(env, "result") {}

  bool has(const std::string& game) const { return items_.find(game) != nullptr; }
  void add(const std::string& game, const GameResult& result);
  bool remove(const std::string& game) { return items_.remove(game); }
  // The newest first.
  Json latest() const;
  Json ladder() const;

 private:
  std::vector<std::pair<std::string, const GameResult*>> oldest_first() const;

  const Limits& limits_;
  const Members& members_;
  Items<GameResult> items_;
};

// Members are named as they now are, and one who has gone is not named.
Json players_json(const std::vector<Player>& players, const Members& members);

}  // namespace vedette::club
