#include "workshop/document.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/document.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "core/toml_text.hpp"
#include "workshop/comments.hpp"
#include "workshop/game_support.hpp"

namespace vedette::workshop {
namespace {

// JSON has no `nan` or `inf`. As text they stay in sight, and stay wrong.
void keep_odd_numbers(Node& node) {
  if (node.kind == Node::Kind::Decimal && !std::isfinite(node.decimal)) {
    node.kind = Node::Kind::String;
    node.string = std::to_string(node.decimal);
  }
  for (Node& child : node.children) keep_odd_numbers(child);
}

class Respeller {
 public:
  Respeller(const FileStyle& style, const Json& document) : style_(style) {
    for (const Reference& reference : style.references) {
      Spellings& spellings = ids_[reference.key];
      for (const Json& target : targets_of(reference, document)) {
        const std::string id = string_member(target, "id");
        spellings[id] = id;
        spellings.try_emplace(lower_case(id), id);
      }
    }
  }

  void respell(Json& value, std::string_view key, std::string_view table) const {
    if (value.is_object()) {
      for (const auto& [name, inner] : value.items()) {
        if (name != kCommentsKey) respell(inner, name, key);
      }
    } else if (value.is_array()) {
      for (Json& item : value) respell(item, key, table);
    } else {
      if (value.is_string()) respell_word(value.get_ref<std::string&>(), key, table);
      // A plan's `from` is a turn, though elsewhere it may be a place.
      if (style_.respell != nullptr && (table != "plan" || key != "from")) style_.respell(value, key);
    }
  }

 private:
  using Spellings = std::map<std::string, std::string>;  // each id, by how it may be written

  void respell_word(std::string& word, std::string_view key, std::string_view table) const {
    if (const auto ids = ids_.find(key); ids != ids_.end()) {
      auto found = ids->second.find(word);
      if (found == ids->second.end()) found = ids->second.find(lower_case(word));
      if (found != ids->second.end()) {
        word = found->second;
        return;
      }
    }
    if (table == "options" || std::ranges::count(style_.word_keys, key) > 0) word = lower_case(word);
  }

  const FileStyle& style_;
  std::map<std::string_view, Spellings> ids_;  // by the key that refers to them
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

void respell(const GameList& games, Json& document) {
  Respeller(likeliest_support(games, document).style(), document).respell(document, "", "");
}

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
