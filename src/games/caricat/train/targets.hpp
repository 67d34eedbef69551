// Turns one game's positions into lessons, by temporal differences (TD-lambda).
#pragma once

#include "games/caricat/ai/evaluator.hpp"
#include "games/caricat/train/lessons.hpp"

namespace vedette::caricat {

class Targets {
 public:
  Targets(const Scenario& scenario, Evaluator& evaluator) : scenario_(scenario), evaluator_(evaluator) {}

  // The next position of the game, which the evaluator judges.
  void add(const Position& at, Moment moment);
  // One that other dice would have made the next. The mean of them all has less luck in it.
  void add_replay(const Position& at, Moment moment);
  // What follows is not the players' own choice, so nothing before it learns from it.
  void cut();
  // The last position must be that of the end. Each takes `lambda` of the next one's target, and the rest from its
  // judgement.
  void finish(float lambda, std::vector<PositionLesson>& lessons);

 private:
  // The worth, then each objective's holder, and then each unit's fates.
  using Outlook = std::vector<float>;
  struct Entry {
    State state;
    Outlook judged;
    Outlook next;  // the sum of what the next position and its replays make of this one
    int runs = 0;
    bool is_cut = false;
    std::optional<Features> features;
  };

  std::size_t place_of(UnitId unit, int fate) const {
    return 1 + scenario_.objectives.size() + std::size_t{kFates} * unit + fate;
  }
  Outlook outlook_of(const Position& at, Moment moment);
  Outlook carried_back(Outlook outlook, const State& later, const State& earlier) const;
  void count_run(const State& state, const Outlook& outlook);

  const Scenario& scenario_;
  Evaluator& evaluator_;

  std::vector<Entry> entries_;
};

}  // namespace vedette::caricat
