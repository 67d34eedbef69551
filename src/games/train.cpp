// The networks that can be trained: train NAME GAMES > WEIGHTS.inc
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <ranges>

#include "core/text.hpp"
#include "games/aigles/train/networks.hpp"

int main(int count, char** arguments) {
  using namespace vedette;
  const std::map<std::string_view, std::string (*)(int)> networks{
      {"aigles", aigles::train_network},
  };
  const int games = count == 3 ? parse_int(arguments[2]).value_or(0) : 0;
  const auto network = games > 0 ? networks.find(arguments[1]) : networks.end();
  if (network == networks.end()) {
    fmt::print(stderr, "usage: train {} GAMES > WEIGHTS.inc\n", fmt::join(std::views::keys(networks), "|"));
    return 2;
  }
  fmt::print("// Written by `train {} {}`.\n{}", network->first, games, network->second(games));
}
