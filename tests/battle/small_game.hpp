// The least game that can use the shared rules: two commands of two units a side, and two objectives.
#pragma once

#include <gmock/gmock.h>

#include "battle/read.hpp"
#include "battle/rules.hpp"
#include "battle/to_json.hpp"
#include "core/json.hpp"

namespace vedette::battle {

// In the order of the commands a, b, x and y; of their units a1 to y2; and of the objectives.
class SmallGame final : public Situation {
 public:
  // A table named by an id holds that side's, command's, unit's or objective's keys.
  explicit SmallGame(const std::string& text) {
    const Node document = parse_document(text, problems);
    TomlTable root(&document, {}, problems);
    Ids ids;
    TermsReader reader(root, ids);
    for (const Side side : kSides) {
      const std::string id = side == 0 ? "blue" : "white";
      TomlTable table = root[id].table();
      reader.read_side(table, side, id);
    }
    reader.read_contingents();
    for (const std::string id : {"a", "b", "x", "y"}) read_command(reader, root, id);
    for (const std::string id : {"mill", "bridge"}) {
      TomlTable table = root[id].table();
      reader.read_objective(table, {.id = id, .points = 6, .first_holder = 1});
    }
    reader.read_events(kTurns);
    for (const TomlValue& zone : root["zone"].items(kMaxZones)) {
      TomlTable table = zone.table();
      reader.read_zone(table);
    }
    reader.read_plan(kTurns);
    terms = reader.finish();
    progress = first_progress(terms);
  }

  int turn() const override { return now; }
  Share wear(int command) const override { return {worn[command], 100}; }
  Viewer holder(int objective) const override { return holders[objective]; }
  Share losses(Side /*side*/) const override { return {0, 4}; }
  int saved(Side /*side*/) const override { return 0; }

  // Each gives what `viewer` is told, as "type subject" joined by commas.
  std::string next_turn(std::vector<int> faces = {}, Viewer viewer = 0) {
    ++now;
    GivenDice dice(std::move(faces));
    Reports reports;
    play_events(terms, progress, *this, dice, &reports);
    dice.require_all_used();
    return told(reports, viewer);
  }
  std::string finish_turn() {
    Reports reports;
    end_turn(terms, progress, *this, kTurns - now, &reports);
    return told(reports, 0);
  }

  std::string seen_by(Viewer viewer) const {
    Json description{{"terms", describe_terms(terms)}, {"units", Json::array()}};
    for (const Piece& piece : terms.pieces) description["units"].push_back({{"id", piece.id}});
    hide_secrets(terms, progress, viewer, description);
    return description.dump() + view_progress(terms, progress, *this, viewer, std::nullopt).dump();
  }

  static constexpr int kTurns = 6;
  Problems problems{"test"};
  Terms terms;
  Progress progress;
  int now = 0;
  std::array<int, 4> worn{};
  std::array<Viewer, 2> holders{1, 1};

 private:
  static void read_command(TermsReader& reader, TomlTable& root, const std::string& id) {
    const Side side = id < "x" ? 0 : 1;
    TomlTable table = root[id].table();
    const int command = reader.read_command(table, id, side);
    for (const char* number : {"1", "2"}) {
      TomlTable unit = root[id + number].table();
      reader.read_piece(unit, {.id = id + number, .side = side, .command = command});
    }
  }

  std::string told(const Reports& reports, Viewer viewer) const {
    std::string all;
    for (const Report& report : reports) {
      const Json json = report_json(terms, report, viewer, {});
      if (json.is_null()) continue;
      const std::string subject =
          json.value("event", json.value("command", json.value("objective", json.value("side", ""))));
      all += (all.empty() ? "" : ", ") + json.at("type").get<std::string>() + " " + subject;
    }
    return all;
  }
};

}  // namespace vedette::battle
