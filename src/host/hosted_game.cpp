#include "host/hosted_game.hpp"

#include <fmt/format.h>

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

bool HostedGame::is_asked_for_take_back(const Seat& seat) const {
  return seat.side && match->asking_take_back() == enemy_of(*seat.side);
}

bool HostedGame::awaits(const Seat& seat) const {
  return (is_to_act(seat) && seat.player == kHuman) || (started && is_asked_for_take_back(seat) && seat.is_persons());
}

GameProgress HostedGame::progress() const {
  Json status = match->status();
  const Viewer asking = match->asking_take_back();
  status["take_back"] = asking ? Json(match->side_id(*asking)) : Json();
  Json reminders = Json::array();
  bool due = false;
  for (const Seat& seat : seats) {
    status["seq"].push_back(match->seq(seat.side));
    status["your_turn"].push_back(awaits(seat));
    due = due || computer_due(seat);
    Json& reminder = reminders.emplace_back();
    if (!unseen.contains(seat.number)) continue;
    const Unseen& one = unseen.at(seat.number);
    reminder = {{"occasion", one.occasion}, {"seq", one.seq}, {"revision", one.revision}, {"reminded", one.reminded}};
  }
  status["seq"].push_back(match->seq(std::nullopt));
  return {match->state_hash(), due, to_text(status), unseen.empty() ? "" : to_text(reminders), bytes};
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
  game->unseen = unseen_in(stored.progress.reminders);
  const Json& entries = record.at("entries");
  for (std::size_t number = 0; number < entries.size(); ++number)
    game->count_entry(entries[number], stored.entries[number]);
  return game;
}

}  // namespace vedette::host
