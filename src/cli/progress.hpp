// How a study is going, on standard error.
#pragma once

#include "lab/study_results.hpp"

namespace vedette::cli {

// It never throws: a log that cannot be written is no reason to lose the games.
void say(const std::string& text);

// One line that is redrawn in place, and wiped at the end. It shows only on a terminal.
class ProgressBar {
 public:
  explicit ProgressBar(bool wanted);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  // `at_most` if the study may end early.
  void show(const lab::Progress& progress, bool at_most);

 private:
  bool shown_;
  double drawn_at_ = 0;
};

// A lasting line for each game, for a log.
lab::StudyResults::Listener log_each_game(const lab::Study& study);

}  // namespace vedette::cli
