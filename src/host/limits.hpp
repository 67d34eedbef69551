// What a server puts up with. docs/api.md states each figure.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

namespace vedette::server {

using Clock = std::chrono::steady_clock;

struct Limits {
  std::size_t header_bytes = 32 << 10;
  std::size_t body_bytes = 64 << 10;
  std::size_t new_game_bytes = 8 << 20;  // it may hold a whole record
  std::size_t large_bodies = 16;         // those above body_bytes, at any one time
  std::size_t request_id_bytes = 128;

  std::size_t connections = 10'000;
  std::size_t connections_per_address = 512;  // but not for this machine or a proxy
  Clock::duration slow_client = std::chrono::seconds(60);
  Clock::duration first_frame = std::chrono::seconds(20);
  std::size_t socket_backlog_bytes = 1 << 20;
  std::size_t large_reply_bytes = 256 << 10;
  std::size_t unread_bytes = 256 << 20;  // of large replies and frames
  std::size_t unread_bytes_per_client = 32 << 20;
  std::size_t threads = 64;  // for requests, not counting those that have proved slow
  std::size_t threads_per_client = 16;

  std::int64_t record_bytes = 7 << 20;        // play stops here; each side has half of what the header leaves
  std::int64_t bytes_per_client = 512 << 20;  // on disk: no more games past it, and no more play past twice as much
  std::size_t browser_bytes = 1 << 20;

  std::size_t games_per_hour = 5'000;  // for each client; a game counts once more for each body_bytes of its record
  std::size_t tasks_per_client = 1'000;
  std::size_t imports = 16;  // records waiting to be read
  std::size_t imports_per_client = 8;
  Clock::duration importing = std::chrono::minutes(5);
  Clock::duration thinking = std::chrono::seconds(10);
  Clock::duration overrun = std::chrono::seconds(20);  // after which a task that ignores its deadline is abandoned
  int actions_without_progress = 5'000;                // by a computer player, with no roll and no end to its go

  std::size_t name_characters = 40;
  std::size_t message_characters = 1'000;
  std::int64_t messages_per_minute = 30;  // for each seat
  std::int64_t messages_per_game = 5'000;
  std::size_t messages_per_page = 500;
  std::size_t summaries = 200;  // in one request
  std::size_t summaries_bytes = 16 << 20;

  Clock::duration reminder_grace = std::chrono::seconds(3);
  Clock::duration watching = std::chrono::seconds(7);  // after a socket's last ping
  Clock::duration longest_retry = std::chrono::minutes(15);
  Clock::duration webhook_timeout = std::chrono::seconds(10);
  std::size_t webhook_queue = 1'000;

  Clock::duration idle_game = std::chrono::minutes(5);
  std::size_t games_in_memory = 2'000;
  std::int64_t entry_bytes_in_memory = 32 << 20;
};

}  // namespace vedette::server
