// What a host puts up with. docs/api.md states each figure.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

namespace vedette::host {

using Time = std::chrono::steady_clock::time_point;
using Duration = Time::duration;

// How much of the store a client, or everybody, has or may have.
struct Usage {
  std::int64_t count = 0;
  std::int64_t bytes = 0;

  // What takes no more room always fits.
  bool fits(const Usage& added, const Usage& limit) const {
    return (added.count <= 0 || count + added.count <= limit.count) &&
           (added.bytes <= 0 || bytes + added.bytes <= limit.bytes);
  }
};

// docs/workshop-api.md states each figure.
struct ScenarioLimits {
  std::size_t tracing_bytes = 6 << 20;
  std::size_t waiting = 64;  // requests, each of which holds its body in memory
  std::size_t waiting_per_client = 16;
  Usage kept{50'000, std::int64_t{4} << 30};
  Usage kept_per_client{1'000, 128 << 20};  // a scenario counts against whoever made it
};

struct Limits {
  std::size_t body_bytes = 64 << 10;
  std::size_t new_game_bytes = 8 << 20;  // it may hold a whole record
  std::size_t scenario_body_bytes = 8 << 20;
  std::size_t request_id_bytes = 128;

  std::size_t socket_backlog_bytes = 1 << 20;

  std::int64_t record_bytes = 7 << 20;        // play stops here; each side has half of what the header leaves
  std::int64_t bytes_per_client = 512 << 20;  // on disk: no more games past it, and no more play past twice as much
  std::size_t browser_bytes = 1 << 20;

  std::size_t games_per_hour = 5'000;  // for each client; a game counts once more for each body_bytes of its record
  std::size_t tasks_at_once = 2;       // of thinking, and as many of the editor's
  std::size_t tasks_per_client = 1'000;
  std::size_t imports = 16;  // records waiting to be read
  std::size_t imports_per_client = 8;
  Duration importing = std::chrono::minutes(5);
  Duration thinking = std::chrono::seconds(10);
  Duration overrun = std::chrono::seconds(20);  // after which a task that ignores its deadline is abandoned
  int actions_without_progress = 5'000;         // by a computer player, with no roll and no end to its go

  std::size_t name_characters = 40;
  std::size_t message_characters = 1'000;
  std::size_t notes_characters = 5'000;
  std::int64_t messages_per_minute = 30;   // for each seat
  std::int64_t messages_per_game = 5'000;  // of those that its sender may read
  std::size_t messages_per_page = 500;
  std::size_t summaries = 200;  // in one request
  std::size_t summaries_bytes = 16 << 20;

  Duration reminder_grace = std::chrono::seconds(3);
  Duration watching = std::chrono::seconds(7);  // after a socket's last ping
  Duration longest_retry = std::chrono::minutes(15);

  Duration idle_game = std::chrono::minutes(5);
  std::size_t games_in_memory = 6'000;
  std::int64_t entry_bytes_in_memory = 48 << 20;

  ScenarioLimits scenarios;
};

}  // namespace vedette::host
