// When the next clock of each game runs out, whether or not that game is in memory.
#pragma once

#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "host/environment.hpp"
#include "host/hosted_game.hpp"

namespace vedette::host {

// Any thread may use it.
class Deadlines {
 public:
  explicit Deadlines(const Environment& env);

  // For each game when the host starts.
  void resume(const ListedGame& game);
  // How long this store's hosts have run, in milliseconds. Clocks go by it, and so stand still while none runs.
  std::int64_t now() const;
  // Starts and stops the game's clocks after a change, which added the entries from `first` on.
  void set_clocks(HostedGame& game, std::size_t first) const;
  // Once that change is stored. With no deadline the game is forgotten.
  void schedule(const std::string& game, std::optional<std::int64_t> deadline);
  std::vector<std::string> take_due();
  // Stores `now`, while any clock runs. A crash gives the players back the time since then.
  void save_time();
  void save_time_if_due();

 private:
  const Environment& env_;
  const Time started_ = env_.clock.steady();
  std::int64_t earlier_ = 0;  // `now` when this host started
  std::mutex mutex_;
  std::int64_t saved_ = 0;
  std::map<std::string, std::int64_t> by_game_;
};

}  // namespace vedette::host
