#include "core/json.hpp"
#include "core/text.hpp"
#include "fuzz/targets.hpp"
#include "games/list.hpp"
#include "match/built_in_scenarios.hpp"
#include "match/keyed_dice.hpp"
#include "workshop/document.hpp"
#include "workshop/import.hpp"
#include "workshop/inspect.hpp"

namespace vedette::fuzz {
namespace {

// Whatever passes the check can be played.
void play_a_little(const ScenarioFile& file) {
  const std::unique_ptr<Match> match = start_match(built_in_games(), file, Json::object(), key_from_seed(1));
  if (match->players().empty()) return;
  for (int go = 0; go < 6 && !match->over(); ++go) {
    const Side side = match->to_act()[0] ? 0 : 1;
    for (const std::string& action : match->thinker(side, "lieutenant", 1)({})) {
      if (!match->act(side, action, std::nullopt)) break;
    }
  }
}

const Json& document_named(bool hexes) {
  static const Json caricat = workshop::read_document(built_in_games(), built_in_scenario("first-battle").text);
  static const Json aigles = workshop::read_document(built_in_games(), built_in_scenario("drill").text);
  return hexes ? caricat : aigles;
}

}  // namespace

void scenario_file(std::string_view bytes) {
  ScenarioFile file{"fuzz.toml"};
  if (!accepted([&] { file.text = decode_text(bytes); })) return;
  const bool sound = !built_in_games().check(file).has_errors();
  const Json document = workshop::read_document(built_in_games(), file.text);
  if (document.is_null()) return;
  ScenarioFile written{"written.toml"};
  if (!accepted([&] { written.text = workshop::write_toml(built_in_games(), document); })) return;
  const Json report = workshop::inspect(built_in_games(), written);
  if (!sound || lower_case(workshop::string_member(document, "rules")) == "aigles-tables") return;
  require(!report["scenario"].is_null(), "a sound scenario has faults once it is written again");
  play_a_little(file);
}

void units_file(std::string_view bytes) {
  accepted([&] {
    const Json merged = workshop::import_units(built_in_games(), document_named(bytes.size() % 2 == 0), bytes);
    if (!merged["document"].is_null()) workshop::export_units(built_in_games(), merged["document"]);
  });
}

void tiled_file(std::string_view bytes) {
  const auto no_tileset = [](const std::string&) -> std::string { throw ProblemError(Phrase("tiled.not-sent")); };
  accepted([&] { workshop::import_map(built_in_games(), document_named(true), bytes, no_tileset); });
}

void record_file(std::string_view bytes) {
  accepted([&] {
    const std::unique_ptr<Match> match = replay_record(built_in_games(), parse_object(bytes));
    to_text(match->timeline(0));
    to_text(match->events(std::nullopt, -1));
  });
}

}  // namespace vedette::fuzz
