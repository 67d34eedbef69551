#include "club/ladder.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <map>
#include <tuple>

namespace vedette::club {
namespace {

constexpr double kMostChange = 32;

// `points` are the first's, of two.
void count_pair(Standing& first, Standing& second, double points) {
  const double outcome = points == 1 ? 0.5 : static_cast<double>(points > 1);
  const double expected = 1 / (1 + std::pow(10, (second.rating - first.rating) / 400));
  first.rating += kMostChange * (outcome - expected);
  second.rating -= kMostChange * (outcome - expected);
  if (points == 1) {
    ++first.drawn;
    ++second.drawn;
    return;
  }
  ++(points > 1 ? first : second).won;
  ++(points > 1 ? second : first).lost;
}

}  // namespace

std::vector<Standing> ladder_of(const std::vector<LadderGame>& games) {
  std::map<std::string, Standing> by_member;
  std::map<std::tuple<std::string, std::string, std::string>, std::deque<double>> unpaired;
  for (const LadderGame& game : games) {
    Standing& first = by_member.try_emplace(game.first, Standing{game.first}).first->second;
    Standing& second = by_member.try_emplace(game.second, Standing{game.second}).first->second;
    std::deque<double>& earlier = unpaired[{game.terms, game.second, game.first}];
    first.unpaired += earlier.empty() ? 1 : -1;
    second.unpaired += earlier.empty() ? 1 : -1;
    if (earlier.empty()) {
      unpaired[{game.terms, game.first, game.second}].push_back(game.firsts_points);
    } else {
      count_pair(first, second, game.firsts_points + 1 - earlier.front());
      earlier.pop_front();
    }
  }
  std::vector<Standing> ladder;
  ladder.reserve(by_member.size());
  for (const auto& [member, standing] : by_member) ladder.push_back(standing);
  std::ranges::stable_sort(ladder, std::greater(),
                           [](const Standing& one) { return std::pair(one.pairs() > 0, one.rating); });
  return ladder;
}

}  // namespace vedette::club
