// The games of training.
#pragma once

#include "games/caricat/train/lessons.hpp"

namespace vedette::caricat {

struct Lessons {
  std::vector<PositionLesson> positions;
  std::vector<ChoiceLesson> choices;
};

struct Schooling {
  int scripted_percent;  // of games, in which the lieutenant's script plays throughout
  float lambda;
};

// Quick battles of every kind, some with the plain rules, and generated ones with other maps and more objectives. None
// is built in, or among those kept unseen for measuring.
Scenario training_battle(std::uint64_t seed);
// Plays it a few times, or only once if it is lopsided. Returns how many.
int play_training_games(const Scenario& scenario, const Networks& networks, const Schooling& schooling,
                        std::uint64_t seed, Lessons& lessons);

}  // namespace vedette::caricat
