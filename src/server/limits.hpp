// What a server's sockets and threads put up with. docs/api.md states each figure.
#pragma once

#include "host/limits.hpp"

namespace vedette::server {

struct ServerLimits {
  std::size_t header_bytes = 32 << 10;
  std::size_t large_bodies = 16;  // those above the host's usual limit, at any one time
  std::size_t connections = 30'000;
  std::size_t connections_per_address = 512;  // but not for this machine or a proxy
  host::Duration slow_client = std::chrono::seconds(60);
  host::Duration first_frame = std::chrono::seconds(20);
  std::size_t large_reply_bytes = 256 << 10;
  std::size_t unread_bytes = 256 << 20;  // of large replies and frames
  std::size_t unread_bytes_per_client = 32 << 20;

  std::size_t threads = 64;  // for requests, not counting those that have proved slow
  std::size_t threads_per_client = 16;

  host::Duration webhook_timeout = std::chrono::seconds(10);
  std::size_t webhook_queue = 1'000;
};

}  // namespace vedette::server
