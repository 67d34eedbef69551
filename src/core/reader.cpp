#include "core/reader.hpp"

#include <algorithm>

namespace vedette {

TomlValue::TomlValue(const Node* node, std::string name, SourceLocation owner_at, Problems& problems)
    : node_(node), name_(std::move(name)), owner_at_(owner_at), problems_(&problems) {}

void TomlValue::reject(const Phrase& wanted) const {
  error(node_ != nullptr ? Phrase("wrong-value", {{"key", name_}, {"wanted", wanted}})
                         : Phrase("missing", {{"key", name_}, {"wanted", wanted}}));
}

int TomlValue::integer(int low, int high, std::optional<int> fallback) const {
  if (node_ == nullptr && fallback) return *fallback;
  if (is(Node::Kind::Integer) && node_->integer >= low && node_->integer <= high) {
    return static_cast<int>(node_->integer);
  }
  reject(is(Node::Kind::String) ? Phrase("wanted.unquoted-number", {{"low", low}, {"high", high}})
                                : Phrase("wanted.whole-number", {{"low", low}, {"high", high}}));
  return fallback.value_or(low);
}

double TomlValue::number(double low, double high, std::optional<double> fallback) const {
  if (node_ == nullptr && fallback) return *fallback;
  if (is(Node::Kind::Integer) || is(Node::Kind::Decimal)) {
    const double value = is(Node::Kind::Integer) ? static_cast<double>(node_->integer) : node_->decimal;
    if (value >= low && value <= high) return value;
  }
  reject(Phrase("wanted.number", {{"low", low}, {"high", high}}));
  return fallback.value_or(low);
}

bool TomlValue::boolean(std::optional<bool> fallback) const {
  if (is(Node::Kind::Boolean)) return node_->boolean;
  if (node_ != nullptr || !fallback) reject(Phrase("wanted.boolean"));
  return fallback.value_or(false);
}

std::string TomlValue::string(std::optional<std::string> fallback) const {
  if (is(Node::Kind::String)) return node_->string;
  if (node_ != nullptr || !fallback) reject(Phrase("wanted.text"));
  return std::move(fallback).value_or("");
}

int TomlValue::word(Words words, std::optional<int> fallback) const {
  if (node_ == nullptr && fallback) return *fallback;
  if (!is(Node::Kind::String)) {
    reject(Phrase("wanted.choice", {{"choices", words}}));
    return fallback.value_or(0);
  }
  const std::string& given = node_->string;
  if (const std::optional<int> found = find_word(words, given)) return *found;
  reject(Phrase("wanted.other-choice", {{"choices", words}, {"given", given}, {"guess", guess_among(given, words)}}));
  return fallback.value_or(0);
}

std::vector<TomlValue> TomlValue::items(std::size_t most) const {
  std::vector<TomlValue> items;
  if (node_ == nullptr) return items;
  if (!is(Node::Kind::Array)) {
    reject(is(Node::Kind::Table) ? Phrase("wanted.tables", {{"key", name_}}) : Phrase("wanted.list"));
    return items;
  }
  for (const Node& item : node_->children) {
    if (items.size() == most) {
      problems_->error(item.at,
                       Phrase("too-many-entries", {{"key", name_}, {"count", node_->children.size()}, {"most", most}}));
      break;
    }
    items.emplace_back(&item, name_, at(), *problems_);
  }
  return items;
}

TomlTable TomlValue::table() const {
  if (node_ != nullptr && !is(Node::Kind::Table)) reject(Phrase("wanted.table"));
  return {is(Node::Kind::Table) ? node_ : nullptr, at(), *problems_};
}

TomlTable::~TomlTable() {
  if (node_ == nullptr) return;
  const std::vector<std::string_view> known(asked_.begin(), asked_.end());
  for (const Node& member : node_->children) {
    if (asked_.contains(member.key)) continue;
    const Phrase guess = guess_among(member.key, known);
    problems_->error(member.key_at, guess.empty() ? Phrase("unknown-key", {{"key", member.key}, {"choices", known}})
                                                  : Phrase("misspelt-key", {{"key", member.key}, {"guess", guess}}));
  }
}

TomlValue TomlTable::operator[](std::string_view key) {
  asked_.emplace(key);
  return {node_ != nullptr ? node_->find(key) : nullptr, std::string(key), at_, *problems_};
}

std::vector<TomlValue> TomlTable::members() {
  std::vector<TomlValue> members;
  if (node_ == nullptr) return members;
  for (const Node& member : node_->children) {
    asked_.insert(member.key);
    members.emplace_back(&member, member.key, at_, *problems_);
  }
  return members;
}

std::string Ids::claim(const TomlValue& field) {
  constexpr std::size_t kLongest = 64;
  std::string id = field.string();
  if (!field.is(Node::Kind::String)) return id;
  const bool plain = lower_case(id).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
  if (id.empty() || id.size() > kLongest || !plain) {
    field.error(Phrase("bad-id", {{"id", id}, {"most", kLongest}}));
  } else if (!taken_.insert(id).second) {
    field.error(Phrase("id-taken", {{"id", id}}));
  }
  return id;
}

std::optional<int> read_reference(const TomlValue& field, Words ids, std::string_view what) {
  if (!field.is(Node::Kind::String)) {
    field.reject(Phrase("wanted.reference", {{"what", what}}));
    return std::nullopt;
  }
  const std::string& id = field.node()->string;
  if (const auto found = std::ranges::find(ids, id); found != ids.end()) return static_cast<int>(found - ids.begin());
  if (const std::optional<int> in_another_case = find_word(ids, id)) return in_another_case;
  field.error(Phrase("unknown-id", {{"what", what}, {"id", id}, {"guess", guess_among(id, ids)}}));
  return std::nullopt;
}

}  // namespace vedette
