// The games that are in memory. Any thread may use it.
#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>

#include "host/environment.hpp"
#include "host/hosted_game.hpp"

namespace vedette::host {

class GameCache {
 public:
  explicit GameCache(const Environment& env) : env_(env) {}

  // Null if it is not there.
  std::shared_ptr<HostedGame> find(const std::string& id);
  // Those that have gone longest unused make way for it.
  void keep(const std::shared_ptr<HostedGame>& game);
  void drop(const std::string& id);
  void drop_idle();
  std::size_t size() const;

 private:
  struct Kept {
    std::shared_ptr<HostedGame> game;
    Time last_used;
    std::int64_t weight = 0;
  };
  using Map = std::unordered_map<std::string, Kept>;

  // For the caller to release once the lock is, since freeing a long game takes time.
  Map::node_type take_out(Map::iterator kept);

  const Environment& env_;
  mutable std::mutex mutex_;
  Map games_;
  std::int64_t weight_ = 0;
  std::size_t dropped_since_return_ = 0;
};

}  // namespace vedette::host
