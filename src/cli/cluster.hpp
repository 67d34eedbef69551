// A study on many machines. The first rank keeps the results, and the others ask it for games as they need them, so a
// slow machine holds nobody up.
#pragma once

#include "cli/ranks.hpp"
#include "lab/study.hpp"

namespace vedette::cli {

// The first rank's dealings with the others. With no others it does nothing, and does not start MPI.
class Followers {
 public:
  Followers();
  Followers(const Followers&) = delete;
  Followers& operator=(const Followers&) = delete;
  // Sends home any that are left.
  ~Followers();

  // Gives each the study, and a game to start on.
  void brief(const lab::Study& study, lab::JobSource& jobs);
  // Answers those that are waiting. It should be called every few milliseconds while any is playing.
  void serve(lab::JobSource& jobs);
  bool playing() const { return playing_ > 0; }
  // How many each has handed in, from rank 1 on.
  const std::vector<std::int64_t>& games() const { return games_; }

 private:
  std::optional<Ranks> ranks_;
  std::vector<std::int64_t> games_;  // empty until they are briefed
  int playing_ = 0;
};

// The whole job of any other rank. With 0 `threads` it takes its share of the cores. `interrupted` stops every rank.
void follow(int threads, const std::atomic<bool>& interrupted);

}  // namespace vedette::cli
