// How much of the disk each client's games and browsers take, so that none can use up the others' room.
#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <map>
#include <mutex>
#include <string>

#include "host/request.hpp"

namespace vedette::host {

// Any thread may use it.
class DiskShares {
 public:
  explicit DiskShares(std::int64_t share) : share_(share) {}

  void count(const std::string& client, std::int64_t bytes) {
    const std::lock_guard lock(mutex_);
    used_[client] += bytes;
  }

  // Both throw Failure. What has been begun has as much room again, in which to be finished.
  void require_room_to_begin(const std::string& client) const { require_under(client, share_); }
  void require_room_to_go_on(const std::string& client) const { require_under(client, 2 * share_); }

 private:
  void require_under(const std::string& client, std::int64_t limit) const {
    const std::lock_guard lock(mutex_);
    const auto used = used_.find(client);
    if (used == used_.end() || used->second < limit) return;
    throw no_room(fmt::format("the games made from one address may take {} MB on this server: delete some old ones",
                              share_ >> 20));
  }

  std::int64_t share_;
  mutable std::mutex mutex_;
  std::map<std::string, std::int64_t> used_;
};

}  // namespace vedette::host
