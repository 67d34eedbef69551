#include "core/document.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <map>
#include <optional>
#include <sstream>

#include "core/json.hpp"
#include "core/toml_text.hpp"

namespace vedette {
namespace {

constexpr int kMaxDepth = 16;
constexpr std::size_t kMaxKeys = 1000;

using Lines = std::vector<std::string_view>;

Lines lines_of(std::string_view text) {
  Lines lines;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    lines.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return lines;
}

SourceLocation position_of(const toml::source_region& source) {
  return {std::max(1, static_cast<int>(source.begin.line)), std::max(1, static_cast<int>(source.begin.column))};
}

Node convert(const toml::node& from, const Lines& lines, int depth) {
  Node node{.at = position_of(from.source())};
  if (depth > kMaxDepth) throw ProblemError(Phrase("too-deep", {{"most", kMaxDepth}}), node.at);
  if (const toml::table* table = from.as_table()) {
    if (table->size() > kMaxKeys) {
      throw ProblemError(Phrase("too-many-keys", {{"count", table->size()}, {"most", kMaxKeys}}), node.at);
    }
    for (const auto& [key, value] : *table) {
      Node& member = node.children.emplace_back(convert(value, lines, depth + 1));
      member.key = key.str();
      member.key_at = position_of(key.source());
    }
    std::ranges::stable_sort(node.children, {},
                             [](const Node& member) { return std::pair(member.key_at.line, member.key_at.column); });
  } else if (const toml::array* array = from.as_array()) {
    node.kind = Node::Kind::Array;
    for (const toml::node& item : *array) node.children.push_back(convert(item, lines, depth + 1));
  } else if (const auto* string = from.as_string()) {
    node.kind = Node::Kind::String;
    node.string = string->get();
    const std::string_view line = lines.at(node.at.line - 1);
    node.starts_on_next_line =
        from.source().end.line > from.source().begin.line && (line.ends_with(R"(""")") || line.ends_with("'''"));
  } else if (const auto* integer = from.as_integer()) {
    node.kind = Node::Kind::Integer;
    node.integer = integer->get();
  } else if (const auto* decimal = from.as_floating_point()) {
    node.kind = Node::Kind::Decimal;
    node.decimal = decimal->get();
  } else if (const auto* boolean = from.as_boolean()) {
    node.kind = Node::Kind::Boolean;
    node.boolean = boolean->get();
  } else {
    node.kind = Node::Kind::Date;
    std::ostringstream written;
    written << toml::toml_formatter(from);
    node.string = written.str();
  }
  return node;
}

// Nothing after an error, which is among the problems.
std::optional<Node> parse_strictly(std::string_view text, Problems& problems) {
  if (!has_shallow_keys(text, problems)) return std::nullopt;
  try {
    return convert(toml::parse(text), lines_of(text), 0);
  } catch (const toml::parse_error& error) {
    problems.error(position_of(error.source()), Phrase("not-toml", {{"detail", error.description()}}));
  } catch (const ProblemError& excess) {
    problems.add(excess.problem());
  }
  return std::nullopt;
}

}  // namespace

const Node* Node::find(std::string_view member) const {
  if (kind != Kind::Table) return nullptr;
  const auto found = std::ranges::find(children, member, &Node::key);
  return found == children.end() ? nullptr : &*found;
}

Node parse_document(std::string_view text, Problems& problems) {
  if (text.size() > kMaxDocumentBytes) {
    problems.error({}, Phrase("file-too-big", {{"most", kMaxDocumentBytes >> 20U}}));
    return {};
  }
  Problems unmended("");
  if (std::optional<Node> root = parse_strictly(text, unmended)) return *std::move(root);
  return parse_strictly(mend_slips(text, problems), problems).value_or(Node{});
}

void merge_into(Node& base, const Node& over) {
  if (base.kind != Node::Kind::Table || over.kind != Node::Kind::Table) {
    base = over;
    return;
  }
  std::map<std::string, std::size_t> places;
  for (std::size_t at = 0; at < base.children.size(); ++at) places.try_emplace(base.children[at].key, at);
  for (const Node& member : over.children) {
    if (const auto found = places.find(member.key); found != places.end()) {
      merge_into(base.children[found->second], member);
    } else {
      base.children.push_back(member);
    }
  }
}

Node node_of(const Json& json) {
  if (json.is_string()) return {.kind = Node::Kind::String, .string = json.get<std::string>()};
  if (json.is_boolean()) return {.kind = Node::Kind::Boolean, .boolean = json.get<bool>()};
  if (json.is_number_integer()) return {.kind = Node::Kind::Integer, .integer = json.get<std::int64_t>()};
  if (json.is_number()) return {.kind = Node::Kind::Decimal, .decimal = json.get<double>()};
  Node node{.kind = json.is_array() ? Node::Kind::Array : Node::Kind::Table};
  for (const auto& [key, value] : json.items()) {
    if (!value.is_null()) node.children.emplace_back(node_of(value)).key = json.is_array() ? "" : key;
  }
  return node;
}

Json json_of(const Node& node) {
  switch (node.kind) {
    case Node::Kind::String:
    case Node::Kind::Date: return node.string;
    case Node::Kind::Integer: return node.integer;
    case Node::Kind::Decimal: return node.decimal;
    case Node::Kind::Boolean: return node.boolean;
    case Node::Kind::Array:
    case Node::Kind::Table: break;
  }
  Json json = node.kind == Node::Kind::Array ? Json::array() : Json::object();
  for (const Node& child : node.children) {
    if (json.is_array()) {
      json.push_back(json_of(child));
    } else {
      json[child.key] = json_of(child);
    }
  }
  return json;
}

}  // namespace vedette
