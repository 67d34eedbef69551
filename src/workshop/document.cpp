#include "workshop/document.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/document.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "core/toml_text.hpp"
#include "workshop/comments.hpp"

namespace vedette::workshop {
namespace {

using Keys = std::initializer_list<std::string_view>;

bool is_among(Keys keys, std::string_view key) { return std::ranges::find(keys, key) != keys.end(); }

// JSON has no `nan` or `inf`. As text they stay in sight, and stay wrong.
void keep_odd_numbers(Node& node) {
  if (node.kind == Node::Kind::Decimal && !std::isfinite(node.decimal)) {
    node.kind = Node::Kind::String;
    node.string = std::to_string(node.decimal);
  }
  for (Node& child : node.children) keep_odd_numbers(child);
}

void respell_hex(Json& hex) {
  std::string name = hex.is_string() ? hex.get<std::string>() : hex.is_number_integer() ? hex.dump() : "";
  if (name.size() == 3) name.insert(name.begin(), '0');
  if (name.size() == 4 && name.find_first_not_of("0123456789") == std::string::npos) hex = name;
}

class Speller {
 public:
  Speller(const GameList& games, const Json& document) {
    for (const char* kind : {"side", "leader", "brigade", "unit"}) {
      if (!member(document, kind).is_array()) continue;
      for (const Json& table : document[kind]) learn(kind, string_member(table, "id"));
    }
    static const Json built_in = defaults(games)["aigles"]["tables"];
    for (const Json* tables : {&member(document, "tables"), &built_in}) {
      if (!member(*tables, "traits").is_object()) continue;
      for (const auto& trait : (*tables)["traits"].items()) learn("trait", trait.key());
    }
  }

  void respell(Json& value, std::string_view key, std::string_view table) const {
    if (value.is_object()) {
      for (const auto& [name, inner] : value.items()) {
        if (name != kCommentsKey) respell(inner, name, key);
      }
    } else if (value.is_array()) {
      for (Json& item : value) respell(item, key, table);
    } else if (is_among({"hex", "base", "roads", "railways", "streams", "rivers"}, key)) {
      respell_hex(value);
    } else if (value.is_string()) {
      respell_word(value.get_ref<std::string&>(), key, table);
    }
  }

 private:
  void learn(const std::string& kind, const std::string& id) {
    spellings_[{kind, id}] = id;
    spellings_.try_emplace({kind, lower_case(id)}, id);
  }

  void respell_word(std::string& word, std::string_view key, std::string_view table) const {
    static const std::map<std::string_view, std::string> references{
        {"side", "side"},        {"holder", "side"}, {"leader", "leader"}, {"brigade", "brigade"},
        {"brigades", "brigade"}, {"friend", "unit"}, {"traits", "trait"}};
    if (const auto kind = references.find(key); kind != references.end()) {
      auto found = spellings_.find({kind->second, word});
      if (found == spellings_.end()) found = spellings_.find({kind->second, lower_case(word)});
      if (found != spellings_.end()) word = found->second;
    } else if (table == "options" || is_among({"rules", "kind", "order", "symbol", "stripes", "flag", "arm", "status",
                                               "formation", "cohesion", "drill", "cover"},
                                              key)) {
      word = lower_case(word);
    }
  }

  std::map<std::pair<std::string, std::string>, std::string> spellings_;  // by kind, and as it may be written
};

}  // namespace

Json read_document(const GameList& games, std::string_view text) {
  Problems problems("");
  Node root = parse_document(text, problems);
  if (problems.has_errors() && root.children.empty()) return nullptr;
  keep_odd_numbers(root);
  Json document = json_of(root);
  respell(games, document);
  const std::string mended = problems.has_errors() ? mend_slips(text, problems) : std::string(text);
  attach_comments(document, root, find_comments(mended));
  return document;
}

void respell(const GameList& games, Json& document) { Speller(games, document).respell(document, "", ""); }

const Json& member(const Json& table, std::string_view key) {
  static const Json nothing;
  const auto found = table.find(key);
  return found == table.end() ? nothing : *found;
}

std::string string_member(const Json& table, std::string_view key) {
  const Json& value = member(table, key);
  return value.is_string() ? value.get<std::string>() : "";
}

bool is_table_list(const Json& value) {
  return value.is_array() && !value.empty() &&
         std::all_of(value.begin(), value.end(), [](const Json& item) { return item.is_object(); });
}

}  // namespace vedette::workshop
