// The clocks of one game's seats. Times are in milliseconds, and instants are those of Deadlines::now.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "host/store.hpp"

namespace vedette::host {

struct SeatClock {
  std::int64_t left = 0;  // at GameClocks::since
  bool is_running = false;
  bool has_run_out = false;  // so that the computer plays the rest of this go
};

struct GameClocks {
  int go = -1;  // the latest that has begun
  std::int64_t since = 0;
  std::vector<SeatClock> seats;  // empty while there are none
  std::int64_t changes = 0;      // counts starts and stops

  // Reads GameProgress::clocks.
  static GameClocks from(const std::string& text);
  std::string text() const;

  std::int64_t left(SeatNumber seat, std::int64_t now) const;
  bool has_run_out(SeatNumber seat) const { return seat < seats.size() && seats[seat].has_run_out; }
  std::optional<std::int64_t> next_deadline() const;
  // A later go gives every seat its full time. `running` says for each seat whether the game waits for it.
  void set(int present_go, const std::vector<bool>& running, std::int64_t full_time, std::int64_t now);
};

// From a request's `clock`, which may be missing. Throws BadInput.
TimeLimit time_limit_in(const Json& request);
// Null, or {seconds, timeout, paused}.
Json time_limit_json(const TimeLimit& limit);

}  // namespace vedette::host
