#include "workshop/vary.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/json.hpp"
#include "core/unicode.hpp"
#include "workshop/document.hpp"
#include "workshop/game_support.hpp"

namespace vedette::workshop {
namespace {

using lab::Setting;
using lab::Variant;

constexpr std::size_t kMostKeyParts = 8;

// The parts of a scenario that bear on play, besides `turns`.
struct VariableParts {
  std::vector<std::string_view> tables{"options", "giving_way", "victory"};
  std::vector<std::string_view> lists{"objective", "unit", "event", "terrain"};  // whose members a key picks by id
  const GameSupport* own;

  // Another game's part is refused later, in words that say what this scenario lacks.
  VariableParts(const GameList& games, const Node& root) : own(&declared_support(games, json_of(root))) {
    for (const GameModule& game : games.all()) {
      const VariableKeys keys = game.workshop != nullptr ? game.workshop->variable_keys : VariableKeys{};
      if (!keys.table.empty()) tables.push_back(keys.table);
      std::ranges::copy(split_words(keys.lists), std::back_inserter(lists));
    }
    lists.emplace_back("side");
  }

  // The name of a place may look like a number.
  void respell(Node& value) const {
    if (value.kind != Node::Kind::Integer || own->style().respell == nullptr) return;
    Json spelt = value.integer;
    own->style().respell(spelt, lower_case(value.key));
    if (spelt.is_string()) value = {.kind = Node::Kind::String, .key = value.key, .string = spelt.get<std::string>()};
  }
};

// At each separator that is outside brackets.
std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '[' || text[at] == '{') ++depth;
    if (text[at] == ']' || text[at] == '}') --depth;
    if (text[at] != separator || depth > 0) continue;
    parts.emplace_back(trimmed(text.substr(start, at - start)));
    start = at + 1;
  }
  parts.emplace_back(trimmed(text.substr(start)));
  return parts;
}

std::vector<Setting> choices_in(std::string_view request) {
  const std::size_t equals = request.find('=');
  const std::string key(trimmed(request.substr(0, equals)));
  if (equals == std::string_view::npos || key.empty()) {
    throw BadInput(fmt::format("cannot vary {}: give a key and its values, such as turns=12,13", quote(request)));
  }
  std::vector<Setting> choices;
  for (const std::string& value : split(request.substr(equals + 1), ',')) {
    if (value.empty()) throw BadInput(fmt::format("cannot vary {}: a value is missing", quote(request)));
    choices.push_back({key, value});
  }
  return choices;
}

std::vector<std::vector<Setting>> combinations_of(const std::vector<std::string>& requests) {
  std::vector<std::vector<Setting>> combinations(1);
  for (const std::string& request : requests) {
    const std::vector<Setting> choices = choices_in(request);
    for (const Setting& earlier : combinations[0]) {
      if (lower_case(earlier.key) != lower_case(choices[0].key)) continue;
      throw BadInput(fmt::format("cannot vary {} twice: give all its values together", quote(earlier.key)));
    }
    if (combinations.size() * choices.size() > kMostVariants) {
      throw BadInput(fmt::format("cannot vary {}: that makes {} variants, and the most is {}", quote(request),
                                 combinations.size() * choices.size(), kMostVariants));
    }
    std::vector<std::vector<Setting>> longer;
    for (const std::vector<Setting>& start : combinations) {
      for (const Setting& choice : choices) longer.emplace_back(start).push_back(choice);
    }
    combinations = std::move(longer);
  }
  return combinations;
}

// As TOML, where a word needs no quotes.
Node single_value_of(const std::string& text) {
  Problems problems("");
  Node parsed = parse_document("value = " + text, problems);
  if (problems.has_errors() || parsed.children.size() != 1) return {.kind = Node::Kind::String, .string = text};
  parsed.children[0].key.clear();
  return std::move(parsed.children[0]);
}

// 4/3 and north/east are lists.
Node value_of(const std::string& text) {
  const std::vector<std::string> items = split(text, '/');
  if (items.size() == 1) return single_value_of(text);
  Node list{.kind = Node::Kind::Array};
  std::ranges::transform(items, std::back_inserter(list.children), single_value_of);
  return list;
}

Node* find_member(Node& table, std::string_view key) {
  const auto found =
      std::ranges::find(table.children, lower_case(key), [](const Node& member) { return lower_case(member.key); });
  return found == table.children.end() ? nullptr : &*found;
}

Node& member_of(Node& table, const std::string& key) {
  if (table.kind != Node::Kind::Table) {
    throw BadInput(fmt::format("{} is one value, with no part {}", quote(table.key), quote(key)));
  }
  Node* found = find_member(table, key);
  return found != nullptr ? *found : table.children.emplace_back(Node{.key = lower_case(key)});
}

std::string word_at(Node& item, std::string_view key, const VariableParts& parts) {
  const Node* word = find_member(item, key);
  if (word == nullptr) return "";
  Node spelt = *word;
  parts.respell(spelt);
  return spelt.string;
}

std::string id_of(Node& item, const VariableParts& parts) {
  return word_at(item, find_member(item, "id") != nullptr ? "id" : parts.own->variable_keys.second_id, parts);
}

// An event or a plan may know an objective by the place from which a variant moves it.
void keep_id(Node& item, const VariableParts& parts) {
  const std::string id = id_of(item, parts);
  if (!id.empty()) member_of(item, "id") = {.kind = Node::Kind::String, .key = "id", .string = id};
}

Node& item_of(Node& root, const std::string& kind, const std::string& wanted, const VariableParts& parts) {
  Node* list = find_member(root, kind);
  if (list == nullptr || list->children.empty()) throw BadInput(fmt::format("this scenario has no {}", kind));
  std::vector<std::string> ids;
  ids.reserve(list->children.size());
  for (Node& item : list->children) ids.push_back(id_of(item, parts));
  const std::vector<std::string_view> words(ids.begin(), ids.end());
  if (const std::optional<int> place = find_word(words, wanted)) return list->children[*place];
  for (Node& item : list->children) {
    const Node* name = find_member(item, "name");
    if (name != nullptr && lower_case(name->string) == lower_case(wanted)) return item;
    if (kind == "objective" && word_at(item, parts.own->variable_keys.second_id, parts) == wanted) return item;
  }
  const std::string guess = did_you_mean(wanted, words);
  throw BadInput(
      fmt::format("no {} is {}{}", kind, quote(wanted), guess.empty() ? ": use " + list_of_choices(words) : guess));
}

// The table in which the key's path goes on, and how many of its parts lead there.
std::pair<Node*, std::size_t> start_of(Node& root, const std::vector<std::string>& path, const VariableParts& parts) {
  const std::string head = lower_case(path[0]);
  if (find_word(parts.lists, head)) {
    if (path.size() < 3) throw BadInput(fmt::format("say which, and what of it, as {}.ID.FIELD", head));
    if (lower_case(path[2]) == "id") throw BadInput("an id must be the same in every variant");
    Node& item = item_of(root, head, path[1], parts);
    if (find_member(root, "event") != nullptr || find_member(root, "plan") != nullptr) keep_id(item, parts);
    return {&item, 2};
  }
  if (find_word(parts.tables, head) && path.size() == 1) throw BadInput(fmt::format("say which, as {}.NAME", head));
  if (find_word(parts.tables, head) || head == "turns") return {&root, 0};
  std::vector<std::string_view> heads{"turns"};
  for (const auto* more : {&parts.tables, &parts.lists}) heads.insert(heads.end(), more->begin(), more->end());
  throw BadInput(fmt::format("a key starts with {}{}", list_of_choices(heads), did_you_mean(head, heads)));
}

void apply_setting(Node& root, const Setting& setting, const VariableParts& parts) {
  const std::vector<std::string> path = split(setting.key, '.');
  if (path.size() > kMostKeyParts || std::ranges::any_of(path, &std::string::empty)) {
    throw BadInput("a key is a few words joined by dots, such as options.fire");
  }
  auto [node, part] = start_of(root, path, parts);
  for (; part < path.size(); ++part) node = &member_of(*node, path[part]);
  Node value = value_of(setting.value);
  value.key = node->key;
  parts.respell(value);
  *node = std::move(value);
}

// It is written out and read again, so that its records hold the very scenario that was played.
Variant variant_of(const GameList& games, const ScenarioDocument& base, const std::vector<Setting>& settings) {
  Node root = base.root;
  const VariableParts parts(games, root);
  for (const Setting& setting : settings) {
    try {
      apply_setting(root, setting, parts);
    } catch (const BadInput& problem) {
      throw BadInput(fmt::format("cannot vary {}: {}", quote(setting.key), problem.what()));
    }
  }
  ScenarioDocument document({base.file.name, write_toml(games, json_of(root)), base.file.path, base.file.encoding},
                            Json::object());
  try {
    return Variant(games, document, settings);
  } catch (const BadInput& problem) {
    // The problems' lines are those of a text that nobody has seen.
    const auto error = std::ranges::find(document.problems.all(), false, &Problem::warning);
    throw BadInput(fmt::format("cannot play with {}: {}", lab::label_of(settings),
                               document.problems.has_errors() ? error->message : problem.what()));
  }
}

}  // namespace

std::vector<Variant> variants_of(const GameList& games, const ScenarioFile& file,
                                 const std::vector<std::string>& requests, const ai::Interrupt& interrupt) {
  ScenarioDocument document(file, Json::object());
  const ScenarioDocument unread = document;
  std::vector<Variant> variants{Variant(games, document)};
  if (requests.empty()) return variants;
  variants.clear();
  for (const std::vector<Setting>& settings : combinations_of(requests)) {
    if (interrupt.due()) return {};
    variants.push_back(variant_of(games, unread, settings));
  }
  return variants;
}

}  // namespace vedette::workshop
