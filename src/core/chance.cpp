#include "core/chance.hpp"

#include <algorithm>

namespace vedette {
namespace {

// [count][total]: the chance of that total or more.
using Tails = std::vector<std::vector<double>>;

Tails tails_for(int sides) {
  Tails tails;
  std::vector<double> ways{1};
  double all = 1;
  for (int count = 0; count <= kMaxDice; ++count, all *= sides) {
    std::vector<double>& tail = tails.emplace_back(ways.size() + 1);
    double at_least = 0;
    for (std::size_t total = ways.size(); total-- > 0;) tail[total] = (at_least += ways[total]) / all;
    std::vector<double> with_one_more(ways.size() + sides);
    for (std::size_t total = 0; total < ways.size(); ++total) {
      for (int face = 1; face <= sides; ++face) with_one_more[total + face] += ways[total];
    }
    ways = std::move(with_one_more);
  }
  return tails;
}

double look_up(const Tails& tails, int count, int needed) {
  return tails[count][std::clamp<int>(needed, 0, static_cast<int>(tails[count].size()) - 1)];
}

Rolled dice_totalling(const Roll& roll, int total) {
  Rolled dice;
  for (int left = roll.count; left > 0; --left) {
    const int face = std::min(roll.sides, total - (left - 1));
    dice.add(face);
    total -= face;
  }
  return dice;
}

}  // namespace

double chance_at_least(int count, int sides, int needed) {
  static const Tails six_sided = tails_for(6);
  static const Tails ten_sided = tails_for(10);
  if (sides == 6 || sides == 10) return look_up(sides == 6 ? six_sided : ten_sided, count, needed);
  return look_up(tails_for(sides), count, needed);
}

double chance_of_successes(int count, int sides, int needed, int successes) {
  const double each = static_cast<double>(std::clamp(sides + 1 - needed, 0, sides)) / sides;
  double chance = 1;
  for (int die = 0; die < count; ++die) chance *= die < successes ? each * (count - die) / (die + 1) : 1 - each;
  return chance;
}

std::vector<EveryRoll::Branch> EveryRoll::branches_of(const Roll& roll) {
  const auto at_least = [&](int total) { return chance_at_least(roll.count, roll.sides, total); };
  const int highest = roll.count * roll.sides;
  std::vector<Branch> branches;
  switch (roll.reading) {
    case Reading::Total:
      for (int total = roll.count; total <= highest; ++total) {
        branches.push_back({dice_totalling(roll, total), at_least(total) - at_least(total + 1)});
      }
      break;
    case Reading::TotalAtLeast:
      branches.push_back({dice_totalling(roll, roll.count), 1 - at_least(roll.threshold)});
      branches.push_back({dice_totalling(roll, highest), at_least(roll.threshold)});
      break;
    case Reading::EachAtLeast:
      for (int successes = 0; successes <= roll.count; ++successes) {
        branches.push_back({dice_totalling(roll, roll.count + successes * (roll.sides - 1)),
                            chance_of_successes(roll.count, roll.sides, roll.threshold, successes)});
      }
      break;
  }
  std::erase_if(branches, [](const Branch& branch) { return branch.chance <= 0; });
  return branches;
}

Rolled EveryRoll::roll(const Roll& roll) {
  if (depth_ == forks_.size()) forks_.push_back({branches_of(roll)});
  const Fork& fork = forks_[depth_++];
  return fork.branches[fork.taken].dice;
}

double EveryRoll::chance() const {
  double chance = 1;
  for (const Fork& fork : forks_) chance *= fork.branches[fork.taken].chance;
  return chance;
}

bool EveryRoll::next() {
  while (!forks_.empty() && ++forks_.back().taken == forks_.back().branches.size()) forks_.pop_back();
  depth_ = 0;
  return !forks_.empty();
}

}  // namespace vedette
