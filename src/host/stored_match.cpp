#include "host/stored_match.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/json.hpp"
#include "games/list.hpp"
#include "server/log.hpp"

namespace vedette::server {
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

std::unique_ptr<Match> replay_stored(const StoredGame& stored, const ai::Interrupt& interrupt) {
  try {
    if (std::unique_ptr<Match> match = replay_record(built_in_games(), stored_record(stored), interrupt)) return match;
  } catch (const std::exception& error) {
    log_error(fmt::format("game {} is damaged: {}", stored.setup.id, error.what()));
    throw Damaged("this game's saved record is damaged; the server's log says how");
  }
  throw Failure(status::kUnavailable, "the server is stopping");
}

}  // namespace vedette::server
