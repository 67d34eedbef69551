#include "match/keyless_record.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/json.hpp"

namespace vedette {
namespace {

Json with_given_dice(Json step) {
  if (step.contains("dice")) step["source"] = "given";
  return step;
}

// With an empty list, a step that lacks its dice is refused rather than rolled afresh.
void bar_from_key(Json& step, std::string_view what) {
  if (!step.is_object()) throw BadInput(fmt::format("{} must be an object", what));
  if (!has_field(step, "dice")) step["dice"] = Json::array();
  step["source"] = "given";
}

}  // namespace

Json keyless_record_of(const Match& match) {
  const Json header = match.header();
  Json record{{"format", match.teams() != nullptr ? header.at("format") : Json(1)}};
  // Named one by one, so that a secret which a header gains later stays behind.
  for (const char* field : {"rules", "rules_version", "name", "scenario", "options", "tables", "teams"}) {
    if (header.contains(field)) record[field] = header[field];
  }
  record["opening"] = with_given_dice(header.at("opening"));
  Json entries = Json::array();
  for (std::size_t index = 0; index < match.entry_count(); ++index) {
    Json entry = match.entry(index);
    // A restore only chooses among the dice of the key.
    if (entry.contains("side")) entries.push_back(with_given_dice(std::move(entry)));
  }
  record["entries"] = std::move(entries);
  record["result"] = nullptr;
  record["hash"] = match.state_hash();
  return record;
}

std::unique_ptr<Match> resume_record(const GameList& games, Json record, const DiceSeed& seed,
                                     const ai::Interrupt& interrupt) {
  if (!has_field(record, "hash")) throw BadInput(R"(its "hash" is missing)");
  bar_from_key(record["opening"], R"("opening")");
  const std::size_t count = array_field(record, "entries").size();
  for (std::size_t index = 0; index < count; ++index) {
    bar_from_key(record["entries"][index], fmt::format("entry {}", index + 1));
  }
  record["key"] = to_hex(seed.mixed());
  record["seed"] = to_hex(seed.secret);
  record["commitment"] = to_hex(seed.commitment());
  record["contributions"] = Json::array();
  for (const std::optional<Digest>& contribution : seed.contributions) {
    record["contributions"].push_back(contribution ? Json(to_hex(*contribution)) : Json());
  }
  std::unique_ptr<Match> match = replay_record(games, record, interrupt);
  if (match && match->over()) throw BadInput(R"(the game is over, but its "key" is missing)");
  return match;
}

}  // namespace vedette
