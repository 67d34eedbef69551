// Writing and replaying records. docs/records.md has the format.
#include "match/record.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/json.hpp"
#include "match/recorded_match.hpp"

namespace vedette {
namespace {

Digest digest_in(const Json& value, std::string_view what) {
  const std::optional<Digest> digest = value.is_string() ? digest_from_hex(value.get<std::string>()) : std::nullopt;
  if (!digest) throw BadInput(fmt::format("{} must be 64 hexadecimal digits", what));
  return *digest;
}

DiceKey verified_key(const Json& record) {
  const auto digest_field = [&](const char* key) {
    return digest_in(string_field(record, key), fmt::format("\"{}\"", key));
  };
  const Digest key = digest_field("key");
  if (!has_field(record, "seed") && !has_field(record, "commitment") && !has_field(record, "contributions")) return key;
  DiceSeed seed{digest_field("seed")};
  if (seed.commitment() != digest_field("commitment"))
    throw BadInput("its seed is not the one that its commitment names");
  const Json& contributions = array_field(record, "contributions");
  if (contributions.size() != 2) throw BadInput(R"("contributions" must be two, first side first)");
  for (const Side side : kSides) {
    if (!contributions[side].is_null()) seed.contributions[side] = digest_in(contributions[side], "a contribution");
  }
  if (seed.mixed() != key) throw BadInput("its key is not the mix of its seed and its contributions");
  return seed;
}

ScenarioFile scenario_in(const Json& record) {
  return {string_field(record, "name", "scenario"), string_field(record, "scenario")};
}

// None where they are the key's to roll.
RecordedMatch::Faces given_dice(const Json& entry) {
  const std::string source = string_field(entry, "source", "key");
  if (source != "key" && source != "given") throw BadInput(R"("source" must be "key" or "given")");
  return source == "given" ? dice_field(entry, "dice") : std::nullopt;
}

void require_same_dice(const Json& recorded, const Json& replayed) {
  const auto dice_of = [](const Json& entry) { return dice_field(entry, "dice").value_or(std::vector<int>()); };
  if (dice_field(recorded, "sides") != dice_field(replayed, "sides")) {
    throw BadInput(R"(its "sides" are not those of the dice that the rules roll)");
  }
  if (dice_of(recorded) == dice_of(replayed)) return;
  throw BadInput(fmt::format("its dice are [{}], but the key gives [{}]", fmt::join(dice_of(recorded), ", "),
                             fmt::join(dice_of(replayed), ", ")));
}

void require_known(const Json& record, const char* key, int newest) {
  const std::int64_t version = integer_field(record, key, 1, 1'000'000);
  if (version > newest) {
    throw BadInput(fmt::format("its {} is {}, and this Vedette knows up to {}: use a newer one", key, version, newest));
  }
}

std::unique_ptr<RecordedMatch> open_record(const GameList& games, const Json& record) {
  if (bool_field(record, "unfinished", false)) {
    throw BadInput(
        "this is one seat's account of an unfinished game, which has no dice to verify: export it once it is over");
  }
  if (has_field(record, "saved") && !has_field(record, "key")) {
    throw BadInput("this game was saved before its end, so it has no dice to verify: open it on the start page");
  }
  require_known(record, "format", kRecordFormat);
  const DiceKey key = verified_key(record);
  const Json tables = has_field(record, "tables") ? object_field(record, "tables") : Json();
  const std::shared_ptr<const Origin> origin =
      games.shared_origin(scenario_in(record), object_field(record, "options"), tables);
  if (string_field(record, "rules") != origin->rules->rules()) throw BadInput("\"rules\" is not that of its scenario");
  require_known(record, "rules_version", games.find(origin->rules->rules())->rules_version);
  const Json opening = object_field(record, "opening");
  auto match = std::make_unique<RecordedMatch>(origin, key, given_dice(opening));
  require_same_dice(opening, match->header()["opening"]);
  if (has_field(record, "teams")) match->form_teams(array_field(record, "teams"));
  return match;
}

}  // namespace

void replay_entry(Match& match, const Json& entry) {
  const std::string action = string_field(entry, "action");
  if (action == kRestore && !has_field(entry, "side")) {
    constexpr std::int64_t kLargestEpoch = std::int64_t{1} << 52;  // which JavaScript still counts exactly
    match.restore(integer_field(entry, "epoch", 1, kLargestEpoch));
    if (match.entry(match.entry_count() - 1)["epoch"] != entry["epoch"]) throw BadInput("its epoch has been used");
    return;
  }
  if (action == kVerdict && !has_field(entry, "side")) {
    return match.give_verdict(has_field(entry, "winner") ? Viewer(match.side_named(string_field(entry, "winner")))
                                                         : std::nullopt);
  }
  Actor actor = match.side_named(string_field(entry, "side"));
  if (has_field(entry, "seat")) actor.seat = integer_field(entry, "seat", 0, 2 * kMostSeatsOfASide);
  if (action == kAssign && actor.seat) return match.assign(actor, commands_in(entry));
  match.act(actor, action, given_dice(entry));
  require_same_dice(entry, match.entry(match.entry_count() - 1));
}

ScenarioDocument document_of(const Json& record) {
  ScenarioDocument document(scenario_in(record), object_field(record, "options"));
  if (has_field(record, "tables")) document.tables = node_of(object_field(record, "tables"));
  return document;
}

Json RecordedMatch::Entry::with_dice(Json fields) const {
  if (dice.empty()) return fields;
  fields["dice"] = dice;
  if (!sides.empty()) fields["sides"] = sides;
  fields["source"] = given ? "given" : "key";
  return fields;
}

Json RecordedMatch::header() const {
  const std::string& name = origin_->scenario.name;
  const int format_without_teams = restores_.empty() ? 1 : 2;
  Json json{{"format", teams_ || (ending_ && !ending_->resigned) ? kRecordFormat : format_without_teams},
            {"rules", rules()},
            {"rules_version", game().rules_version},
            {"name", name.substr(name.rfind('/') + 1)},
            {"scenario", origin_->scenario.text},
            {"options", json_of(origin_->options)},
            {"key", to_hex(key_.key)},
            {"opening", entries_[0].with_dice(Json::object())}};
  if (origin_->tables) json["tables"] = json_of(*origin_->tables);
  if (teams_) json["teams"] = Json::parse(first_teams_);
  if (!key_.seed) return json;
  json["seed"] = to_hex(key_.seed->secret);
  json["commitment"] = to_hex(key_.seed->commitment());
  for (const std::optional<Digest>& contribution : key_.seed->contributions) {
    json["contributions"].push_back(contribution ? Json(to_hex(*contribution)) : Json());
  }
  return json;
}

Json RecordedMatch::entry(std::size_t index) const {
  const Entry& entry = entries_.at(index + 1);
  if (entry.kind == Kind::Restore) {
    const auto restore = std::ranges::lower_bound(restores_, std::pair(index + 1, std::uint64_t{0}));
    return {{"action", kRestore}, {"epoch", restore->second}};
  }
  if (entry.kind == Kind::Verdict) return {{"action", kVerdict}, {"winner", verdicts_winner()}};
  Json fields{{"side", side_id(entry.side)}, {"action", entry.action()}};
  if (entry.seat) fields["seat"] = *entry.seat;
  if (entry.kind == Kind::Assignment) fields["commands"] = assignments_.at(index + 1);
  return entry.with_dice(std::move(fields));
}

Json record_of(const Match& match) {
  Json record = match.header();
  record["entries"] = Json::array();
  for (std::size_t index = 0; index < match.entry_count(); ++index) record["entries"].push_back(match.entry(index));
  record["result"] = match.status()["result"];
  record["hash"] = match.state_hash();
  return record;
}

std::unique_ptr<Match> replay_record(const GameList& games, const Json& record, const ai::Interrupt& interrupt) {
  std::unique_ptr<RecordedMatch> match = open_record(games, record);
  for (const Json& entry : array_field(record, "entries")) {
    if (interrupt.due()) return nullptr;
    const std::size_t index = match->entry_count();
    try {
      replay_entry(*match, entry);
    } catch (const BadInput& problem) {
      throw BadInput(fmt::format("entry {} does not replay: {}", index + 1, problem.what()));
    }
  }
  if (const Json result = match->status()["result"]; record.value("result", result) != result) {
    throw BadInput(
        fmt::format("its entries lead to the result {}, which is not the one that it states", to_text(result)));
  }
  if (string_field(record, "hash", match->state_hash()) != match->state_hash()) {
    throw BadInput("its entries do not lead to the state whose hash it states");
  }
  return match;
}

}  // namespace vedette
