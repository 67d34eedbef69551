#include "host/game_clocks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"

namespace vedette::host {
namespace {

constexpr double kMinute = 60'000;
constexpr double kDay = 24 * 60 * kMinute;
constexpr auto kTimeouts = std::to_array<std::string_view>({"computer", "forfeit"});

std::int64_t milliseconds_in(const Json& clock) {
  const bool in_days = has_field(clock, "days");
  if (in_days == has_field(clock, "minutes")) throw BadInput(R"(give either "minutes" or "days")");
  const char* key = in_days ? "days" : "minutes";
  const double least = in_days ? 0.1 : 0.05;
  const double most = in_days ? 60 : 1'440;
  const double given = number_field(clock, key);
  if (given < least || given > most) throw BadInput(fmt::format(R"("{}" must be from {} to {})", key, least, most));
  return std::llround(given * (in_days ? kDay : kMinute));
}

TimeLimit read_clock(const Json& clock) {
  for (const auto& [key, value] : clock.items()) {
    if (key == "minutes" || key == "days" || key == "timeout") continue;
    throw BadInput(fmt::format(R"(it has no field {}: use "minutes" or "days", and "timeout")", quote(key)));
  }
  const std::optional<int> timeout = find_word(kTimeouts, string_field(clock, "timeout", "computer"));
  if (!timeout) throw BadInput(R"("timeout" must be "computer" or "forfeit")");
  return {milliseconds_in(clock), *timeout == 1};
}

}  // namespace

GameClocks GameClocks::from(const std::string& text) {
  const Json stored = Json::parse(text, nullptr, false);
  if (!stored.is_object()) return {};
  GameClocks clocks{stored.at("go"), stored.at("since"), {}, stored.at("changes")};
  for (const Json& seat : stored.at("seats")) clocks.seats.push_back({seat.at(0), seat.at(1), seat.at(2)});
  return clocks;
}

std::string GameClocks::text() const {
  if (seats.empty()) return "";
  Json stored{{"go", go}, {"since", since}, {"changes", changes}};
  for (const SeatClock& seat : seats)
    stored["seats"].push_back(Json::array({seat.left, seat.is_running, seat.has_run_out}));
  return to_text(stored);
}

std::int64_t GameClocks::left(SeatNumber seat, std::int64_t now) const {
  return std::max<std::int64_t>(seats[seat].left - (seats[seat].is_running ? now - since : 0), 0);
}

std::optional<std::int64_t> GameClocks::next_deadline() const {
  std::optional<std::int64_t> next;
  for (const SeatClock& seat : seats) {
    if (seat.is_running && (!next || since + seat.left < *next)) next = since + seat.left;
  }
  return next;
}

void GameClocks::set(int present_go, const std::vector<bool>& running, std::int64_t full_time, std::int64_t now) {
  const bool is_new_go = present_go > go;
  const auto is_as_wanted = [](const SeatClock& seat, bool runs) {
    return seat.is_running == (runs && !seat.has_run_out);
  };
  if (!is_new_go && std::equal(seats.begin(), seats.end(), running.begin(), running.end(), is_as_wanted)) return;
  if (is_new_go) seats.clear();
  seats.resize(running.size(), {full_time});
  for (SeatNumber seat = 0; seat < seats.size(); ++seat) {
    seats[seat].left = left(seat, now);
    seats[seat].is_running = running[seat] && !seats[seat].has_run_out;
  }
  go = std::max(go, present_go);
  since = now;
  ++changes;
}

TimeLimit time_limit_in(const Json& request) {
  if (!has_field(request, "clock")) return {};
  const Json clock = object_field(request, "clock");
  try {
    return read_clock(clock);
  } catch (const BadInput& problem) {
    throw BadInput(fmt::format(R"("clock": {})", problem.what()));
  }
}

Json time_limit_json(const TimeLimit& limit) {
  if (limit.milliseconds == 0) return nullptr;
  return {{"seconds", limit.milliseconds / 1'000},
          {"timeout", kTimeouts[limit.forfeits ? 1 : 0]},
          {"paused", limit.paused}};
}

}  // namespace vedette::host
