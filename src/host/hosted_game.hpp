// A game in memory, with all its secrets. What leaves the host is made by VisibleGame.
#pragma once

#include <array>

#include "host/game_clocks.hpp"
#include "match/match.hpp"

namespace vedette::host {

// Something waits for a player, who has not seen it.
struct Unseen {
  Occasion occasion = Occasion::Turn;
  Seq seq = 0;
  std::int64_t revision = 0;
  bool reminded = false;
};
using UnseenBySeat = std::map<SeatNumber, Unseen>;

// The invitation with which anybody picks an open seat of either side. None unless it has teams.
std::optional<std::string> shared_invitation_of(const Setup& game);

// Until it has started, `match` is a stand-in whose key has nothing to do with the seed.
struct HostedGame : Setup {
  std::unique_ptr<Match> match;
  std::int64_t last_message = 0;
  std::int64_t bytes = 0;  // of its maker's share of the disk
  std::int64_t header_bytes = 0;
  std::array<std::int64_t, 2> entry_bytes{};  // by side
  UnseenBySeat unseen;
  PrivateCounts private_messages;
  GameClocks clocks;

  // Throws Failure for the umpire's seat.
  Actor actor(const Seat& seat) const;
  Viewer viewer(Caller caller) const;
  std::int64_t last_message_for(Caller caller) const {
    return ChatReader::in(seats, caller).number(last_message, private_messages);
  }
  bool is_to_act(const Seat& seat) const { return started && seat.side && match->is_to_act(actor(seat)); }
  bool is_leader(const Seat& seat) const { return seat.side && leader_of(seats, *seat.side).number == seat.number; }
  bool is_asked_for_take_back(const Seat& seat) const;
  // Whether a person there must act, or answer a request for a take-back.
  bool awaits(const Seat& seat) const;
  bool computer_due(const Seat& seat) const {
    return (seat.is_computer() || clocks.has_run_out(seat.number)) && is_to_act(seat);
  }
  // The seat's own computer player, or the one who plays for a person whose time has run out.
  std::string computer_in(const Seat& seat) const;
  // None once it is over.
  std::optional<std::string> shared_invitation() const {
    return match->over() ? std::nullopt : shared_invitation_of(*this);
  }
  // One person has every seat of an imported game, and of a kind of game that has no computer players.
  bool is_for_one_person() const { return imported || match->players().empty(); }
  GameProgress progress() const;
  // Adds an entry of the record, as it is stored, to `entry_bytes`.
  void count_entry(const Json& entry, const std::string& text);
  // The record's entries from that one on, as they are stored. Counts them.
  std::vector<std::string> new_entries(std::size_t first);
};

// Reads GameProgress::reminders.
UnseenBySeat unseen_in(const std::string& text);

// Replays it. Null if that was interrupted. Throws an exception that says how it is damaged.
std::shared_ptr<HostedGame> replay_stored(const GameList& games, const StoredGame& stored,
                                          const ai::Interrupt& interrupt);

}  // namespace vedette::host
