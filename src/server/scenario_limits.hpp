// What the workshop puts up with. docs/workshop-api.md states each figure.
#pragma once

#include <cstddef>
#include <cstdint>

#include "server/storage_share.hpp"

namespace vedette::server {

struct ShelfLimits {
  std::size_t body_bytes = 8 << 20;
  std::size_t tracing_bytes = 6 << 20;
  std::size_t waiting = 64;  // requests, each of which holds its body in memory
  std::size_t waiting_per_client = 16;

  Room kept{50'000, std::int64_t{4} << 30};
  Room kept_per_client{1'000, 128 << 20};  // a scenario counts against whoever made it
};

}  // namespace vedette::server
