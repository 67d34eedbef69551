#include "workshop/game_support.hpp"

#include <algorithm>

#include "core/json.hpp"
#include "workshop/document.hpp"

namespace vedette::workshop {
namespace {

const FileStyle& common_style() {
  static const FileStyle style = extend_common_style({});
  return style;
}

constexpr GameSupport kNoSupport{common_style};

const GameSupport& support_of(const GameModule* game) {
  return game != nullptr && game->workshop != nullptr ? *game->workshop : kNoSupport;
}

// Whatever an event, a zone or a plan may list: commands, units and officers.
Json troops_of(const Json& document) {
  Json troops = Json::array();
  for (const Json& list : document) {
    if (!is_table_list(list)) continue;
    for (const Json& piece : list) {
      if (piece.contains("side") && piece.contains("id")) troops.push_back({{"id", piece["id"]}});
    }
  }
  return troops;
}

}  // namespace

FileStyle extend_common_style(FileStyle own) {
  own.key_orders.insert({{"", split_words("format rules name date turns starts_at minutes_per_turn briefing history "
                                          "estimates source options side")},
                         {"source", split_words("title url")},
                         {"side", split_words("id name flag stripes briefing")},
                         {"giving_way", split_words("spent_at quits_at")},
                         {"outcome", split_words("winner grade losses men text")},
                         {"contingent", split_words("id side name colour flag stripes")},
                         {"event", split_words("id when known_to arrive recall sky lasts numbers message")},
                         {"plan", split_words("command task objective main_effort from until")},
                         {"when", split_words("turn until taken by spent after die")}});
  for (const std::string_view key : split_words("rules stripes flag colour edge look scores sky grade winner task")) {
    own.word_keys.push_back(key);
  }
  own.references.insert(own.references.begin(), {{"side", "side"},
                                                 {"holder", "side"},
                                                 {"by", "side"},
                                                 {"known_to", "side"},
                                                 {"winner", "side"},
                                                 {"contingent", "contingent"},
                                                 {"taken", "objective"},
                                                 {"objective", "objective"},
                                                 {"after", "event"}});
  for (const std::string_view key : {"arrive", "recall", "spent", "troops", "command"}) {
    own.references.push_back({.key = key, .targets = troops_of});
  }
  return own;
}

const GameSupport& declared_support(const GameList& games, const Json& document) {
  return support_of(games.find(lower_case(string_member(document, "rules"))));
}

const GameSupport& likeliest_support(const GameList& games, const Json& document) {
  const std::string rules = lower_case(string_member(document, "rules"));
  for (const GameModule* game : {games.find(rules), games.find_by_rules_file(rules)}) {
    if (game != nullptr) return support_of(game);
  }
  const auto best = std::ranges::max_element(games.all(), {}, [&](const GameModule& game) {
    return std::ranges::count_if(support_of(&game).style().key_orders.at(""),
                                 [&](std::string_view key) { return document.contains(key); });
  });
  return best == games.all().end() ? kNoSupport : support_of(&*best);
}

Json targets_of(const Reference& reference, const Json& document) {
  return reference.targets != nullptr ? reference.targets(document) : member(document, reference.list);
}

bool holds_line(const Node& node, int line) {
  return node.starts_on_next_line && line > node.at.line &&
         line <= node.at.line + 1 + std::ranges::count(node.string, '\n');
}

Json defaults(const GameList& games) {
  Json all = Json::object();
  for (const GameModule& game : games.all()) {
    const GameSupport& support = support_of(&game);
    if (support.default_numbers == nullptr) continue;
    // Asked of the reader, so that no default is written twice.
    const ScenarioFile smallest{"defaults", std::string(support.smallest_scenario)};
    all[game.name] = support.default_numbers();
    all[game.name]["options"] = start_match(games, smallest, Json::object(), Digest{})->describe().at("options");
  }
  return all;
}

}  // namespace vedette::workshop
