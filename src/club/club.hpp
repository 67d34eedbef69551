// The club page: members, challenges, games to watch, scenarios, results and a ladder. docs/club.md describes it.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "host/extension.hpp"

namespace vedette::club {

// docs/api.md states each figure.
struct Limits {
  std::size_t members = 5'000;
  int joins_per_hour = 100;  // for each client; a whole club may share one address
  int wrong_codes_per_hour = 30;
  std::size_t note_characters = 200;
  std::size_t games = 2'000;
  std::size_t games_per_member = 20;
  std::size_t scenarios_per_member = 20;
  std::size_t results = 20'000;  // the oldest make way
  std::size_t results_shown = 50;
};

struct Options {
  bool is_on = false;  // or else only the operator's commands reach it
  std::string code;    // empty if anybody may join
  Limits limits;
};

std::function<std::unique_ptr<host::Extension>(host::Services&)> maker(const Options& options);

}  // namespace vedette::club
