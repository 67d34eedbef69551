// A worker that does the host's errands and plays the lab's games. It keeps the last game and study that it was sent.
#pragma once

#include "lab/study.hpp"

namespace vedette::wasm {

class Helper {
 public:
  explicit Helper(const GameList& games) : games_(games) {}

  // `errand` is {question, milliseconds}, with the `header` of a game that it does not have. `entries` are those that
  // it lacks, one on each line.
  std::string answer(const Json& errand, std::string_view entries);
  // `order` is {indexes}, with the `briefing` of a study that it does not have.
  std::string play_rounds(const Json& order);

 private:
  const GameList& games_;
  std::unique_ptr<Match> match_;
  std::optional<lab::Study> study_;
  lab::Simulations simulations_;
};

}  // namespace vedette::wasm
