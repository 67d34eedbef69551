#include "host/game_cache.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <algorithm>
#include <vector>

namespace vedette::host {
namespace {

// glibc keeps what is freed in the middle of its heap unless it is told otherwise.
void return_free_memory() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

}  // namespace

GameCache::Map::node_type GameCache::take_out(Map::iterator kept) {
  weight_ -= kept->second.weight;
  return games_.extract(kept);
}

std::shared_ptr<HostedGame> GameCache::find(const std::string& id) {
  const std::lock_guard lock(mutex_);
  const auto found = games_.find(id);
  if (found == games_.end()) return nullptr;
  found->second.last_used = env_.clock.steady();
  return found->second.game;
}

void GameCache::keep(const std::shared_ptr<HostedGame>& game) {
  const std::int64_t weight = game->entry_bytes[0] + game->entry_bytes[1];
  std::vector<Map::node_type> dropped;
  const std::lock_guard lock(mutex_);
  Kept& kept = games_[game->id];
  weight_ += weight - kept.weight;
  kept = {game, env_.clock.steady(), weight};
  while (games_.size() > 1 &&
         (games_.size() > env_.limits.games_in_memory || weight_ > env_.limits.entry_bytes_in_memory)) {
    const auto last_used = [](const auto& each) { return each.second.last_used; };
    dropped.push_back(take_out(std::ranges::min_element(games_, {}, last_used)));
  }
}

void GameCache::drop(const std::string& id) {
  Map::node_type dropped;
  const std::lock_guard lock(mutex_);
  if (const auto found = games_.find(id); found != games_.end()) dropped = take_out(found);
}

void GameCache::drop_idle() {
  const Time now = env_.clock.steady();
  std::vector<Map::node_type> dropped;
  bool is_worth_returning = false;
  {
    const std::lock_guard lock(mutex_);
    for (auto each = games_.begin(); each != games_.end();) {
      const auto kept = each++;
      if (now - kept->second.last_used > env_.limits.idle_game) dropped.push_back(take_out(kept));
    }
    // Returning it stalls every thread, and on a busy server new games soon use it again.
    dropped_since_return_ += dropped.size();
    is_worth_returning = dropped_since_return_ > games_.size();
    if (is_worth_returning) dropped_since_return_ = 0;
  }
  dropped.clear();
  if (is_worth_returning) return_free_memory();
}

std::size_t GameCache::size() const {
  const std::lock_guard lock(mutex_);
  return games_.size();
}

}  // namespace vedette::host
