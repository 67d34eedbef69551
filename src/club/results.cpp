#include "club/results.hpp"

#include <algorithm>
#include <cmath>

#include "club/ladder.hpp"

namespace vedette::club {

Json players_json(const std::vector<Player>& players, const Members& members) {
  Json list = Json::array();
  for (const Player& player : players) {
    const std::string name = player.member.empty() ? player.name : members.name_of(player.member);
    list.push_back({{"side", player.side},
                    {"name", name.empty() ? Json() : Json(name)},
                    {"computer", player.computer.empty() ? Json() : Json(player.computer)}});
  }
  return list;
}

std::vector<std::pair<std::string, const GameResult*>> Results::oldest_first() const {
  std::vector<std::pair<std::string, const GameResult*>> list;
  for (const auto& [game, result] : items_.all()) list.emplace_back(game, &result);
  std::ranges::stable_sort(list, {}, [](const auto& each) { return each.second->ended; });
  return list;
}

void Results::add(const std::string& game, const GameResult& result) {
  if (items_.all().size() >= limits_.results) items_.remove(oldest_first().front().first);
  items_.put(game, result);
}

Json Results::latest() const {
  const auto all = oldest_first();
  Json list = Json::array();
  for (auto each = all.rbegin(); each != all.rend() && list.size() < limits_.results_shown; ++each) {
    const GameResult& result = *each->second;
    list.push_back({{"id", each->first},
                    {"ended", result.ended},
                    {"battle", result.battle},
                    {"players", players_json(result.players, members_)},
                    {"result", result.result},
                    {"score", result.score}});
  }
  return list;
}

Json Results::ladder() const {
  std::vector<LadderGame> games;
  for (const auto& [game, result] : oldest_first()) {
    if (result->terms.empty()) continue;
    games.push_back(
        {result->terms, result->players.at(0).member, result->players.at(1).member, result->first_sides_points});
  }
  Json list = Json::array();
  for (const Standing& standing : ladder_of(games)) {
    const std::string name = members_.name_of(standing.member);
    if (name.empty()) continue;
    list.push_back({{"member", standing.member},
                    {"name", name},
                    {"rating", std::lround(standing.rating)},
                    {"won", standing.won},
                    {"drawn", standing.drawn},
                    {"lost", standing.lost},
                    {"unpaired", standing.unpaired}});
  }
  return list;
}

}  // namespace vedette::club
