#include "lab/variant.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ai/play_out.hpp"
#include "core/json.hpp"
#include "match/recorded_match.hpp"
#include "match/temper.hpp"

namespace vedette::lab {

Variant::Variant(const GameList& games, ScenarioDocument& document, std::vector<Setting> settings)
    : games_(&games), settings_(std::move(settings)) {
  const std::shared_ptr<const Origin> origin = games_->origin_of(document);
  players_ = origin->rules->players();
  support_ = games.find(origin->rules->rules())->lab;
  if (support_ == nullptr) throw BadInput(fmt::format("the {} has no computer players", origin->rules->rules()));
  file_ = origin->scenario;
  tables_ = origin->tables;
  battle_ = load()->battle();
}

void Variant::require_player(std::string_view name) const {
  if (std::ranges::count(players_, name) == 0) ai::reject_player(name, players_);
}

ScenarioDocument Variant::document() const {
  ScenarioDocument document(file_, Json::object());
  document.tables = tables_;
  return document;
}

std::unique_ptr<Simulation> Variant::load() const {
  ScenarioDocument parsed = document();
  // This leaves the document as the game's own reader wants it.
  games_->origin_of(parsed);
  return support_->load(parsed);
}

Json Variant::describe() const {
  ScenarioDocument parsed = document();
  return RecordedMatch(games_->origin_of(parsed), Digest{}, std::nullopt).describe();
}

Json Variant::record(const Pairing& pairing, const ai::Interrupt& interrupt) const {
  const std::optional<std::vector<Decision>> decisions = load()->decisions(pairing, interrupt);
  if (!decisions) return nullptr;
  ScenarioDocument parsed = document();
  const std::shared_ptr<const Origin> origin = games_->origin_of(parsed);
  // A match must be given an action's dice beforehand, so the bare rules go one step ahead and roll them.
  FastDice fast(ai::dice_seed(pairing.seed));
  NotedDice dice(fast);
  Engine::Pointer ahead = origin->rules->start(dice).after;
  RecordedMatch match(origin, key_from_seed(pairing.seed), std::exchange(dice.faces, {}));
  for (const auto& [side, action] : *decisions) {
    if (interrupt.due()) return nullptr;
    ahead = ahead->play(side, action, dice).after;
    match.act(side, action, std::exchange(dice.faces, {}));
  }
  Json record = record_of(match);
  for (const Side side : kSides) {
    const bool has_plan = makes_plans(pairing.players[side]);
    record["tempers"].push_back(has_plan ? Json(temper_text(ai::temper_seed(pairing.seed, side))) : Json());
  }
  return record;
}

Json Variant::source() const {
  Json json{{"name", file_.name}, {"scenario", file_.text}};
  if (tables_) json["tables"] = json_of(*tables_);
  return json;
}

std::string label_of(const std::vector<Setting>& settings) {
  std::string label;
  for (const auto& [key, value] : settings)
    label.append(label.empty() ? "" : " ").append(key).append("=").append(value);
  return label;
}

}  // namespace vedette::lab
