// One version of the scenario under test.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "lab/game_support.hpp"

namespace vedette::lab {

struct Setting {
  std::string key;
  std::string value;
};

// It keeps only the text, since a scenario that has been played holds large tables of distances.
class Variant {
 public:
  // Throws BadInput with the document's problems.
  Variant(const GameList& games, ScenarioDocument& document, std::vector<Setting> settings = {});

  // Without its folder, which would differ from one machine to the next.
  std::string name() const { return file_.name.substr(file_.name.rfind('/') + 1); }
  const std::vector<Setting>& settings() const { return settings_; }
  const Battle& battle() const { return battle_; }
  std::size_t bytes() const { return file_.text.size(); }
  // Throws BadInput unless this game has such a computer player.
  void require_player(std::string_view name) const;

  std::unique_ptr<Simulation> load() const;
  // The scenario as a client draws it.
  Json describe() const;
  // Plays the game again and gives its record, with the dice as `given`. Null if interrupted.
  Json record(const Pairing& pairing, const ai::Interrupt& interrupt) const;
  // What document_of() needs to give this scenario on another machine.
  Json source() const;

 private:
  ScenarioDocument document() const;

  const GameList* games_;
  const GameSupport* support_ = nullptr;
  ScenarioFile file_;
  std::optional<Node> tables_;
  std::vector<Setting> settings_;
  std::vector<std::string_view> players_;
  Battle battle_;
};

// "turns=13 options.fire=total"
std::string label_of(const std::vector<Setting>& settings);

}  // namespace vedette::lab
