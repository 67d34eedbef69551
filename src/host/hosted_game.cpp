#include "host/hosted_game.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/json.hpp"

namespace vedette::host {
namespace {

// The parser's own message would quote the text, which holds secrets.
Json parse_stored(const std::string& text, std::string_view what) {
  Json json = Json::parse(text, nullptr, false);
  if (json.is_discarded()) throw BadInput(fmt::format("{} is missing or unreadable", what));
  return json;
}

Json stored_record(const StoredGame& stored) {
  for (const Seat& seat : stored.setup.seats) {
    if (seat.player.empty()) throw BadInput("a seat is missing");
  }
  if (!stored.setup.started && !stored.setup.seed) throw BadInput("its seed is missing");
  Json record = parse_stored(stored.header, "the header");
  Json& entries = record["entries"] = Json::array();
  for (const std::string& entry : stored.entries) {
    entries.push_back(parse_stored(entry, fmt::format("entry {}", entries.size())));
  }
  record["hash"] = stored.progress.hash;
  return record;
}

}  // namespace

Actor HostedGame::actor(const Seat& seat) const {
  if (!seat.side) throw Failure(status::kForbidden, "the umpire commands neither side", "umpire-has-no-side");
  return {*seat.side, has_teams(seats) ? std::optional(seat.number) : std::nullopt};
}

Viewer HostedGame::viewer(Caller caller) const {
  if (!caller) return std::nullopt;
  return seats[*caller].side ? seats[*caller].side : kBothSides;
}

std::string HostedGame::computer_in(const Seat& seat) const {
  if (seat.is_computer()) return seat.player;
  const std::vector<std::string_view> players = match->players();
  return std::ranges::count(players, "colonel") > 0 ? "colonel" : std::string(players.at(0));
}

// It is not stored. The seed is secret until the game is over, and by then the invitation is void.
std::optional<std::string> shared_invitation_of(const Setup& game) {
  if (!has_teams(game.seats) || !game.seed) return std::nullopt;
  return to_hex(hmac_sha256(*game.seed, "shared invitation")).substr(0, 32);
}

bool HostedGame::is_asked_for_take_back(const Seat& seat) const {
  return seat.side && match->asking_take_back() == enemy_of(*seat.side) && is_leader(seat);
}

bool HostedGame::awaits(const Seat& seat) const {
  if (is_to_act(seat) && seat.player == kHuman && !clocks.has_run_out(seat.number)) return true;
  return started && is_asked_for_take_back(seat) && seat.is_persons();
}

GameProgress HostedGame::progress() const {
  Json status = match->status();
  const Viewer asking = match->asking_take_back();
  status["take_back"] = asking ? Json(match->side_id(*asking)) : Json();
  Json reminders = Json::array();
  bool due = false;
  for (const Seat& seat : seats) {
    status["seq"].push_back(match->seq(viewer(seat.number)));
    if (has_teams(seats) && is_to_act(seat)) status["waiting"].push_back(seat.number);
    status["your_turn"].push_back(awaits(seat));
    due = due || computer_due(seat);
    Json& reminder = reminders.emplace_back();
    if (!unseen.contains(seat.number)) continue;
    const Unseen& one = unseen.at(seat.number);
    reminder = {{"occasion", one.occasion}, {"seq", one.seq}, {"revision", one.revision}, {"reminded", one.reminded}};
  }
  status["seq"].push_back(match->seq(std::nullopt));
  return {match->state_hash(), due, to_text(status), unseen.empty() ? "" : to_text(reminders), bytes, clocks.text()};
}

UnseenBySeat unseen_in(const std::string& text) {
  UnseenBySeat unseen;
  const Json stored = Json::parse(text, nullptr, false);
  for (SeatNumber seat = 0; stored.is_array() && seat < stored.size(); ++seat) {
    const Json& one = stored[seat];
    if (!one.is_null()) unseen[seat] = {one.at("occasion"), one.at("seq"), one.at("revision"), one.at("reminded")};
  }
  return unseen;
}

void HostedGame::count_entry(const Json& entry, const std::string& text) {
  entry_bytes[entry.value("side", "") == match->side_id(0) ? 0 : 1] += std::ssize(text) + 1;
}

std::vector<std::string> HostedGame::new_entries(std::size_t first) {
  std::vector<std::string> entries;
  for (std::size_t number = first; number < match->entry_count(); ++number) {
    const Json entry = match->entry(number);
    count_entry(entry, entries.emplace_back(to_text(entry)));
  }
  return entries;
}

std::shared_ptr<HostedGame> replay_stored(const GameList& games, const StoredGame& stored,
                                          const ai::Interrupt& interrupt) {
  const Json record = stored_record(stored);
  auto game =
      std::make_shared<HostedGame>(HostedGame{stored.setup, replay_record(games, record, interrupt),
                                              stored.last_message, stored.progress.bytes, std::ssize(stored.header)});
  if (!game->match) return nullptr;
  const Teams* teams = game->match->teams();
  const bool seats_are_whole = teams != nullptr ? teams->seats().size() == game->seats.size() : !has_teams(game->seats);
  // Whoever imports a record has one seat for each side, whatever its teams were.
  if (!seats_are_whole && !game->imported) throw BadInput("a seat is missing");
  game->unseen = unseen_in(stored.progress.reminders);
  game->private_messages = stored.private_messages;
  game->clocks = GameClocks::from(stored.progress.clocks);
  const Json& entries = record.at("entries");
  for (std::size_t number = 0; number < entries.size(); ++number)
    game->count_entry(entries[number], stored.entries[number]);
  return game;
}

}  // namespace vedette::host
