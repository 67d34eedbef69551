// A game in memory, and what callers are told of it.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>

#include "host/store.hpp"
#include "match/match.hpp"

namespace vedette::server {

using SideIds = std::array<std::string, 2>;

enum class Occasion : std::uint8_t { Turn, TakeBack, Rematch };

// Something waits for a player, who has not seen it.
struct Unseen {
  Occasion occasion = Occasion::Turn;
  Seq seq = 0;
  std::int64_t revision = 0;
  bool reminded = false;
};

// Until it has started, `match` is a stand-in whose key has nothing to do with the seed.
struct HostedGame : Setup {
  std::unique_ptr<Match> match;
  std::int64_t last_message = 0;
  std::int64_t bytes = 0;  // of its maker's share of the disk
  std::int64_t header_bytes = 0;
  std::array<std::int64_t, 2> entry_bytes{};  // by side
  std::array<std::optional<Unseen>, 2> unseen;

  SideIds side_ids() const { return {match->side_id(0), match->side_id(1)}; }
  bool computer_due(Side side) const { return started && seats[side].is_computer() && match->to_act()[side]; }
  // By side: whether a person there must act, or answer a request for a take-back.
  ToAct awaited() const;
  Progress progress() const;
  // The record's entries from that one on, as they are stored. Adds them to `entry_bytes`.
  std::vector<std::string> count_entries(std::size_t first);

  Json view(Viewer viewer) const;
  // The text of `fields`, an object, with the `events` after `since` as one more.
  std::string with_events(const Json& fields, Viewer viewer, Seq since) const;
  // {seq, view, events}: both a socket's frame and an action's reply.
  std::string update(Viewer viewer, Seq since) const;
  Json table() const;
  // {seen, instructions, bound}: what only the seat's own player may know of it.
  Json seat_state(Side side) const;
};

// What everybody may know of the seats, the dice and a rematch.
Json table_of(const Setup& setup, const SideIds& sides);

// Reads Progress::reminders.
std::array<std::optional<Unseen>, 2> unseen_in(const std::string& text);

}  // namespace vedette::server
